import { describe, expect, test } from 'vitest'
import { deny, ok, privateVariable, publicVariable, secretVariable } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { choosing, isAttacked, ordering } from './secret-games.ts'
import { betting, hinting, next, onPlay, PLAY, showing, tiny, withPlay } from './tiny-game.ts'

const top = (game) => game.topCard('deck')
const denying = (reason, args) =>
  withPlay({
    validate: (context) =>
      PLAY.validate(context).allowed ? ok() : deny(reason(context), 'NO', args?.(context)),
  })
const firstLegal = ({ legal }) => legal[0]
const cheat = () => ({ type: 'PLAY', payload: { cardId: 'joker' } })
let outside = 0

/** By the check that must catch it: each fault, its game, and words of the message. */
const laid = ({ zones }) => zones.discard.cards.map(({ id }) => id).join()

const FAULTS = {
  'no-crash': [
    ['set-up throws', tiny({ setup: (ctx) => ctx.shuffleZone('stock') }), "no zone 'stock'"],
    ['a handler throws', onPlay((ctx) => ctx.hand('p9')), "no zone 'hand:p9'"],
  ],
  ends: [
    ['play goes on for ever', withPlay({ handle: (ctx) => ctx.beginTurn('p1') }), '100 moves'],
  ],
  awaited: [
    ['the current player has no move', withPlay({ candidates: () => [] }), 'p1 is awaited'],
    ['a pause has no end', withPlay({ handle: (ctx) => ctx.beginTurn([]) }), 'no onTimeout'],
  ],
  timeouts: [
    [
      'a pause names an action that does not exist',
      withPlay({ handle: (ctx) => ctx.beginTurn([], { onTimeout: 'GO_ON' }) }),
      'GO_ON',
    ],
  ],
  invariants: [
    [
      'a card is in no zone',
      tiny({ events: { GAME_FINISHED: (ctx) => ctx.addCard({ id: 'x', type: 'x', data: null }) } }),
      "'x' is in no zone",
    ],
    [
      "the game's own invariant breaks",
      tiny({ stateChecks: { 'small pile': ({ zones }) => zones.discard.count < 3 } }),
      'small pile',
    ],
  ],
  'plain-json': [
    [
      'a variable is a Set',
      onPlay((ctx) => ctx.setVariable('x', new Set())),
      'variables.x is a Set',
    ],
    ['an event holds NaN', onPlay((ctx) => ctx.emit('X', { n: 0 / 0 })), 'payload.n is NaN'],
    ['a list has undefined', onPlay((ctx) => ctx.setVariable('x', [undefined])), 'x.0 is of type'],
  ],
  deterministic: [
    ['a handler rolls Math.random', onPlay(() => Math.random()), 'Math.random()'],
    ['a handler reads Date.now', onPlay(() => Date.now()), 'Date.now()'],
    ['set-up makes a Date', tiny({ setup: () => new Date() }), 'new Date()'],
  ],
  immutable: [
    [
      'a handler pushes to a variable',
      onPlay((ctx) => ctx.variables.log.push(1), { variables: { log: publicVariable([]) } }),
      'in place',
    ],
    ...['push', 'pop', 'shift', 'unshift', 'splice', 'sort', 'fill'].map((method) => [
      `a handler calls ${method} on private data, and then sets it`,
      onPlay(
        (ctx, { playerId }) => {
          const { notes } = ctx.player(playerId).data
          notes[method](method === 'sort' ? undefined : 0)
          ctx.setPlayerData(playerId, 'notes', notes)
        },
        { playerData: { notes: privateVariable([2, 1]) } },
      ),
      'changed in place, which fails the move in a room',
    ]),
    [
      'listing sorts a hand',
      withPlay({
        candidates: (game, id) =>
          game
            .hand(id)
            .reverse()
            .map((c) => ({ cardId: c.id })),
      }),
      'in place',
    ],
  ],
  replays: [
    [
      'the deal reads the outside',
      tiny({ setup: (ctx) => ctx.setVariable('n', outside++) }),
      'dealt again',
    ],
    ['a move reads the outside', onPlay((ctx) => ctx.setVariable('n', outside++)), 'played again'],
  ],
  snapshots: [
    [
      'a rule compares cards by identity',
      onPlay((ctx) => ctx.setVariable('same', ctx.state.cards[top(ctx).id] === top(ctx))),
      'variables.same is false, not true',
    ],
    [
      'the order of keys rests on a field that JSON drops',
      onPlay((ctx) => ctx.setVariable('bids', { ...ctx.variables.bids, first: 1 }), {
        variables: { bids: publicVariable({ first: undefined, second: 2 }) },
      }),
      'the keys of state.variables.bids are in the order ["second","first"], not ["first","second"]',
    ],
  ],
  'listed-accepted': [
    [
      'an exact generator lists too much',
      withPlay(
        { exact: true, candidates: (game, id) => [...PLAY.candidates(game, id), { cardId: '?' }] },
        { bots: { random: firstLegal }, onTimeout: firstLegal },
      ),
      'is listed, but denied',
    ],
    ['a range is too wide at the top', betting(2, 49), '"amount":50'],
    ['a range is too wide at the bottom', betting(3, 50), '"amount":2}'],
    ['a pick is too wide', { ...showing(2), onTimeout: firstLegal }, 'cardIds'],
    ['a text is too long', hinting(11), 'xxxxxxxxxxxx'],
  ],
  twins: [
    [
      'the id of one of several identical cards is sent inside a text',
      onPlay((ctx, { playerId }) => {
        ctx.makeCard({ type: 'coin' }, 'deck')
        const [{ id }] = ctx.moveTopCards('deck', 'discard', 1)
        ctx.announce('PAID', { text: `${playerId} paid ${id}` })
      }),
      'from the cards that are identical to it',
    ],
  ],
  resignations: [
    [
      'a cooperative game has no standings',
      withPlay({ handle: (ctx) => ctx.finish({ sharedScore: 1 }) }),
      'ends without a shared score',
    ],
    [
      'only one side is a team',
      withPlay(
        { handle: (ctx) => ctx.finish({ team: 'wolves' }) },
        { setup: (ctx) => ctx.setTeam('wolves', ['p1']) },
      ),
      'ends with no team',
    ],
  ],
  'hidden-names': [
    [
      'the deal is announced',
      tiny({ setup: (ctx) => ctx.announce('DEALT', { cards: ctx.hand('p1') }) }),
      /event DEALT names the hidden card '..' to everyone/,
    ],
    [
      'a spectator is told what the players see',
      onPlay((ctx) => {
        ctx.revealCards([top(ctx).id], ctx.playerIds)
        ctx.announce('SHOWN', { [top(ctx).id]: true })
      }),
      'event SHOWN names the hidden card',
    ],
    [
      'a public variable holds a card',
      onPlay((ctx) => ctx.setVariable('next', top(ctx).id, 'public')),
      'public value next names the hidden card',
    ],
    [
      'a sentence names a card',
      onPlay((ctx) =>
        ctx.announce('HINT', {
          text: `Mind ${ctx
            .cardsIn('deck')
            .map((c) => c.id)
            .join(', ')}.`,
        }),
      ),
      'event HINT',
    ],
    [
      'a card passed face down is announced',
      withPlay({
        handle(ctx, { playerId, payload }) {
          ctx.moveCard(payload.cardId, `hand:${playerId}`, 'deck')
          ctx.announce('BURIED', payload)
          next(ctx)
        },
      }),
      'event BURIED',
    ],
    [
      'a legal action points at a hidden card by its id',
      withPlay({ candidates: (game) => [{ cardId: top(game).id }], validate: ok, handle: next }),
      'a legal action of p1',
    ],
    ['a denial names a card', denying(({ game }) => top(game).id), 'the denial of'],
    [
      'a denial’s arguments name a card',
      denying(
        () => 'no',
        ({ game }) => ({ card: top(game).id }),
      ),
      'the denial of',
    ],
  ],
  'non-interference': [
    [
      'a denial says where a card is',
      denying(({ game, action }) =>
        game.cardInHand('p2', action.payload.cardId) ? 'p2 has it' : 'no',
      ),
      'p2 has it',
    ],
    [
      'a move is legal only if the next card is low',
      tiny({
        actions: {
          PLAY,
          DARE: { validate: ({ game }) => (top(game).rank < 8 ? ok() : deny('no')), handle: next },
        },
      }),
      'legalActions',
    ],
    [
      'a legal action depends on a secret variable',
      tiny({
        actions: {
          PLAY,
          OPEN: { handle: (ctx) => [ctx.setVariable('open', true), next(ctx)] },
          ENTER: {
            validate: ({ game }) => (game.variables.open ? ok() : deny('shut')),
            handle: next,
          },
        },
      }),
      'legalActions',
    ],
    [
      "a denial depends on another's orders",
      ordering({ refusal: (game, id) => (isAttacked(game, id) ? 'look out' : 'no') }),
      /other values where p. cannot see.*look out/,
    ],
    [
      "a denial depends on another's orders, which a hook samples",
      ordering({
        refusal: (game, id) => (isAttacked(game, id) ? 'look out' : 'no'),
        sample: () => ({ playerData: { p1: { orders: ['army attacks'] } } }),
      }),
      /other values where p. cannot see.*look out/,
    ],
    [
      "a legal list depends on another's orders",
      ordering({
        actions: {
          BRACE: {
            validate: ({ game, action }) => (isAttacked(game, action.playerId) ? ok() : deny('no')),
            handle() {},
          },
        },
      }),
      /other values where p. cannot see.*legalActions/,
    ],
  ],
  'secret-moves': [
    [
      'an event tells the order',
      ordering({ onOrder: (ctx, order) => ctx.announce('HEARD', { order }) }),
      /a spectator can tell .* events.0.payload.order/,
    ],
    [
      'an event tells one other player',
      ordering({ onOrder: (ctx, order) => ctx.emit('HEARD', { order }, ['p2']) }),
      'p2 can tell',
    ],
    [
      'a public variable counts the orders',
      ordering({ onOrder: (ctx, _, orders) => ctx.setVariable('note', orders.length) }),
      'view.variables.note',
    ],
    [
      'a public flag depends on the order',
      ordering({ onOrder: (ctx, order) => ctx.setVariable('note', order.endsWith('attacks')) }),
      'view.variables.note',
    ],
    [
      'the open part of a move gives away the secret part',
      ordering({
        actions: {
          BID: choosing(
            [1, 2].flatMap((bid) => ['hi', 'ho'].map((say) => ({ bid, say }))),
            (ctx, { payload: { bid, say } }) => {
              ctx.setVariable('bid', bid)
              ctx.announce('SAID', { say: say.repeat(bid) })
            },
          ),
        },
      }),
      'payload.say',
    ],
    [
      'a card laid face down sets a public flag',
      tiny({
        actions: {
          PLAY: { ...PLAY, handle: next },
          BURY: {
            ...PLAY,
            handle(ctx, { playerId, payload: { cardId } }) {
              ctx.setVariable('high', ctx.cardInHand(playerId, cardId).rank > 7, 'public')
              ctx.moveCard(cardId, `hand:${playerId}`, 'deck')
              if (ctx.hand(playerId).length < 3) ctx.finish({ winners: [] })
            },
          },
        },
      }),
      'view.variables.high',
    ],
  ],
  'hidden-copies': [
    [
      'a variable copies a suit',
      onPlay((ctx) => ctx.setVariable('x', top(ctx).suit, 'public')),
      'view.variables.x gives a spectator the suit',
    ],
    [
      'an event copies a rank',
      onPlay((ctx) => ctx.announce('X', { n: top(ctx).rank })),
      'events.0.payload.n gives a spectator the rank',
    ],
  ],
  sampling: [
    [
      'a secret that an invariant needs has no sample hook',
      withPlay(
        {
          handle(ctx, action) {
            ctx.moveCard(action.payload.cardId, `hand:${action.playerId}`, 'discard')
            ctx.setVariable('played', laid(ctx.state))
            next(ctx)
          },
        },
        {
          variables: { played: secretVariable('') },
          stateChecks: { listed: (state) => state.variables.played === laid(state) },
        },
      ),
      'no valid state',
    ],
    [
      'a legal action depends on what no view has',
      tiny({
        actions: {
          PLAY,
          LATE: { validate: ({ state }) => (state.version % 3 ? ok() : deny('no')), handle: next },
        },
      }),
      'legalActions',
    ],
  ],
  bots: [
    ['the random bot cheats', tiny({ bots: { random: cheat }, onTimeout: firstLegal }), 'joker'],
    ['the basic bot cheats', tiny({ bots: { basic: cheat }, onTimeout: firstLegal }), 'basic bot'],
    ['the strong bot cheats', tiny({ bots: { strong: cheat } }), 'strong bot'],
    ['a bot gives no move', tiny({ bots: { strong: () => undefined } }), 'gives no move'],
  ],
}

describe.each(Object.entries(FAULTS))('%s fails when', (check, faults) => {
  test.each(faults)('%s', (_, game, words) => {
    expect(() => checkGame(game, { maxMoves: 100 })).toThrow(
      expect.objectContaining({
        check,
        message:
          words instanceof RegExp ? expect.stringMatching(words) : expect.stringContaining(words),
      }),
    )
  })
})

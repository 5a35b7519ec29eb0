import { describe, expect, test } from 'vitest'
import { botInput } from '../../src/engine/rules/bot.ts'
import {
  answerTrade,
  eventsFor,
  knownGoods,
  resumeGame,
  SeededRandomProvider,
  startGame,
  totalOf,
  trading,
} from '../../src/index.ts'
import { arrange } from '../../src/testing/index.ts'
import { plugin, viaJson } from '../engine/helpers.ts'
import { market, swap } from './trading-games.ts'

const PLAYERS = ['a', 'b', 'c']
const none = { wood: 0, wool: 0, ore: 0 }
const woodForOre = { give: { wood: 2 }, want: { ore: 1 } }
const oreForWood = { give: { ore: 1 }, want: { wood: 2 } }
const woolForWood = { give: { wool: 1 }, want: { wood: 1 } }

/** `a` has wood, `b` has ore, and `c` has wool. Nobody saw the others' kinds. */
function table(game = market(), held = {}) {
  const all = { a: { wood: 3 }, b: { ore: 1 }, c: { wool: 1 }, ...held }
  const deal = plugin('deal', {
    setup(ctx) {
      for (const id of PLAYERS) ctx.gain(id, 'goods', all[id], [id])
    },
  })
  return startGame({ ...game, plugins: [...game.plugins, deal] }, { players: PLAYERS, seed: 1 })
}
const send = (engine, playerId, type, payload = {}) => engine.dispatch({ type, payload, playerId })
function play(engine, ...moves) {
  return moves.flatMap((move) => {
    const { denyReason, events } = send(engine, ...move)
    expect(denyReason).toBeUndefined()
    return events
  })
}
const holdings = (engine) => engine.getState().players.map(({ data }) => data.goods)
const listed = (engine, id, type) => engine.legalActions(id).filter((each) => each.type === type)
const typesOf = (list) => list.map(({ type }) => type)

describe('goods', () => {
  test('an offer to one player is settled by their acceptance, and the turn goes on', () => {
    const engine = table()
    play(engine, ['a', 'OFFER', { ...woodForOre, to: 'b' }])
    expect(engine.getState().waitingFor).toEqual(['b'])
    expect(engine.viewFor(null).question.about).toEqual({ playerId: 'a', ...woodForOre, to: 'b' })
    const events = play(engine, ['b', 'ACCEPT', oreForWood])
    expect(events.at(-1)).toMatchObject({
      type: 'TRADE_MADE',
      payload: { playerId: 'a', with: 'b', ...woodForOre },
    })
    expect(holdings(engine).slice(0, 2)).toEqual([
      { ...none, wood: 1, ore: 1 },
      { ...none, wood: 2 },
    ])
    expect(engine.getState()).toMatchObject({ waitingFor: ['a'], script: undefined })
  })

  test('of several takers the offerer picks one', () => {
    const engine = table(market(), { c: { ore: 1 } })
    play(
      engine,
      ['a', 'OFFER', woodForOre],
      ['b', 'ACCEPT', oreForWood],
      ['c', 'ACCEPT', oreForWood],
    )
    expect(listed(engine, 'a', 'CONFIRM').map(({ payload }) => payload.with)).toEqual(['b', 'c'])
    play(engine, ['a', 'CONFIRM', { with: 'c', ...woodForOre }])
    expect(holdings(engine).slice(1)).toEqual([
      { ...none, ore: 1 },
      { ...none, wood: 2 },
    ])
  })

  test('a counter-offer is taken on its own terms, and cannot be countered again', () => {
    const engine = table()
    play(engine, ['a', 'OFFER', { ...woodForOre, to: 'c' }], ['c', 'COUNTER', woolForWood])
    expect(typesOf(engine.legalActions('a'))).toEqual(['CONFIRM', 'WITHDRAW'])
    expect(send(engine, 'a', 'CONFIRM', { with: 'c', ...woodForOre }).allowed).toBe(false)
    play(engine, ['a', 'CONFIRM', { with: 'c', give: { wood: 1 }, want: { wool: 1 } }])
    expect(holdings(engine)[0]).toEqual({ ...none, wood: 2, wool: 1 })
  })

  test('only the offerer may withdraw, before or after the replies, and nothing moves', () => {
    const engine = table()
    const before = holdings(engine)
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood])
    expect(send(engine, 'c', 'WITHDRAW').allowed).toBe(false)
    expect(typesOf(play(engine, ['a', 'WITHDRAW']))).toEqual(['OFFER_WITHDRAWN'])
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood], ['c', 'DECLINE'])
    expect(typesOf(play(engine, ['a', 'WITHDRAW']))).toEqual(['OFFER_WITHDRAWN'])
    expect(holdings(engine)).toEqual(before)
    expect(send(engine, 'a', 'WITHDRAW').allowed).toBe(false)
  })

  test('the acceptance of a withdrawn offer is not taken for that of the next', () => {
    const engine = table()
    play(engine, ['a', 'OFFER', woodForOre], ['a', 'WITHDRAW'])
    expect(send(engine, 'b', 'ACCEPT', oreForWood).allowed).toBe(false)
    play(engine, ['a', 'OFFER', { give: { wood: 1 }, want: { ore: 1 } }])
    expect(send(engine, 'b', 'ACCEPT', oreForWood).allowed).toBe(false)
  })

  test('nobody can accept, or confirm, what they cannot afford', () => {
    const engine = table()
    play(engine, ['a', 'OFFER', woodForOre])
    expect(send(engine, 'c', 'ACCEPT', oreForWood).denyCode).toBe('CANNOT_AFFORD')
    play(engine, ['b', 'DECLINE'], ['c', 'COUNTER', { give: { wool: 1 }, want: { wood: 4 } }])
    const deal = { with: 'c', give: { wood: 4 }, want: { wool: 1 } }
    expect(send(engine, 'a', 'CONFIRM', deal).denyCode).toBe('CANNOT_AFFORD')
  })

  test('a trade falls through if the taker has spent the goods since', () => {
    const BURN = { optional: true, handle: (ctx) => ctx.pay('b', 'goods', { ore: 1 }) }
    const engine = table(market({}, { actions: { BURN } }))
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood], ['c', 'DECLINE'])
    const events = play(engine, ['b', 'BURN'], ['a', 'CONFIRM', { with: 'b', ...woodForOre }])
    expect(events.at(-1).type).toBe('TRADE_FAILED')
    expect(holdings(engine)[0].wood).toBe(3)
  })

  test('the table remembers that a player has what they put forward', () => {
    const engine = table()
    const leastOre = () => knownGoods(engine.viewFor('c'), ['b', 'goods']).atLeast.ore
    expect(leastOre()).toBe(0)
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood])
    expect(leastOre()).toBe(0)
    play(engine, ['c', 'DECLINE'])
    expect(leastOre()).toBe(1)
  })

  test('the table cannot tell a player who would not pay from one who could not', () => {
    const seen = (c) => {
      const engine = table(market(), { c })
      return [
        ['a', 'OFFER', woodForOre],
        ['c', 'DECLINE'],
        ['b', 'ACCEPT', oreForWood],
      ].map((move) => {
        const events = play(engine, move)
        return ['a', 'b'].map((id) => [
          engine.viewFor(id),
          engine.legalActions(id),
          eventsFor(events, id),
        ])
      })
    }
    expect(seen({ ore: 1 })).toEqual(seen({ wool: 1 }))
  })

  test.each([
    [{ give: { wood: 4 }, want: { ore: 1 } }, 'BAD_PAYLOAD'],
    [{ give: { wood: -1 }, want: { ore: 1 } }, 'BAD_PAYLOAD'],
    [{ give: { wood: 1 }, want: { ore: 1e300 } }, 'BAD_PAYLOAD'],
    [{ give: { wood: 1 }, want: { gold: 1 } }, 'BAD_PAYLOAD'],
    [{ give: { wood: 1 }, want: {} }, 'BAD_PAYLOAD'],
    [{ give: { wood: 2 }, want: { wood: 1 } }, 'SAME_KIND'],
    [{ ...woodForOre, to: 'a' }, 'BAD_PAYLOAD'],
    [{ ...woodForOre, playerId: 'b' }, 'BAD_PAYLOAD'],
  ])('the offer %j is denied with %s', (payload, code) => {
    expect(send(table(), 'a', 'OFFER', payload).denyCode).toBe(code)
  })

  test('only partners are asked, and none who has resigned', () => {
    const engine = table(market({ partners: () => ['a', 'c'] }))
    expect(send(engine, 'a', 'OFFER', { ...woodForOre, to: 'b' }).allowed).toBe(false)
    play(engine, ['a', 'OFFER', woodForOre])
    expect(engine.getState().waitingFor).toEqual(['c'])
    const other = table()
    other.resign('c')
    play(other, ['a', 'OFFER', woodForOre])
    expect(other.getState().waitingFor).toEqual(['b'])
  })

  test('offers belong to their phase', () => {
    expect(send(table(market({ phase: 'build' })), 'a', 'OFFER', woodForOre).denyCode).toBe(
      'WRONG_PHASE',
    )
  })

  test('a trade goes on from a stored game', () => {
    const game = market()
    const engine = table(game)
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood])
    const woken = resumeGame(game, viaJson(engine.createSnapshot()))
    play(woken, ['c', 'DECLINE'], ['a', 'CONFIRM', { with: 'b', ...woodForOre }])
    expect(holdings(woken)[0].ore).toBe(1)
  })
})

describe('nobody can stall', () => {
  const offerAndWithdraw = (engine) => play(engine, ['a', 'OFFER', woodForOre], ['a', 'WITHDRAW'])

  test('offers are left to people after two, run out at the cap, and come back next turn', () => {
    const engine = table(market({ offers: 3 }))
    const optional = [1, 2, 3].map(() => {
      const [offer] = listed(engine, 'a', 'OFFER')
      offerAndWithdraw(engine)
      return offer.optional
    })
    expect(optional).toEqual([undefined, undefined, true])
    expect(listed(engine, 'a', 'OFFER')).toEqual([])
    expect(send(engine, 'a', 'OFFER', woodForOre).denyCode).toBe('TOO_MANY_OFFERS')
    play(engine, ...PLAYERS.map((id) => [id, 'GATHER']))
    expect(listed(engine, 'a', 'OFFER')[0].optional).toBeUndefined()
  })

  test('replies have their own time, the offerer uses the turn’s, and the clock trades nothing', () => {
    const engine = table(market({ seconds: 12 }))
    const before = holdings(engine)
    play(engine, ['a', 'OFFER', woodForOre], ['b', 'ACCEPT', oreForWood])
    expect(engine.getState().clock.seconds).toBe(12)
    engine.timeout()
    expect(engine.viewFor(null).question).toMatchObject({ name: 'deal', usesTurnClock: true })
    engine.timeout()
    expect(engine.getState().script).toBeUndefined()
    expect(holdings(engine)).toEqual(before)
  })

  test('a clock whose bot always offers still ends the turn', () => {
    const basic = ({ legal }) => legal.find(({ optional }) => !optional)
    const engine = table(market({}, { bots: { basic } }))
    const isStillA = () => engine.getState().script || engine.getState().currentPlayerId === 'a'
    for (let move = 0; move < 20 && isStillA(); move++) engine.timeout()
    expect(engine.getState().currentPlayerId).toBe('b')
    expect(engine.getState().variables['trading:offers'].by).toEqual(['a', 'a'])
  })
})

describe('cards', () => {
  const dealt = (game = swap()) =>
    arrange(startGame(game, { players: PLAYERS, seed: 1 }), {
      zones: { 'hand:a': ['2c', '3c'], 'hand:b': ['4h', '5h', '6s'], 'hand:c': ['7d', '8d'] },
    })
  const shown = (engine) =>
    PLAYERS.map((id) => engine.viewFor(null).zones[`hand:${id}`].cards.map((card) => card.id))
  const hand = (engine, id) => engine.getState().zones[`hand:${id}`].cards.map((card) => card.id)
  const offer = ['a', 'OFFER', { give: ['2c'], want: { hearts: 1 } }]

  test('what is offered is shown, a reply once all are in, and nothing else', () => {
    const engine = dealt()
    play(engine, offer, ['b', 'ACCEPT', { give: ['5h'], want: ['2c'] }])
    expect(shown(engine)).toEqual([['2c'], [], []])
    play(engine, ['c', 'COUNTER', { give: ['8d'], want: ['2c'] }])
    expect(shown(engine)).toEqual([['2c'], ['5h'], ['8d']])
    play(engine, ['a', 'CONFIRM', { with: 'b', give: ['2c'], want: ['5h'] }])
    expect([hand(engine, 'a'), hand(engine, 'b')]).toEqual([
      ['3c', '5h'],
      ['4h', '6s', '2c'],
    ])
  })

  test('an acceptance gives cards of the wanted kind, and a counter-offer one’s own cards', () => {
    const engine = dealt()
    play(engine, offer)
    expect(listed(engine, 'b', 'ACCEPT').map(({ payload }) => payload.give)).toEqual([
      ['4h'],
      ['5h'],
    ])
    expect(typesOf(engine.legalActions('c'))).toEqual(['COUNTER', 'DECLINE'])
    expect(send(engine, 'c', 'COUNTER', { give: ['4h'], want: ['2c'] }).allowed).toBe(false)
    const guess = (id) => send(engine, 'c', 'COUNTER', { give: ['7d'], want: [id] })
    expect(guess('3c').allowed).toBe(false)
    expect(guess('3c').denyReason).toBe(guess('Kc').denyReason.replace('Kc', '3c'))
  })

  test('a reply to an offer that is withdrawn is never shown', () => {
    const engine = dealt()
    play(engine, offer, ['b', 'ACCEPT', { give: ['5h'], want: ['2c'] }], ['a', 'WITHDRAW'])
    expect(shown(engine)[1]).toEqual([])
  })

  test('no card leaves a hand during a trade', () => {
    const DROP = { optional: true, handle: (ctx) => void ctx.moveTopCards('hand:a', 'deck') }
    const engine = dealt(swap({}, { actions: { DROP } }))
    play(engine, offer)
    expect(send(engine, 'a', 'DROP').denyCode).toBe('QUESTION_OPEN')
    play(engine, ['a', 'WITHDRAW'], ['a', 'DROP'])
  })
})

test('answerTrade takes the best terms that are worth something, and otherwise refuses', () => {
  const engine = table()
  const answer = (id, worth = ({ give, want }) => totalOf(want) - totalOf(give) + 0.5) => {
    const random = new SeededRandomProvider(1)
    const legal = engine.legalActions(id)
    return answerTrade(botInput(id, { state: engine.getState(), moves: [], legal, random }), worth)
  }
  expect(answer('a')).toBeUndefined()
  play(engine, ['a', 'OFFER', woodForOre])
  expect(PLAYERS.map((id) => answer(id)?.type)).toEqual([undefined, 'ACCEPT', 'DECLINE'])
  play(engine, ['b', 'ACCEPT', oreForWood], ['c', 'COUNTER', woolForWood])
  expect(answer('a').payload.with).toBe('c')
  expect(answer('a', () => 0).type).toBe('WITHDRAW')
})

test('mistaken settings are refused', () => {
  expect(() => trading({})).toThrow('either goods or cards')
  expect(() => trading({ goods: 'goods', offers: Number.POSITIVE_INFINITY })).toThrow('offers')
  expect(() => startGame(market({ goods: 'good' }), { players: PLAYERS })).toThrow('good: goods(')
  const byId = swap({ cards: { kinds: ['As'] } })
  expect(() => startGame(byId, { players: PLAYERS })).toThrow("the kind 'As'")
})

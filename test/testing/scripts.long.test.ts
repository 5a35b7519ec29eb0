import { expect, test } from 'vitest'
import { ask, chooseCards, chooseNumber, endTurn, privateVariable, step } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { ALL, confirm, note, scripted, table, YES_OR_NO } from '../engine/script-games.ts'

const pass = (ctx) => {
  const turns = (ctx.variables.turns ?? 0) + 1
  ctx.setVariable('turns', turns, 'public')
  if (turns >= 3) ctx.finish({ winners: ['p1'] })
  else endTurn(ctx)
}

/** Three turns, in each of which `body` runs and then a question is asked. */
const gameOf = (body, rest = {}) =>
  scripted(function* (playerId) {
    yield* body(playerId)
    yield* confirm(playerId)
    yield* step(pass)
  }, rest)

function failureOf(game) {
  try {
    checkGame(game, { games: 2 })
  } catch (error) {
    return `${error.check}: ${error.message}`
  }
  return 'passes'
}

function* steps(count, value) {
  for (let done = 0; done < count; done++) yield* step(() => value)
}
let runs = 0
function* unlisted() {}

test.each([
  ['never asks or ends', () => steps(Number.POSITIVE_INFINITY)],
  ['past its limit', () => steps(501)],
  ['past its limit', () => steps(1, 'x'.repeat(32_001))],
  ['not JSON: Set', () => step(() => new Set())],
  ['not JSON: NaN', () => step(() => ({ sum: [Number.NaN] }))],
  ['not JSON: function', () => step(() => () => 1)],
  ['differs on its second run', () => confirm('p1', { about: { runs: runs++ } })],
  ['names the hidden card', () => step((ctx) => ctx.topCard('deck'))],
  ['names the hidden card', () => step((ctx) => ({ [ctx.topCard('deck').id]: true }))],
  [
    'bare yield',
    function* () {
      yield confirm()
    },
  ],
  ["not among the game's scripts", () => step((ctx) => ctx.run(unlisted))],
  ['needs until', () => ask(ALL, YES_OR_NO)],
  ['needs otherwise', () => ask(ALL, { ...YES_OR_NO, until: 'first' })],
  ['one player twice', () => ask(['p1', 'p1'], { ...YES_OR_NO, until: 'all' })],
  ['none of its answers', () => confirm('p1', { otherwise: 'MAYBE' })],
  ['with 0 seconds', () => confirm('p1', { seconds: 0 })],
  ['who is not a player', () => confirm('p9')],
])('a bad script fails that move alone, and the kit finds it: %s', (cause, body) => {
  const game = gameOf(body, { actions: { PASS: { handle: pass } } })
  const { engine, send, play } = table(game)
  const before = engine.createSnapshot()
  expect(() => send('p1', 'GO')).toThrow(new RegExp(`^Script '(main|unlisted)' .*${cause}`))
  expect(engine.createSnapshot()).toEqual(before)
  play('p1', 'PASS')
  expect(failureOf(gameOf(body))).toMatch(new RegExp(`^scripts: .*${cause}.*script's body`, 's'))
})

test("a long answer counts towards the journal's limit", () => {
  const SAY = {
    candidates: () => [{ text: '' }],
    vary: () => ({ text: { field: 'text', maxLength: 50_000 } }),
  }
  const { play, send } = table(gameOf(() => ask('p1', { answers: { SAY } })))
  play('p1', 'GO')
  expect(() => send('p1', 'SAY', { text: 'x'.repeat(40_000) })).toThrow('past its limit')
})

const secrets = {
  playerData: {
    gold: privateVariable(4),
    role: privateVariable('spy'),
    isSpy: privateVariable(true),
  },
}
const mine = (ctx) => ctx.player('p1').data
function* hold() {
  yield* confirm('p1')
}
const BID = {
  candidates: () => [1, 2, 3].map((gold) => ({ gold })),
  handle: (ctx, { playerId, payload }) => ctx.setPlayerData(playerId, 'gold', payload.gold),
}
const roll = (ctx) => {
  ctx.setPlayerData('p1', 'gold', ctx.random.int(1, 6))
  return mine(ctx).gold
}

test.each([
  ['a number in a result', () => step((ctx) => mine(ctx).gold), 'data.gold into script.journal[0]'],
  [
    'a word in a result',
    () => step((ctx) => ({ as: mine(ctx).role })),
    'data.role into script.journal[0]',
  ],
  [
    'a yes or no in a result',
    () => step((ctx) => mine(ctx).isSpy),
    'data.isSpy into script.journal[0]',
  ],
  ['an answer that should be secret', (id) => ask(id, { answers: { BID } }), 'data.gold into'],
  ['a hidden roll', () => step(roll), 'data.gold into script.journal[0]'],
  [
    'an argument',
    () => step((ctx) => ctx.run(hold, mine(ctx).role)),
    'data.role into script.next[0].args[0]',
  ],
  [
    'about',
    function* () {
      yield* confirm('p2', { about: yield* step(mine) })
    },
    'data.gold into',
  ],
])('the kit finds a secret in a journal: %s', (_, body, words) => {
  expect(failureOf(gameOf(body, { ...secrets, scripts: { hold } }))).toContain(words)
})

test('the kit finds a secret of the deal in an argument', () => {
  const setup = (ctx) => ctx.run(hold, roll(ctx))
  expect(failureOf(gameOf(confirm, { ...secrets, setup, scripts: { hold } }))).toContain(
    'data.gold into script.args[0]',
  )
})

const wolves = {
  ...secrets,
  scripts: { hold },
  setup: (ctx) => ctx.setTeam('wolves', [ctx.random.pick(ctx.playerIds)]),
}
const findTheWolf = (ctx) => ctx.team('wolves')[0]

test.each([
  ['where the wolf sits', () => step((ctx) => ALL.indexOf(findTheWolf(ctx))), 'a hidden value'],
  ['a yes or no', () => step((ctx) => mine(ctx).gold > 3), 'a hidden value'],
  [
    'a number that is worked out',
    () => step((ctx) => Math.min(4, mine(ctx).gold)),
    'a hidden value',
  ],
  ['a test of a word', () => step((ctx) => mine(ctx).role.endsWith('y')), 'a hidden value'],
  ['an argument', () => step((ctx) => ctx.run(hold, 2 * mine(ctx).gold)), 'a hidden value'],
  ["a card's suit", () => step((ctx) => ctx.topCard('deck').suit), 'hidden cards'],
  ['that a card is high', () => step((ctx) => ctx.topCard('deck').rank > 7), 'hidden cards'],
  ['a roll that is kept nowhere else', () => step((ctx) => ctx.random.int(1, 6)), 'chance'],
  [
    'a hidden toss beside an open roll',
    () =>
      step((ctx) => {
        ctx.announce('ROLLED', { number: ctx.random.int(1, 1e6) })
        return ctx.random.int(0, 1)
      }),
    'chance',
  ],
  ['sealed answers', () => ask(ALL, { ...YES_OR_NO, until: 'all' }), 'what p'],
  [
    'an answer, when a rival is asked later',
    function* () {
      yield* chooseNumber('p1', { min: 1, max: 9 })
      yield* note(yield* confirm('p1'))
      yield* note(yield* confirm('p2'))
    },
    'what p1 chose',
  ],
])('the kit finds what a journal tells and no view or event does: %s', (_, body, cause) => {
  expect(failureOf(gameOf(body, wolves))).toMatch(
    new RegExp(`^journals: .*not shown. It depends on ${cause}.*inside the step`, 's'),
  )
})

test('the kit finds the wolf in a journal, and luck in the arguments of the first script', () => {
  expect(failureOf(gameOf(() => step(findTheWolf), wolves))).toMatch(
    /script\.journal.*every seat's bot/s,
  )
  const setup = (ctx) => ctx.run(hold, ctx.random.int(1, 6))
  expect(failureOf(gameOf(confirm, { setup, scripts: { hold } }))).toMatch(
    /on chance.*script\.args/,
  )
})

const showing = (key) => () =>
  step((ctx) => {
    ctx.announce('SHOWN', { value: mine(ctx)[key] })
    return mine(ctx)[key]
  })

test.each([
  ['a value that only happens to equal a secret', () => step(() => [4, 'spy', true])],
  ['a secret number that is announced', showing('gold')],
  ['a secret yes or no that is announced', showing('isSpy')],
  ['a secret answer', (id) => ask(id, { answers: { BID }, secret: true })],
  [
    'sealed answers that are then shown',
    function* () {
      yield* note(yield* ask(ALL, { ...YES_OR_NO, until: 'all' }))
    },
  ],
  [
    'a roll that is shown',
    function* () {
      yield* note(yield* step((ctx) => ctx.random.int(1, 6)))
    },
  ],
  ['a count of hidden cards', () => step((ctx) => ctx.cardsIn('deck').length)],
  ['a number', (id) => chooseNumber(id, { min: 1, max: 9, optional: true })],
  [
    'secret cards',
    (id) => chooseCards(id, { from: `hand:${id}`, to: 'deck', max: 2, secret: true }),
  ],
  [
    'a script that waits',
    function* (id) {
      yield* confirm(id)
      yield* step((ctx) => ctx.run(hold))
    },
  ],
])('the kit passes %s, with undo on', (_, body) => {
  expect(failureOf(gameOf(body, { ...secrets, undo: true, scripts: { hold } }))).toBe('passes')
})

test('the kit finds a peek that can be taken back, where the engine cannot see it', () => {
  // A move that fails tells where a card is not, and nothing has been read.
  const holds = (ctx, cardId) => {
    try {
      ctx.moveCard(cardId, 'deck', 'discard')
      return true
    } catch {
      return false
    }
  }
  const DIG = {
    handle(ctx) {
      ctx.announce('DUG', { found: holds(ctx, 'As') })
      ctx.setVariable('digs', (ctx.variables.digs ?? 0) + 1, 'public')
      if (ctx.variables.digs >= 2) ctx.finish({ winners: ['p1'] })
    },
  }
  const setup = (ctx) => void ctx.moveTopCards('deck', 'hand:p2', 20)
  const game = gameOf(confirm, { undo: true, setup, actions: { GO: DIG } })
  expect(() => checkGame(game)).toThrow(/can be taken back, though what it shows p1 depends/)
})

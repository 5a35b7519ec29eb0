import { expect, test } from 'vitest'
import { game as court } from '../../src/games/court/game.ts'
import { game as hearts } from '../../src/games/hearts/game.ts'
import { hosted } from '../../src/games/hosted.ts'
import { defineGame, SeededRandomProvider, squareGrid, TurnPlugin } from '../../src/index.ts'
import { checkNames } from '../../src/testing/names/check-names.ts'
import { KnownNames } from '../../src/testing/names/known-names.ts'
import { playOut } from '../../src/testing/play-out.ts'
import * as examples from '../examples/games.ts'

function knownAfterOneGame(game, options = {}) {
  const players = ['p1', 'p2', 'p3', 'p4']
  const random = new SeededRandomProvider('names')
  const trial = { game, seed: 1, players, options, maxMoves: 1000, reveals: [], random, steps: [] }
  playOut(trial)
  const known = new KnownNames(game)
  known.learn(trial)
  return known
}
const known = knownAfterOneGame(hearts, { target: 1 })
const reportOn = (parts) => checkNames({ ...hearts, table: {}, words: {}, ...parts }, known)
const saying = (en) => ({ words: { en } })

test.each([
  [
    { table: { areas: { top: { board: 'map' } } } },
    "table.areas.top.board: 'map' matches no board",
  ],
  [{ table: { areas: { top: { show: ['score'] } } } }, "'score' matches no variable"],
  [{ table: { player: { show: ['scores'] } } }, 'no player datum (known: score, taken'],
  [{ table: { hide: ['broken'] } }, "table.hide: 'broken'"],
  [saying({ action: { PLAY: 'Play' } }), "words.en.action: 'PLAY' matches no action"],
  [saying({ ask: { doubt: 'Well?' } }), "'doubt' matches no question"],
  [saying({ phase: { pass: 'Pass' } }), "'pass' matches no phase"],
  [saying({ event: { TRICK: 'A trick' } }), "'TRICK' matches no event"],
  [saying({ option: { goal: 'Goal' } }), "'goal' matches no option (known: target)"],
  [saying({ event: { NEW_DEAL: 'Pass {pass' } }), 'words.en.event.NEW_DEAL: "Pass {pass" is not'],
  [saying({ denial: { NO: '{n, plural, one {#}}' } }), 'missing other clause'],
  [saying({ reason: { 'target-reached': 'At {last' } }), 'words.en.reason.target-reached: '],
])('what the declaration rules out is wrong: %j', (parts, line) => {
  expect(reportOn(parts)).toEqual({ wrong: [expect.stringContaining(line)], unseen: [] })
})

test.each([
  [
    { table: { areas: { top: { zones: ['trick', 'pas:*'] } } } },
    "'pas:*' matches no zone (known: pass:*",
  ],
  [{ table: { areas: { top: { zones: 'tr(ck' } } } }, "'tr(ck' matches no zone"],
  [{ table: { cards: { joker: {} } } }, "'joker' matches no card type"],
  [{ table: { suits: { heart: {} } } }, "'heart' matches no suit (known: hearts"],
  [saying({ action: { 'PLAY_CARD.card': 'Which?' } }), 'no field (known: PLAY_CARD.cardId)'],
  [saying({ reason: { target: 'Done' } }), "'target' matches no reason (known: target-reached"],
])('what another game might show is only unseen: %j', (parts, line) => {
  expect(reportOn(parts)).toEqual({ wrong: [], unseen: [expect.stringContaining(line)] })
})

test('patterns, kinds of zone, fields and built-in events match', () => {
  const table = { areas: { top: { zones: ['pass:*', 'tr*'] } }, player: { zones: { hand: 'fan' } } }
  const words = saying({ action: { 'PASS_CARDS.cardIds': '<3' }, event: { TIMED_OUT: '' } })
  expect(reportOn({ table, ...words })).toEqual({ wrong: [], unseen: [] })
})

test('a rare reason is not doubted while each that came up has words', () => {
  const reason = { 'target-reached': 'Done', 'shot-the-sun': 'Rare', abandoned: 'Given up' }
  expect(reportOn(saying({ reason }))).toEqual({ wrong: [], unseen: [] })
})

test('the parts of a result’s breakdown are values', () => {
  const result = { winners: ['p1'], breakdown: { p1: { roads: 2 } } }
  const state = { players: [], zones: {}, cards: {}, result }
  const names = new KnownNames(hearts)
  names.learn({ steps: [{ events: [], after: { state } }] })
  const words = saying({ value: { roads: 'Roads', raods: 'Roads' } })
  expect(checkNames({ ...hearts, table: {}, ...words }, names)).toEqual({
    wrong: [],
    unseen: [expect.stringContaining("'raods'")],
  })
})

test("a script's questions and answers are learned in play, and one that never came up is not wrong", () => {
  const words = saying({
    ask: { challenge: 'Well?', rare: 'Well?' },
    action: { PASS: 'No', RARE: 'Yes' },
  })
  expect(checkNames({ ...court, table: {}, ...words }, knownAfterOneGame(court))).toEqual({
    wrong: [],
    unseen: [expect.stringContaining("'rare'"), expect.stringContaining("'RARE'")],
  })
})

test('an undeclared event is not doubted while an action has yet to be played', () => {
  const game = { ...hearts, emits: undefined, table: {}, ...saying({ event: { RARE: 'Oh' } }) }
  expect(checkNames(game, new KnownNames(game))).toEqual({ wrong: [], unseen: [] })
  expect(checkNames(game, knownAfterOneGame(game, { target: 1 })).unseen).toEqual([
    expect.stringContaining("'RARE'"),
  ])
})

test.each(Object.values(examples))('$name has no wrong name or message in any language', (game) => {
  expect(
    checkNames(
      hosted.find(({ id }) => id === game.id),
      new KnownNames(game),
    ).wrong,
  ).toEqual([])
})

test('a misspelt action or field in table.moves is found', () => {
  const moves = { PLAY_CARD: 'button', PLAY_CRAD: 'button', 'PLAY_CARD.crad': 'card' }
  const { wrong, unseen } = reportOn({ table: { moves } })
  expect([...wrong, ...unseen].map((line) => line.split(' (')[0])).toEqual([
    "table.moves: 'PLAY_CRAD' matches no action",
    "table.moves: 'PLAY_CARD.crad' matches no field",
  ])
})

test.each([
  ['gate', { gate: [50, 15] }, {}],
  ['north-east', { gate: [50, 15] }, {}],
  [
    'gait',
    { gate: [50, 15] },
    { wrong: [expect.stringMatching(/town\.spots: 'gait'.*known: gate/)] },
  ],
  ['center', undefined, { unseen: [expect.stringMatching(/'center'.*known: centre/)] }],
])('a piece on the spot %s of a tile with %j', (spot, spots, report) => {
  const game = defineGame({
    ...{ id: 'town', name: 'Town', version: '1.0.0', seats: { min: 4, max: 4 } },
    plugins: [TurnPlugin],
    boards: { land: squareGrid() },
    table: { cards: { town: { spots } } },
    setup(ctx) {
      ctx.addSpaces(squareGrid(), ['0,0'])
      ctx.makeCard({ type: 'town' }, '0,0')
    },
    actions: {
      STAND: {
        handle(ctx, { playerId }) {
          ctx.makeCard({ type: 'follower', ownerId: playerId, spot }, '0,0')
          ctx.finish({ winners: [playerId] })
        },
      },
    },
  })
  expect(checkNames(game, knownAfterOneGame(game))).toEqual({ wrong: [], unseen: [], ...report })
})

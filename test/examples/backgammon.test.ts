import { expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { game } from '../../src/games/backgammon/game.ts'
import { checkGame } from '../../src/testing/index.ts'
import { table } from './playing.ts'

/** p1 is to move, from 24 down to 1. `points` has each player's count by zone; the rest are borne off. */
function position(points, dice, { phase = 'move', options, ...more } = {}) {
  const empty = [...Array.from({ length: 24 }, (_, n) => String(n + 1)), 'bar:p1', 'bar:p2']
  const zones = Object.fromEntries(empty.map((id) => [id, []]))
  for (const [owner, counts] of Object.entries(points ?? {})) {
    const checkers = Array.from({ length: 15 }, (_, n) => `${owner}-${n + 1}`)
    for (const [id, count] of Object.entries(counts)) zones[id] = checkers.splice(0, count)
    zones[`off:${owner}`] = checkers
  }
  const placed = {
    ...(points && { zones }),
    variables: { dice },
    currentPlayerId: 'p1',
    phase,
    ...more,
  }
  const at = table(game, 2, placed, options)
  const moves = () =>
    at.engine
      .legalActions('p1')
      .flatMap(({ type, payload }) => (type === 'MOVE' ? `${payload.from}/${payload.to}` : []))
  return { ...at, moves }
}

test.each([
  [[2, 1], 15],
  [[3, 1], 16],
  [[6, 5], 7],
  [[5, 5, 5, 5], 4],
  [[6, 6, 6, 6], 11],
])(
  'the opening roll %j can be played to %i positions, each of which can be taken back',
  (dice, count) => {
    const { move, moves, state } = position(undefined, dice)
    const reached = new Set()
    function explore() {
      if (moves().length === 0)
        reached.add(
          Object.values(state().zones)
            .map(({ count }) => count)
            .join(),
        )
      for (const [from, to] of moves().map((text) => text.split('/'))) {
        move('p1', 'MOVE', { from, to })
        explore()
        move('p1', 'UNDO')
      }
    }
    explore()
    expect(reached.size).toBe(count)
  },
)

test('a checker on the bar enters first, and hits a lone one', () => {
  const { move, moves, ids } = position({ p1: { 'bar:p1': 1, 8: 2 }, p2: { 19: 2, 22: 1 } }, [6, 3])
  expect(moves()).toEqual(['bar:p1/22'])
  move('p1', 'MOVE', { from: 'bar:p1', to: '22' })
  expect(ids('bar:p2')).toHaveLength(1)
})

test('both dice must be played if they can be, and otherwise the higher', () => {
  expect(position({ p1: { 24: 1, 10: 1 }, p2: { 17: 2, 18: 2 } }, [6, 1]).moves()).toEqual([
    '10/4',
    '10/9',
    '24/23',
  ])
  expect(position({ p1: { 24: 1, 5: 1 }, p2: { 17: 2 } }, [6, 1]).moves()).toEqual(['24/18', '5/4'])
  expect(position({ p1: { 24: 1 }, p2: { 17: 2 } }, [1, 6]).moves()).toEqual(['24/18'])
})

test('bearing off needs every checker home, and a high die takes only the rearmost', () => {
  expect(position({ p1: { 7: 1, 2: 1 }, p2: { 24: 2 } }, [2]).moves()).toEqual(['7/5'])
  expect(position({ p1: { 4: 1, 2: 1 }, p2: { 24: 2 } }, [6]).moves()).toEqual(['4/off:p1'])
})

test.each([
  [{ 20: 14 }, 2],
  [{ 20: 15 }, 4],
  [{ 20: 14, 3: 1 }, 6],
  [{ 20: 14, 'bar:p2': 1 }, 6],
])('with the cube at 2, a loser at %j pays %i', (p2, points) => {
  const variables = { dice: [6, 5], cube: 2 }
  const { move, state } = position({ p1: { 1: 1 }, p2 }, [], { variables })
  move('p1', 'MOVE', { from: '1', to: 'off:p1' })
  expect(state().result).toEqual({
    winners: ['p1'],
    scores: { p1: points, p2: 0 },
    reason: 'borne-off',
  })
})

test('a double that is taken gives the taker the cube, and the roll is final', () => {
  const { move, state, legal } = position(undefined, [], { phase: 'roll', options: { matchTo: 5 } })
  move('p1', 'DOUBLE')
  move('p2', 'TAKE')
  expect(state()).toMatchObject({ phase: 'move', variables: { cube: 2, cubeOwner: 'p2' } })
  expect(legal('p1')).not.toContain('UNDO')
})

test('a double that is dropped scores the cube as it was, and may bring on the Crawford game', () => {
  const { move, state } = position(undefined, [], { phase: 'roll', options: { matchTo: 2 } })
  move('p1', 'DOUBLE')
  move('p2', 'DROP')
  expect(state()).toMatchObject({
    result: null,
    variables: { crawford: 'now' },
    players: [{ data: { score: 1 } }, {}],
  })
})

test.each([
  ['in a single game', 1, 0, 1, false],
  ['to a player who is a point from the match', 5, 4, 1, false],
  ['to a player whom it wins the match already', 5, 3, 2, false],
  ['to a player who needs more', 5, 2, 2, true],
])('whether the cube is offered %s', (_, matchTo, score, cube, isOffered) => {
  const { move, legal } = position(undefined, [], {
    options: { matchTo },
    variables: { dice: [], cube, cubeOwner: cube > 1 ? 'p2' : null },
    playerData: { p2: { score } },
  })
  move('p1', 'CONFIRM')
  expect(legal('p2').includes('DOUBLE')).toBe(isOffered)
})

test('a game that was dealt under 1.0 keeps its dead cube', () => {
  const { move, legal } = table({ ...game, version: '1.0.0' }, 2, {
    variables: { dice: [] },
    currentPlayerId: 'p1',
  })
  move('p1', 'CONFIRM')
  expect(legal('p2')).toEqual(['ROLL', 'DOUBLE'])
})

test.each([
  ['has borne one off', { 20: 13, 2: 1 }, 2],
  ['has borne none off', { 20: 15 }, 4],
  ['is still in the winner’s home', { 20: 14, 6: 1 }, 6],
])('with the cube at 2, a player who %s concedes one game of a match', (_, p2, points) => {
  const { move, denial, state, ids } = position({ p1: { 5: 2 }, p2 }, [], {
    options: { matchTo: 7 },
    variables: { dice: [2, 1], cube: 2 },
  })
  expect(denial('p2', 'CONCEDE', { points: points - 2 })).toBeDefined()
  move('p2', 'CONCEDE', { points })
  expect(state()).toMatchObject({
    result: null,
    variables: { cube: 1 },
    players: [{ data: { score: points } }, { data: { score: 0 } }],
  })
  expect(ids('off:p1')).toEqual([])
})

test('conceding costs a backgammon while a checker can be hit and none is off', () => {
  const { engine } = position({ p1: { 21: 1 }, p2: { 20: 15 } }, [2, 1], {
    options: { matchTo: 7 },
  })
  expect(engine.legalActions('p2')).toEqual([
    { type: 'CONCEDE', payload: { points: 3 }, optional: true },
  ])
})

test('nobody concedes a single game, or while a double awaits its answer', () => {
  expect(position(undefined, [2, 1]).legal('p2')).toEqual([])
  const { move, legal } = position(undefined, [], { phase: 'roll', options: { matchTo: 5 } })
  move('p1', 'DOUBLE')
  expect([...legal('p1'), ...legal('p2')]).not.toContain('CONCEDE')
})

test('a match that is resigned keeps its score', () => {
  const { engine, state } = position(undefined, [2, 1], {
    options: { matchTo: 5 },
    playerData: { p1: { score: 3 } },
  })
  engine.resign('p1')
  expect(state().result).toEqual({
    winners: ['p2'],
    scores: { p1: 3, p2: 0 },
    reason: 'resignation',
  })
})

test('bots play a match out, and never concede', () => {
  const { actions } = simulate(game, {
    bots: ['easy', 'random'],
    games: 4,
    options: { matchTo: 3 },
  })
  expect([actions.MOVE > 0, actions.CONCEDE]).toEqual([true, 0])
})

test.each([
  [1, 'UNDO'],
  [3, 'CONCEDE'],
])('it passes the kit, in a match to %i', (matchTo, type) => {
  expect(checkGame(game, { games: 3, samples: 6, options: { matchTo } }).actions).toHaveProperty(
    type,
  )
})

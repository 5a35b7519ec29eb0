import { expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { summaryOf } from '../../src/cli/simulate/summary.ts'
import { together } from './board-games.ts'
import { engineOf } from './helpers.ts'

function resultOf(outcome, resigners = []) {
  const engine = engineOf({
    setup: (ctx) => ctx.setTeam('red', ['b', 'c']),
    actions: { END: { handle: (ctx) => ctx.finish(outcome) } },
  })
  for (const playerId of resigners) engine.resign(playerId)
  engine.dispatch({ type: 'END', playerId: 'a' })
  return engine.viewFor(null).result
}

test('a team wins together, without a member who has resigned', () => {
  expect(resultOf({ team: 'red' })).toEqual({ team: 'red', winners: ['b', 'c'] })
  expect(resultOf({ team: 'red' }, ['b'])).toEqual({ team: 'red', winners: ['c'] })
})

test('the first place of a ranking wins, and whoever has resigned comes last', () => {
  const ranking = ['b', ['a', 'c']]
  expect(resultOf({ ranking })).toEqual({ winners: ['b'], ranking: [['b'], ['a', 'c']] })
  expect(resultOf({ ranking }, ['b'])).toEqual({
    winners: ['a', 'c'],
    ranking: [['a', 'c'], ['b']],
  })
})

test('scores rank the players from the end that is best, and equal ones share a place', () => {
  const scores = { a: 2, b: 7, c: 2 }
  expect(resultOf({ scores, best: 'highest' })).toEqual({
    winners: ['b'],
    ranking: [['b'], ['a', 'c']],
    scores,
  })
  expect(resultOf({ scores, best: 'lowest' }).winners).toEqual(['a', 'c'])
  expect(resultOf({ scores, best: 'highest' }, ['b']).winners).toEqual(['a', 'c'])
})

test('a shared score is everyone’s, and wins when it is full or the game says so', () => {
  expect(resultOf({ sharedScore: 3, outOf: 5 })).toEqual({
    winners: [],
    sharedScore: 3,
    outOf: 5,
    scores: { a: 3, b: 3, c: 3 },
  })
  expect(resultOf({ sharedScore: 5, outOf: 5 }).winners).toEqual(['a', 'b', 'c'])
  expect(resultOf({ sharedScore: 3, won: true }, ['c']).winners).toEqual(['a', 'b'])
})

test.each([
  [{ team: 'blue' }, 'blue'],
  [{ ranking: ['a', 'b'] }, 'must name each of a, b, c once'],
  [{ ranking: ['a', 'b', 'b'] }, 'must name each of a, b, c once'],
  [{ sharedScore: '3', outOf: Number.NaN }, 'must be numbers'],
  [{ scores: { a: 1, b: 2 }, best: 'highest' }, 'a score for each player'],
  [{ scores: { a: 1, b: 2, c: 3 }, best: 'most' }, "'highest' or 'lowest'"],
  [{ scores: { a: 1, b: 2, c: 3 } }, 'scores with best'],
  [{}, 'finish needs winners, team, ranking, scores with best, or sharedScore'],
])('%j is refused', (outcome, message) => expect(() => resultOf(outcome)).toThrow(message))

test('a simulation of a cooperative game has its mean score, and no draws', async () => {
  const simulation = simulate(together, {
    bots: ['random', 'random'],
    games: 10,
    seed: '1',
  })
  const { draws, wins, sharedScore } = simulation
  expect(wins[0] % 10).toBeGreaterThan(0)
  expect({ draws, sharedScore }).toMatchObject({
    draws: 0,
    sharedScore: { mean: wins[0] / 10, outOf: 1 },
  })

  const text = summaryOf(together, ['random', 'random'], simulation)
  expect(text).toContain(`10 games played together, ${wins[0]} of them won`)
  expect(text).toContain(`mean score, with a 95% interval: ${sharedScore.mean.toFixed(1)} of 1 (`)
})

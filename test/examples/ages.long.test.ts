import { expect, test } from 'vitest'
import { ismctsBot, simulate } from '../../src/ai/index.ts'
import { ages } from '../../src/games/ages/index.ts'
import { checkGame } from '../../src/testing/index.ts'

test('the game ends, replays and keeps its secrets', () => {
  expect(checkGame(ages, { games: 3, samples: 4 }).actions.STAGE).toBeGreaterThan(0)
})

test('bots of every level finish a game, with only legal moves', () => {
  const bots = [ismctsBot(ages, { moveBudget: 40 }), 'basic', 'easy', 'random']
  expect(simulate(ages, { bots, games: 2 }).moves.least).toBeGreaterThanOrEqual(4 * 18)
})

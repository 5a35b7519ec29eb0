import { expect, test } from 'vitest'
import { uno } from '../../../src/games/uno/index.ts'
import { checkGame } from '../../../src/testing/index.ts'

const mixes = Array.from({ length: 16 }, (_, bits) => ({
  players: 2 + (bits % 9),
  options: {
    challenge: Boolean(bits & 1),
    stacking: Boolean(bits & 2),
    sevenZero: Boolean(bits & 4),
    targetScore: bits & 8 ? 150 : 0,
  },
}))

test.each(mixes)('UNO conforms: %j', (mix) => {
  expect(checkGame(uno, { games: 1, seed: 1, ...mix }).games).toBe(1)
})

test('a Wild Draw Four that is turned and shuffled back is not taken for a leak', () => {
  const options = { stacking: true, targetScore: 500 }
  expect(checkGame(uno, { games: 1, seed: 190, players: 2, options }).games).toBe(1)
})

import { expect, test } from 'vitest'
import { simulate } from '../../../src/ai/index.ts'
import { isles } from '../../../src/games/isles/index.ts'
import { checkGame } from '../../../src/testing/index.ts'

test('Isles conforms', () => {
  const { actions } = checkGame(isles, { games: 2 })
  for (const type of ['BUILD_SETTLEMENT', 'PLAY_CARD', 'DISCARD', 'CONFIRM'])
    expect(actions[type]).toBeGreaterThan(0)
})

test('normal beats random play', () => {
  const { wins } = simulate(isles, { bots: ['basic', 'random', 'random'], games: 6, seed: 1 })
  expect(wins).toEqual([6, 0, 0])
})

test('hard finishes a game, and beats random play', () => {
  const { wins } = simulate(isles, { bots: ['strong', 'random', 'random'], games: 1, seed: 1 })
  expect(wins).toEqual([1, 0, 0])
})

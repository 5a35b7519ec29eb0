import { expect, test } from 'vitest'
import { checkGame } from '../../../src/testing/index.ts'
import { type Leak, market } from './market.ts'

test('the kit accepts a game that uses goods rightly', () => {
  const { actions } = checkGame(market(), { games: 4, samples: Infinity })
  expect(Object.keys(actions).sort()).toEqual(['CHOOSE', 'GIVE', 'SPEND', 'STEAL', 'UNDO'])
})

test.each<[Leak, string]>([
  ['announces the loot', 'hidden-goods'],
  ['announces a holding', 'hidden-goods'],
  ['lists by hidden kinds', 'non-interference'],
  ['journals hidden kinds', 'journals'],
])('the kit catches a game that %s', (leak, check) => {
  expect(() => checkGame(market(leak))).toThrow(expect.objectContaining({ check }))
})

import { expect, test } from 'vitest'
import { checkGame } from '../../../src/testing/index.ts'
import { market } from './market.ts'

test('the kit accepts a game that uses goods rightly', () => {
  expect(() => checkGame(market(), { games: 2 })).not.toThrow()
})

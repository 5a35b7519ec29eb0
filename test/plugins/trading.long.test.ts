import { expect, test } from 'vitest'
import { checkGame } from '../../src/testing/index.ts'
import { swap } from './trading-games.ts'

test.each([['cards', swap()]])('a game that trades %s passes the kit', (_, game) => {
  const { actions } = checkGame(game, { games: 6 })
  expect(Object.keys(actions)).toEqual(
    expect.arrayContaining(['OFFER', 'ACCEPT', 'COUNTER', 'DECLINE', 'CONFIRM', 'WITHDRAW']),
  )
})

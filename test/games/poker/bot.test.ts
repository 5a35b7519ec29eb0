import { expect, test } from 'vitest'
import { simulate } from '../../../src/ai/index.ts'
import { equity } from '../../../src/games/poker/bot/equity.ts'
import { poker } from '../../../src/games/poker/index.ts'
import { createStandardCards, SeededRandomProvider, startGame } from '../../../src/index.ts'
import { arrange } from '../../../src/testing/index.ts'

const random = new SeededRandomProvider(1)
const cards = (...ids) => createStandardCards().filter(({ id }) => ids.includes(id))

/** The big blind's answer when the button moves all-in. */
function answerToAllIn(hand) {
  const engine = startGame(poker, { players: ['p1', 'p2'], seed: 1 })
  arrange(engine, { zones: { 'hand:p1': hand, 'hand:p2': ['9c', '9d'] } })
  engine.dispatch({ type: 'RAISE', payload: { to: 1000 }, playerId: 'p2' })
  const seat = { playerId: 'p1', view: engine.viewFor('p1'), legal: engine.legalActions('p1') }
  return poker.bots.basic({ ...seat, options: {}, events: [], random }).type
}

test('it calls an all-in with aces, and folds seven-two', () => {
  expect([answerToAllIn(['As', 'Ad']), answerToAllIn(['7s', '2d'])]).toEqual(['CALL', 'FOLD'])
})

test('equity is 1 for an unbeatable hand, and is shared when the board plays', () => {
  expect(equity(cards('As', 'Ks'), cards('Qs', 'Js', 'Ts'), 3, random)).toBe(1)
  expect(equity(cards('2c', '3d'), cards('As', 'Ks', 'Qs', 'Js', 'Ts'), 3, random)).toBe(0.25)
})

test('random bots play nine of the largest stacks, though a raise has over 2³² sizes', () => {
  const options = { startingStack: 1e9, hands: 0, doubleBlindsEvery: 1 }
  const { wins } = simulate(poker, { bots: Array(9).fill('random'), games: 10, options })
  expect(wins.reduce((a, b) => a + b)).toBe(10)
})

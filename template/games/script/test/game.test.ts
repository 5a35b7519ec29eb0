import { startGame } from 'decklet'
import { arrange, checkGame } from 'decklet/testing'
import { expect, test } from 'vitest'
import { game } from '../src/game.ts'

/** Ann's and Bob's points, once she has boasted of this card and he has answered. */
function pointsAfter(cardId: string, answer: 'DOUBT' | 'BELIEVE') {
  const engine = arrange(startGame(game, { players: ['ann', 'bob'], seed: 1 }), {
    zones: { 'hand:ann': [cardId] },
  })
  engine.dispatch({ type: 'BOAST', payload: { cardId }, playerId: 'ann' })
  engine.dispatch({ type: answer, playerId: 'bob' })
  return engine.getState().players.map(({ data }) => data.points)
}

test('the game ends, replays and keeps its secrets', () => {
  expect(checkGame(game).moves).toBeGreaterThan(0)
}, 60_000)

test('a boast that is believed scores 1, true or not', () => {
  expect(pointsAfter('2c', 'BELIEVE')).toEqual([1, 0])
})

test('a doubt scores 2 for whoever was right', () => {
  expect(pointsAfter('Ks', 'DOUBT')).toEqual([2, 0])
  expect(pointsAfter('9s', 'DOUBT')).toEqual([0, 2])
})

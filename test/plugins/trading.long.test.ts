import { expect, test } from 'vitest'
import { botOfLevel, think } from '../../src/ai/index.ts'
import { botInput } from '../../src/engine/rules/bot.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { beans, market, swap } from './trading-games.ts'

test.each([
  ['goods', market()],
  ['goods, with undo', market({}, { undo: true })],
  ['cards', swap()],
  ['identical cards', beans],
])('a game that trades %s passes the kit', (_, game) => {
  const { actions } = checkGame(game, { games: 6 })
  expect(Object.keys(actions)).toEqual(
    expect.arrayContaining(['OFFER', 'ACCEPT', 'COUNTER', 'DECLINE', 'CONFIRM', 'WITHDRAW']),
  )
})

test.each(['random', 'easy', 'basic', 'strong'])(
  'a %s bot makes no more than two offers a turn',
  (level) => {
    const game = market({}, { search: { iterations: 30 } })
    const random = new SeededRandomProvider(level)
    const offersByTurn = [0]
    for (const seed of [1, 2]) {
      const engine = startGame(game, { players: ['a', 'b', 'c'], seed })
      while (engine.getState().status === 'playing') {
        const state = engine.getState()
        const [playerId] = state.waitingFor
        const legal = engine.legalActions(playerId)
        const input = botInput(playerId, { state, moves: [], legal, random })
        const move = think(botOfLevel(game, level), input)
        expect(engine.dispatch({ ...move, playerId }).allowed).toBe(true)
        if (move.type === 'GATHER') offersByTurn.push(0)
        if (move.type === 'OFFER') offersByTurn[offersByTurn.length - 1]++
      }
    }
    expect(Math.max(...offersByTurn)).toBe(2)
  },
)

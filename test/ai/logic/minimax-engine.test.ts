import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MinimaxEngine, WIN_SCORE } from '../../../src/ai/index.ts'
import { TranspositionTable } from '../../../src/ai/logic/transposition-table.ts'
import { NimLogic } from '../../../src/games/nim/index.ts'
import { TicTacToeLogic } from '../../../src/games/tictactoe/index.ts'
import { GraphGame, played } from './games.ts'

const best = (settings, logic) => new MinimaxEngine(settings).findBestMove(logic)

function plainScore(logic, player, depth, guess, ply = 0) {
  if (logic.isGameOver)
    return logic.winner && (logic.winner === player ? 1 : -1) * (WIN_SCORE - ply)
  if (ply === depth) return guess(logic)
  const scores = logic
    .getNextStates()
    .map(({ state }) => plainScore(state, player, depth, guess, ply + 1))
  return logic.currentPlayer === player ? Math.max(...scores) : Math.min(...scores)
}

const graphs = fc
  .array(
    fc.record({
      player: fc.constantFrom(1, 1, 2, 2, 3),
      steps: fc.uniqueArray(fc.constantFrom(-2, 1, 2, 3, 4, 5), { minLength: 1, maxLength: 3 }),
      guess: fc.integer({ min: -3, max: 3 }),
    }),
    { minLength: 3, maxLength: 14, size: 'max' },
  )
  .map((nodes) => {
    const next = (steps, at) => steps.map((step) => Math.abs(at + step))
    const ends = [1, 2, 0, 2, 1].map((winner) => ({ winner }))
    return new GraphGame([...nodes.map((n, at) => ({ ...n, next: next(n.steps, at) })), ...ends])
  })
const nims = fc
  .array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 })
  .map((heaps) => new NimLogic(heaps))

test.each([
  ['games with loops and double moves', graphs, ({ nodes, at }) => nodes[at].guess, 600],
  ['Nim', nims, ({ heaps }) => heaps[0], 50],
])('pruning and the table never change a value in %s', async (_, games, heuristicFn, numRuns) => {
  const tables = [{ useTable: false }, { tableSize: 4 }, {}]
  await fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 7 }), (logic, maxDepth) => {
      const player = logic.currentPlayer
      const expected = plainScore(logic, player, maxDepth, heuristicFn)
      for (const useAlphaBeta of [true, false]) {
        for (const table of tables) {
          const { move, score } = best({ maxDepth, heuristicFn, useAlphaBeta, ...table }, logic)
          expect(score).toBe(expected)
          expect(plainScore(played(logic, [move]), player, maxDepth, heuristicFn, 1)).toBe(expected)
        }
      }
    }),
    { seed: 1, numRuns },
  )
})

test('a win in one move outranks any estimate', () => {
  const logic = played(new TicTacToeLogic(), [0, 3, 1, 4])
  const found = best({ maxDepth: 9, heuristicFn: () => Infinity }, logic)
  expect(found).toMatchObject({ move: 2, score: WIN_SCORE - 1 })
})

test('a finished game has no move, and is scored for the player to move', () => {
  const logic = played(new NimLogic([1]), [{ pile: 0, count: 1 }])
  expect(best({ maxDepth: 3 }, logic)).toMatchObject({ move: null, score: -WIN_SCORE })
})

test('when the nodes run out, the last depth that was finished answers', () => {
  const trace = []
  const settings = { maxDepth: 9, maxNodes: 200, onTrace: (answer) => trace.push(answer) }
  const found = best(settings, new TicTacToeLogic())
  expect(found).toEqual({ ...trace.at(-1), nodesVisited: 200 })
  expect(trace.map(({ depth }) => depth)).toEqual([1, 2, 3])
  expect(best({ maxDepth: 9, maxNodes: 1 }, new TicTacToeLogic()).move).toBe(0)
})

test('a search in slices pauses, and gives the same answer', () => {
  const engine = new MinimaxEngine({ maxDepth: 9 })
  const search = engine.findBestMoveInSlices(new TicTacToeLogic())
  let step = search.next()
  expect(step.done).toBe(false)
  while (!step.done) step = search.next()
  expect(step.value).toEqual(engine.findBestMove(new TicTacToeLogic()))
})

test.each([1, 2, 5, 8])(
  'a table of size %i keeps the newest entry and no more than that',
  (size) => {
    const table = new TranspositionTable(size)
    const keys = [...'abcdefghijklmnopqrst']
    for (const key of keys) {
      table.set(key, { score: 1 })
      expect(table.get(key)).toEqual({ score: 1 })
      expect(keys.filter((kept) => table.get(kept)).length).toBeLessThanOrEqual(size)
    }
  },
)

test('a missing depth and a move that is listed but refused are named', () => {
  expect(() => new MinimaxEngine({})).toThrow('maxDepth must be')
  const logic = Object.assign(new TicTacToeLogic(), { getAllValidMoves: () => [9] })
  expect(() => best({ maxDepth: 1 }, logic)).toThrow('getAllValidMoves() lists 9')
})

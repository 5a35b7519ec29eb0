import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SearchEngine, TemplateGameLogic } from '../../../src/ai/index.ts'
import { hasData, readJson } from '../../data.ts'
import { EightPuzzle, GraphGame, manhattan, played } from './games.ts'

const solve = (settings, logic) => new SearchEngine(settings).solve(logic)
const eightAway = () => new EightPuzzle('412583760')

describe.skipIf(!hasData)('the 8-puzzle', () => {
  test.each(['BFS', 'A*'])(
    '%s finds the known shortest lengths',
    { timeout: 60_000 },
    (strategy) => {
      const { instances, reachableStates } = readJson('search/values.json').eightPuzzle
      for (const { start, shortest } of instances) {
        const puzzle = new EightPuzzle(start)
        const found = solve({ strategy, heuristicFn: manhattan }, puzzle)
        expect(found).toMatchObject({ success: shortest !== null, stopped: false })
        expect(found.path).toHaveLength(shortest ?? 0)
        expect(played(puzzle, found.path).isGoal()).toBe(found.success)
        expect(puzzle.tiles).toBe(start)
        if (shortest === null && strategy === 'BFS')
          expect(found.nodesVisited).toBe(reachableStates)
      }
    },
  )
})

test('every strategy finds a goal that lies within maxDepth, and A* a nearest one', async () => {
  const next = fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 3 })
  const graph = fc.array(fc.record({ next, hinted: fc.boolean() }), {
    minLength: 11,
    maxLength: 11,
  })
  await fc.assert(
    fc.property(graph, (nodes) => {
      const logic = new GraphGame([...nodes, { winner: 1 }])
      const { success, path } = solve({}, logic)
      fc.pre(success)
      expect(solve({ strategy: 'DFS', maxDepth: path.length }, logic).success).toBe(true)
      expect(played(logic, solve({ strategy: 'DFS' }, logic).path).isGoal()).toBe(true)
      // Never too high, but uneven enough that positions must be opened again.
      const heuristicFn = (state) => (nodes[state.at]?.hinted ? solve({}, state).path.length : 0)
      expect(solve({ strategy: 'ASTAR', heuristicFn }, logic).path).toHaveLength(path.length)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each([
  [{ maxNodes: 5 }, { nodesVisited: 5 }],
  [{ onStep: ({ nodesVisited }) => nodesVisited < 3 }, { nodesVisited: 3 }],
  [{ maxDepth: 1 }, { nodesVisited: 3 }],
  [{ maxDepth: 2 }, { nodesVisited: 7, duplicatesFound: 2 }],
  [
    { maxDepth: 2, checkDuplicates: false },
    { nodesVisited: 9, duplicatesFound: 0 },
  ],
])('a search that %o ends says that it was stopped', (settings, counts) => {
  const stopped = { success: false, stopped: true, path: [] }
  expect(solve(settings, eightAway())).toMatchObject({ ...stopped, ...counts })
})

test('bad settings and forgotten methods are named', () => {
  class Empty extends TemplateGameLogic {}
  expect(() => new SearchEngine({ strategy: 'best' })).toThrow("not 'best'")
  expect(() => new SearchEngine({ maxNodes: 0 })).toThrow('maxNodes must be')
  expect(() => solve({ strategy: 'A*', heuristicFn() {} }, eightAway())).toThrow('give a number')
  for (const method of ['clone', 'getAllValidMoves', 'makeMove', 'getStateKey', 'isGoal']) {
    expect(() => new Empty()[method]()).toThrow(`Empty must implement ${method}()`)
  }
})

import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SearchEngine } from '../../../src/ai/index.ts'
import { ROTATEBOX_LEVELS, RotateBoxLogic } from '../../../src/games/rotatebox/index.ts'
import { hasData, readJson } from '../../data.ts'

const rows = (text) => text.split(' ')
const solve = (grid) => new SearchEngine({ strategy: 'BFS' }).solve(new RotateBoxLogic(grid))
const flatBar = rows('##### #...# #...# #00.# ##x##')

test.each([
  ['R', '##### #...# x0..# #0..# #####'],
  ['L', '##### #...# #..0x #..0# #####'],
])('%s turns the box with its exit, and bars fall without tipping', (move, expected) => {
  const logic = new RotateBoxLogic(flatBar)
  logic.makeMove(move)
  expect(logic.grid).toEqual(rows(expected))
})

test('an upright bar stops in the exit and wins, and the others finish falling', () => {
  const logic = new RotateBoxLogic(rows('##### #...# #...# x001# #####'))
  logic.makeMove('L')
  expect(logic.grid).toEqual(rows('##### #...# #..1# #..0# ###0#'))
  expect([logic.winner, logic.isGoal(), logic.getAllValidMoves()]).toEqual([1, true, []])
})

test('an unknown move changes nothing', () => {
  const logic = new RotateBoxLogic(flatBar)
  expect(logic.makeMove('U')).toBe(false)
  expect(logic).toEqual(new RotateBoxLogic(flatBar))
})

test('the last move allowed ends the game unsolved', () => {
  const logic = new RotateBoxLogic(flatBar, { maxMoves: 1 })
  logic.makeMove('L')
  expect([logic.winner, logic.isGoal(), logic.makeMove('L')]).toEqual([0, false, false])
})

test.each([
  ['###', /list of rows/],
  [[], /3 to 100 rows/],
  [rows('#### #0.# #x##'), /square, but row 1/],
  [rows('### #a# #x#'), /row 2 has "a"/],
  [rows('### #0# ###'), /one exit/],
  [rows('#x# #0# #x#'), /one exit/],
  [rows('### #0# x##'), /corner/],
  [rows('### #0# #.#'), /wall all round/],
  [rows('### #.# #x#'), /at least one bar/],
  [rows('#### #0.# #00# #x##'), /bar 0 is not/],
])('the grid %j is refused', (grid, reason) => {
  expect(() => new RotateBoxLogic(grid)).toThrow(reason)
})

test('a puzzle read back from its grid plays on in the same way', async () => {
  const moves = fc.array(fc.constantFrom('L', 'R'), { maxLength: 30, size: 'max' })
  const agrees = fc.property(fc.constantFrom(...ROTATEBOX_LEVELS), moves, ({ grid }, path) => {
    const logic = new RotateBoxLogic(grid)
    for (const move of path) {
      const read = new RotateBoxLogic(logic.grid)
      expect(read.makeMove(move)).toBe(logic.makeMove(move))
      expect([read.grid, read.winner]).toEqual([logic.grid, logic.winner])
    }
  })
  await fc.assert(agrees, { seed: 1 })
})

test.each(ROTATEBOX_LEVELS)('a bundled level takes exactly $optimalMoves moves', (level) => {
  expect(solve(level.grid).path).toHaveLength(level.optimalMoves)
})

describe.skipIf(!hasData)('known levels', () => {
  test.each([2, 6, 22, 90])(
    'the %i-move level is solved, through the known grids',
    (length) => {
      const { levels } = readJson('search/rotatebox.json')
      const { grid, path, gridsAfterMove } = levels.find((level) => level.optimalMoves === length)
      expect(solve(grid).path).toEqual([...path])
      const logic = new RotateBoxLogic(grid)
      expect([...path].map((move) => logic.makeMove(move) && logic.grid)).toEqual(gridsAfterMove)
    },
    60_000,
  )
})

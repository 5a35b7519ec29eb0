import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  declareGame,
  defineGame,
  graph,
  hexGrid,
  squareGrid,
  startGame,
  TurnPlugin,
} from '../../src/index.ts'

const BOTH = { corners: true, edges: true }
const size = fc.integer({ min: 1, max: 4 })
const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 5 })
const apart = (grid, a, b) =>
  Math.hypot(grid.pointOf(a).x - grid.pointOf(b).x, grid.pointOf(a).y - grid.pointOf(b).y)
const whole = (grid) => ({ grid, cells: grid.spaces, corners: grid.corners, edges: grid.edges })
const patchOf = (make) =>
  fc.tuple(fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 })).map(([x, y]) => {
    const grid = make({ ...BOTH, prefix: 'sea-1:' })
    const cells = [grid.at(x, y), ...grid.neighbours(grid.at(x, y))]
    const all = (of) => [...new Set(cells.flatMap(of))]
    const [corners, edges] = [all((c) => grid.cornersOf(c)), all((c) => grid.edgesOf(c))]
    return { grid, cells, corners, edges }
  })
const sized = (make) =>
  fc.record({ columns: size, rows: size }).map((given) => whole(make({ ...given, ...BOTH })))

describe.each([
  ['squares', sized(squareGrid)],
  ['a rhombus', sized(hexGrid)],
  ['a hexagon', fc.constantFrom(1, 2).map((radius) => whole(hexGrid({ radius, ...BOTH })))],
  ['endless squares', patchOf(squareGrid)],
  ['endless hexes', patchOf(hexGrid)],
])('%s', (_, grids) => {
  test("each place has one name, and the counts obey Euler's formula", () =>
    holds(grids, ({ grid, cells, corners, edges }) => {
      const all = [...cells, ...corners, ...edges]
      expect(new Set(all.map((each) => JSON.stringify(grid.pointOf(each)))).size).toBe(all.length)
      expect(corners.length - edges.length + cells.length).toBe(1)
    }))

  test('spaces touch exactly when they are drawn next to each other', () =>
    holds(grids, ({ grid, cells, corners, edges }) => {
      const side = grid.kind === 'hex' ? 1 / Math.sqrt(3) : 1
      const radius = grid.kind === 'hex' ? side : Math.SQRT1_2
      const wrong = [
        [cells, corners, 'cornersOf', 'cellsOf', radius],
        [cells, edges, 'edgesOf', 'cellsOf', 0.5],
        [corners, edges, 'edgesOf', 'cornersOf', side / 2],
      ].flatMap(([these, those, there, back, reach]) =>
        these.flatMap((a) =>
          those.filter((b) => {
            const isNear = apart(grid, a, b) < reach + 1e-9
            return grid[there](a).includes(b) !== isNear || grid[back](b).includes(a) !== isNear
          }),
        ),
      )
      expect(wrong).toEqual([])
    }))

  test('an edge joins its two corners, and parts its two cells', () =>
    holds(grids, ({ grid, cells, edges }) => {
      const ends = edges.map((edge) => grid.cornersOf(edge))
      expect(ends.map((pair) => grid.edgeBetween(...pair))).toEqual(edges)
      expect(ends.every(([a, b]) => grid.neighbours(a).includes(b))).toBe(true)
      for (const cell of cells) {
        expect(grid.sides.map((side) => grid.edgeOf(cell, side))).toEqual(grid.edgesOf(cell))
        const beyond = grid.sides.map((side) => grid.next(cell, side))
        expect(beyond.map((next) => next && grid.edgeBetween(cell, next))).toEqual(
          grid.edgesOf(cell).map((edge, at) => beyond[at] && edge),
        )
      }
    }))

  test('the distance between corners, or edges, is the fewest steps between neighbours', () =>
    holds(grids, ({ grid, corners, edges }) => {
      for (const start of [corners[0], corners.at(-2), edges[0], edges.at(-2)]) {
        const steps = new Map([[start, 0]])
        for (const [space, count] of steps)
          for (const next of count < 6 ? grid.neighbours(space) : [])
            if (!steps.has(next)) steps.set(next, count + 1)
        expect([...steps.keys()].map((to) => grid.distance(start, to))).toEqual([...steps.values()])
      }
    }))
})

test('a hexagon of radius 2 has 19 cells, 54 corners and 72 edges, 30 of them on the coast', () => {
  const land = hexGrid({ radius: 2, ...BOTH })
  const coast = land.edges.filter((edge) => land.cellsOf(edge).length === 1)
  expect([land.spaces, land.corners, land.edges, coast].map(({ length }) => length)).toEqual([
    19, 54, 72, 30,
  ])
})

test('a second spelling of a corner or an edge is no space', () => {
  const land = squareGrid(BOTH)
  expect(['0,0-east-edge', '-1,-1-north-east-corner'].map((id) => land.has(id))).toEqual([
    true,
    true,
  ])
  const others = ['1,0-west-edge', '0,0-south-west-corner', '0,0-east-corner', '00,0-east-edge']
  expect(others.filter((id) => land.has(id))).toEqual([])
  expect(squareGrid().has('0,0-east-edge')).toBe(false)
})

test('a question about the wrong sort of space is refused', () => {
  const land = hexGrid({ radius: 1, corners: true })
  expect(() => land.edgesOf('b2')).toThrow('make it with edges: true')
  expect(() => land.cellsOf('b2')).toThrow('use neighbours')
  expect(() => land.cellOf(land.corners[0])).toThrow('is no cell')
})

test('turns add up, and a step is one side clockwise', () => {
  const [squares, hexes] = [squareGrid(), hexGrid()]
  expect([squares.turned('north', 1), squares.turned('north-east', -1)]).toEqual([
    'east',
    'north-west',
  ])
  expect(hexes.turned('east', 1)).toBe('south-east')
  holds(fc.tuple(fc.integer(), fc.integer()), ([a, b]) => {
    for (const grid of [squares, hexes])
      for (const side of grid.sides) {
        expect(grid.turned(grid.turned(side, a), b)).toBe(grid.turned(side, a + b))
        expect(grid.next(grid.next('0,0', side), grid.opposite(side))).toBe('0,0')
      }
  })
  expect(() => hexes.turned('north', 1)).toThrow("no direction 'north'")
  expect(() => hexes.turned('east', 0.5)).toThrow('whole number')
})

test('a cell that is added brings its corners and edges, and the game lists what is there', () => {
  const land = squareGrid(BOTH)
  const counts = []
  const game = defineGame({
    ...declareGame({ plugins: [TurnPlugin], boards: { land } }),
    ...{ id: 'growing', name: 'Growing', version: '1.0.0', seats: { min: 1, max: 1 } },
    setup(ctx) {
      ctx.addSpaces(land, ['1,0'])
      ctx.addSpaces(land, ['0,0'])
      counts.push(ctx.spacesOf(land), ctx.spacesOf(land, 'corner').length)
      counts.push(ctx.spacesOf(land, 'edge').length)
      expect(() => ctx.addCard({ id: 'a', type: 'man', spot: 1, data: null })).toThrow('a name')
      expect(() => ctx.makeCard({ type: 'tile', turn: 0.5 }, '0,0')).toThrow('whole number')
    },
  })
  startGame(game, { players: ['ann'], seed: 1 })
  expect(counts).toEqual([['0,0', '1,0'], 6, 7])
})

test("a region's pieces stand in the middle of its outline, unless it has a point", () => {
  const square = (x) => [
    [x, 0],
    [x + 2, 0],
    [x + 2, 2],
    [x, 2],
  ]
  const outlines = { west: square(0), east: square(2) }
  const map = graph({ west: ['east'] }, { outlines, points: { east: [3.5, 1] } })
  expect(map.spaces.map((space) => map.pointOf(space))).toEqual([
    { x: 1, y: 1 },
    { x: 3.5, y: 1 },
  ])
  expect(() => graph({ west: [] }, { outlines })).toThrow("'east', which is no space")
})

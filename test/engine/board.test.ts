import { describe, expect, test } from 'vitest'
import { graph, hexGrid, SeededRandomProvider, squareGrid, track } from '../../src/index.ts'

const SQUARE = [
  ['north', 'south'],
  ['east', 'west'],
  ['north-east', 'south-west'],
  ['north-west', 'south-east'],
]
const HEX = SQUARE.slice(1)
const TRACK = [['forward', 'back']]

/** The steps from one space to each that can be reached, by neighbours alone. */
function stepsFrom(board, start, isOpen = () => true) {
  const steps = new Map([[start, 0]])
  for (const [space, count] of steps)
    for (const next of board.neighbours(space))
      if (isOpen(next) && !steps.has(next)) steps.set(next, count + 1)
  return steps
}

function randomLinks(size) {
  const links = Array.from({ length: 8 }, (_, n) => [
    `n${n}`,
    [`n${size()}`].filter((to) => to !== `n${n}`),
  ])
  return Object.fromEntries(links)
}

describe.each([
  ['squares', SQUARE, (size) => squareGrid({ columns: size(), rows: size() })],
  [
    'squares with diagonals',
    SQUARE,
    (size) => squareGrid({ columns: size(), rows: size(), diagonals: true, prefix: 'x:' }),
  ],
  ['a rhombus', HEX, (size) => hexGrid({ columns: size(), rows: size() })],
  ['a hexagon', HEX, (size) => hexGrid({ radius: Math.ceil(size() / 3) })],
  ['a track', TRACK, (size) => track({ length: size() })],
  ['a loop', TRACK, (size) => track({ length: size() + size(), loop: true })],
  ['a graph', [], (size) => graph(randomLinks(size))],
])('%s', (name, opposites, make) => {
  const random = new SeededRandomProvider(name)
  const boards = Array.from({ length: 12 }, () => make(() => random.int(1, 7)))

  test('a distance is the fewest steps between neighbours, either way', () => {
    for (const board of boards) {
      const from = random.pick(board.spaces)
      const steps = stepsFrom(board, from)
      const expected = board.spaces.map((to) => steps.get(to) ?? Number.POSITIVE_INFINITY)
      expect(board.spaces.map((to) => board.distance(from, to))).toEqual(expected)
      expect(board.spaces.map((to) => board.distance(to, from))).toEqual(expected)
    }
  })

  test('each space is drawn in a place of its own', () => {
    for (const board of boards) {
      const points = board.spaces.map((space) => JSON.stringify(board.pointOf(space)))
      expect(new Set(points).size).toBe(board.spaces.length)
    }
  })

  test.each(opposites)('a line to the %s can be walked back', (there, back) => {
    for (const board of boards) {
      const from = random.pick(board.spaces)
      const way = [from, ...board.line(from, there)]
      expect([way.at(-1), ...board.line(way.at(-1), back, way.length - 1)]).toEqual(
        way.toReversed(),
      )
      expect([undefined, from]).toContain(board.next(way.at(-1), there))
    }
  })

  test('groups share the spaces out, each with all that it can reach', () => {
    for (const board of boards) {
      const chosen = board.spaces.filter(() => random.next() < 0.5)
      const groups = board.groups(chosen)
      expect(groups.flat().sort()).toEqual(chosen.toSorted())
      for (const group of groups)
        expect(new Set(group)).toEqual(
          new Set(stepsFrom(board, group.at(-1), (space) => chosen.includes(space)).keys()),
        )
    }
  })
})

test('spaces are named as in chess, and go on past z', () => {
  const board = squareGrid({ columns: 28, rows: 8 })
  expect(board.line('e4', 'north-west')).toEqual(['d5', 'c6', 'b7', 'a8'])
  expect(board.line('y1', 'east')).toEqual(['z1', 'aa1', 'ab1'])
  expect([board.offset('g1', -1, 2), board.offset('a1', -1, 2)]).toEqual(['f3', undefined])
  expect(hexGrid({ radius: 2 }).spaces).toHaveLength(19)
})

test('a grid with no edge has one name for each place', () => {
  const board = squareGrid()
  expect(board.line('0,0', 'south-west', 2)).toEqual(['-1,-1', '-2,-2'])
  const misspelt = [
    '-0,0',
    '01,0',
    '1, 0',
    '1,0,0',
    '1.5,0',
    '1e3,0',
    ',',
    '',
    'NaN,NaN',
    '__proto__',
  ]
  expect(misspelt.filter((space) => board.has(space))).toEqual([])
  expect(board.at(0.5, 0)).toBeUndefined()
})

test.each([
  [() => squareGrid({ columns: 8 }), 'rows must be a whole number above 0, not undefined'],
  [() => hexGrid({ radius: 2, rows: 3 }), 'but not both'],
  [() => track({ length: 3 }).neighbours('4'), "'4' is not a space of this board"],
  [() => track({ length: 3 }).line('1', 'forward', -1), '0 or more, not -1'],
  [() => hexGrid().next('0,0', 'north'), "There is no direction 'north'"],
  [() => squareGrid().line('0,0', 'north'), 'needs a length'],
  [() => graph({ a: ['a'] }), 'linked to itself'],
  [() => graph({ a: ['b'] }, { points: { a: [0, 0] } }), "no place for 'b'"],
])('a mistake is named: %#', (work, message) => expect(work).toThrow(message))

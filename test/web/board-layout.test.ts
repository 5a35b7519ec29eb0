import { describe, expect, test } from 'vitest'
import { shapeOf } from '../../src/engine/board/board-look.ts'
import { graph, hexGrid, squareGrid, track } from '../../src/index.ts'
import { layOut, scaleToFit, spaceToward } from '../../src/web/table/board/layout.ts'
import { BUTTONS, marginOf } from '../../src/web/table/board/margin.ts'
import { pointIn } from '../../src/web/table/board/places.ts'
import { layOutPoints } from '../../src/web/table/board/points-layout.ts'
import { piecesIn, placePieces } from '../../src/web/table/board/stacks.ts'

const planOf = (board, more = {}) => ({
  shape: shapeOf(board),
  look: {},
  zoneIds: board.spaces,
  box: { width: 400, height: 300 },
  isTurned: false,
  ...more,
})
const at = ({ spaces }, id) => spaces.find((space) => space.id === id)
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)
const chess = squareGrid({ columns: 8, rows: 8 })
const hex = hexGrid({ columns: 11, rows: 11 })

describe('a layout', () => {
  test.each([
    ['squares', chess],
    ['a rhombus', hex],
    ['a hexagon', hexGrid({ radius: 3 })],
    ['a row', track({ length: 30 })],
    ['a loop', track({ length: 21, loop: true })],
    ['a graph', graph({ a: ['b', 'c'] }, { points: { a: [0, 0], b: [300, 0], c: [0, 40] } })],
  ])('of %s holds every space, and none covers another', (_, board) => {
    const { spaces, width, height } = layOut(planOf(board))
    expect(spaces.map(({ id }) => id)).toEqual(board.spaces)
    for (const space of spaces) {
      expect(Math.min(space.x, space.y, width - space.x, height - space.y)).toBeGreaterThan(0.5)
      expect(spaces.filter((other) => apart(space, other) < 0.99)).toEqual([space])
    }
  })

  test('has a dark a1 at the bottom left, or at the top right for the second seat', () => {
    const [white, black] = [false, true].map((isTurned) =>
      layOut(planOf(chess, { isTurned, look: { coordinates: true } })),
    )
    expect(at(white, 'a1').isDark).toBe(true)
    expect(spaceToward(white.spaces, at(white, 'a1'), { x: 0, y: -1 }).id).toBe('a2')
    expect(spaceToward(white.spaces, at(white, 'a1'), { x: -1, y: 0 })).toBeUndefined()
    expect(apart(at(black, 'a1'), at(white, 'h8'))).toBeCloseTo(0)
    for (const layout of [white, black]) {
      const label = (text) => layout.labels.find((each) => each.text === text)
      expect(label('c').x).toBeCloseTo(at(layout, 'c5').x)
      expect(label('c').y).toBeGreaterThan(layout.height - 0.3)
      expect(label('5').y).toBeCloseTo(at(layout, 'c5').y)
      expect(label('5').x).toBeLessThan(0.3)
    }
  })

  test('stands hexes on end in a tall box', () => {
    const tall = layOut(planOf(hex, { box: { width: 300, height: 500 } }))
    expect(tall.height).toBeGreaterThan(tall.width)
    expect(apart(at(tall, 'a2'), at(tall, 'b1'))).toBeCloseTo(1)
  })

  test('colours the first and last rows for one seat, and the columns for the other', () => {
    const layout = layOut(planOf(hex, { look: { sides: true } }))
    const seatsBy = (id) =>
      layout.sides
        .filter(({ line }) => line.every((end) => apart(end, at(layout, id)) < 0.6))
        .map(({ seat }) => seat)
        .join('')
    expect(['f1', 'f11', 'a6', 'k6', 'f6'].map(seatsBy)).toEqual(['00', '00', '11', '11', ''])
  })

  test('winds a row, so that each space is beside the next', () => {
    const { links } = layOut(planOf(track({ length: 30 })))
    expect(links).toHaveLength(29)
    for (const [from, to] of links) expect(apart(from, to)).toBeLessThan(1.2)
  })

  test.each([squareGrid, hexGrid])('finds the spaces of a board that grows', (grid) => {
    const land = grid({ prefix: 'land:' })
    const zoneIds = ['deck', '0,0', 'land:0,0', 'land:-1,2']
    expect(layOut(planOf(land, { zoneIds })).spaces.map(({ id }) => id)).toEqual(zoneIds.slice(2))
    expect(pointIn(shapeOf(land), 'land:-1,2')).toEqual(land.pointOf('land:-1,2'))
  })

  test.each([
    [false, '1', 'p1'],
    [true, '24', 'p2'],
  ])('of points has each player’s home and tray at their near right', (isTurned, last, you) => {
    const look = { bar: 'bar', tray: 'off' }
    const layout = layOutPoints(planOf(track({ length: 24 }), { look, isTurned }), ['p1', 'p2'])
    expect(at(layout, last).y).toBeGreaterThan(layout.height / 2)
    expect(spaceToward(layout.spaces, at(layout, last), { x: 1, y: 0 }).id).toBe(`off:${you}`)
    expect(at(layout, `bar:${you}`).x).toBeCloseTo((at(layout, '6').x + at(layout, '7').x) / 2)
  })
})

describe('the pieces on a space', () => {
  const cell = { id: 'a1', x: 0, y: 0, width: 1, height: 1 }
  const owned = (...owners) => owners.map((ownerId, id) => ({ id: `c${id}`, ownerId }))
  const counts = (placed) => placed.map(({ key, count }) => `${key}×${count}`)

  test('make a heap for each owner, on the tile that lies under them', () => {
    const placed = placePieces(cell, owned(undefined, 'p1', 'p2', 'p1'))
    expect(counts(placed)).toEqual(['c0×1', 'c3×2', 'c2×1'])
    expect(apart(placed[1], placed[2])).toBeGreaterThan(0.4)
  })

  test('stay on their point, with their number on the last', () => {
    const placed = placePieces({ ...cell, height: 4, grows: -1 }, owned(...Array(15).fill('p1')))
    expect(placed.map(({ count }) => count)).toEqual([...Array(14).fill(1), 15])
    for (const { y } of placed) expect(Math.abs(y)).toBeLessThanOrEqual(1.5)
  })

  test('keep their places among hidden ones', () => {
    const cards = owned('p1')
    expect(piecesIn({ count: 3, cards, positions: [1] })).toEqual([undefined, cards[0], undefined])
  })
})

test.each([
  [chess, 200, 200],
  [chess, 340, 210],
  [hex, 340, 380],
  [hex, 300, 150],
])('no space lies under the zoom buttons (%#)', (board, width, height) => {
  const layout = layOut(planOf(board, { box: { width, height } }))
  const window = marginOf(layout, { width, height }, { zones: false, buttons: true })
  const scale = scaleToFit(layout, window)
  const [across, down] = window.side === 'right' ? [38, 78] : [BUTTONS.width, BUTTONS.height]
  const covered = layout.spaces.filter(
    ({ x, y }) =>
      window.width / 2 + (x - layout.width / 2) * scale > width - across &&
      window.height / 2 + (y - layout.height / 2) * scale > height - down,
  )
  expect(covered).toEqual([])
})

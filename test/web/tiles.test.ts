import { describe, expect, test } from 'vitest'
import { shapeOf } from '../../src/engine/board/board-look.ts'
import { hexGrid, squareGrid } from '../../src/index.ts'
import { apart } from '../../src/web/table/board/geometry.ts'
import { layOut } from '../../src/web/table/board/layout.ts'
import { pointIn } from '../../src/web/table/board/places.ts'
import { placingOf } from '../../src/web/table/board/placing.ts'
import { placePieces } from '../../src/web/table/board/stacks.ts'
import { onTiles } from '../../src/web/table/board/tile-routes.ts'
import {
  choose,
  finishedMove,
  NO_DRAFT,
  narrow,
  tappableTargets,
  tapped,
} from '../../src/web/table/moves/narrow.ts'
import { routesOf } from '../../src/web/table/moves/routes.ts'

const BOTH = { corners: true, edges: true }
const layoutOf = (board, zoneIds = []) =>
  layOut({
    shape: shapeOf(board),
    look: {},
    zoneIds,
    box: { width: 3, height: 4 },
    isTurned: false,
  })
const card = (type, more) => ({ id: type, type, data: null, ...more })

describe.each([squareGrid, hexGrid])('the corners and edges of a %o', (grid) => {
  test('are drawn where the rules put them, on a board that grows', () => {
    const land = grid({ ...BOTH, prefix: 'x:' })
    for (const id of [...land.cornersOf('x:-2,1'), ...land.edgesOf('x:-2,1')])
      expect(pointIn(shapeOf(land), id)).toEqual(land.pointOf(id))
    expect(pointIn(shapeOf(grid()), '0,0-east-edge')).toBeUndefined()
  })

  test('carry roads from corner to corner, and harbours off the coast but in view', () => {
    const land = grid({ columns: 2, rows: 2, ...BOTH })
    const { spaces, width, height } = layoutOf(land)
    const at = (id) => spaces.find((space) => space.id === id)
    for (const edge of land.edges) {
      const pieces = [card('port'), card('road', { ownerId: 'p1' })]
      const [road, port] = placePieces(at(edge), pieces)
      const [a, b] = land.cornersOf(edge).map(at)
      const radians = (road.angle * Math.PI) / 180
      const along = (b.x - a.x) * Math.cos(radians) + (b.y - a.y) * Math.sin(radians)
      expect(Math.abs(along)).toBeCloseTo(apart(a, b))
      expect(road.size).toBeCloseTo(apart(a, b))
      const cells = land.cellsOf(edge).map(at)
      expect(apart(port, cells[0]) > 0.6).toBe(cells.length === 1)
      const margin = Math.min(port.x, port.y, width - port.x, height - port.y)
      expect(margin).toBeGreaterThanOrEqual(port.size / 2)
    }
  })
})

describe('on a tile', () => {
  const cell = { id: 'a1', x: 0, y: 0, width: 1, height: 1 }
  const table = { cards: { town: { spots: { gate: [50, 10] } }, hill: { tile: true } } }

  test.each([
    ['north', 0.31],
    ['gate', 0.4],
  ])('the spot %s turns with it', (spot, east) => {
    const pieces = [card('town', { turn: 1 }), card('follower', { ownerId: 'p1', spot })]
    const [tile, follower] = placePieces(cell, pieces, table)
    expect(tile).toMatchObject({ form: 'tile', angle: 90 })
    expect(apart(follower, { x: east, y: 0 })).toBeCloseTo(0)
  })

  test('a robber is seen, while another tile covers it', () => {
    const formsOf = (...pieces) =>
      placePieces(cell, pieces, table).map(({ key, form }) => `${key} ${form}`)
    expect(formsOf(card('town'), card('robber'))).toEqual(['town tile', 'robber token'])
    expect(formsOf(card('town'), card('hill'))).toEqual(['hill tile'])
  })
})

describe('a move', () => {
  const layout = { boards: { land: shapeOf(squareGrid()) }, table: {} }
  const zone = (...cards) => ({ count: cards.length, cards })
  function begin(payloads, variables = {}) {
    const zones = {
      '0,0': zone(card('town')),
      '1,0': zone(),
      '0,1': zone(),
      drawn: zone(card('bend')),
    }
    const legal = payloads.map((payload) => ({ type: 'GO', payload }))
    const doc = { you: 'p1', view: { players: [], zones, variables }, legal }
    const routes = onTiles(routesOf(doc, layout), doc, layout)
    const after = (target) => narrow(routes, tapped(routes, narrow(routes, NO_DRAFT), target))
    return { doc, routes, after, lit: [...tappableTargets(narrow(routes, NO_DRAFT))] }
  }

  test('with a turn is a ghost of the drawn tile, which goes round its legal turns', () => {
    const ways = [3, 1].map((turn) => ({ turn, space: '1,0' }))
    const { doc, routes, after } = begin([...ways, { turn: 0, space: '0,1' }])
    const now = after('zone:1,0')
    const { ghost, next, elsewhere } = placingOf(doc, layout, routes, now, 3)
    expect([ghost, next.value]).toEqual([{ spaceId: '1,0', card: card('bend', { turn: 3 }) }, 1])
    expect(finishedMove(narrow(routes, choose(routes, now.draft, [[next.key]]))).payload).toEqual(
      ways[1],
    )
    // Even with only one turn, it waits to be confirmed.
    const moved = narrow(routes, elsewhere.get('zone:0,1')())
    expect(finishedMove(moved)).toBeUndefined()
    expect(placingOf(doc, layout, routes, moved, 3).ghost).toMatchObject({ card: { turn: 0 } })
  })

  test.each([
    [{ space: '0,0' }, {}],
    [{}, { lastLaid: '0,0' }],
  ])('with a spot and %j is one tap on the tile', (fixed, variables) => {
    const payloads = ['north', 'centre'].map((spot) => ({ ...fixed, spot }))
    const { lit, after } = begin(payloads, variables)
    expect(lit).toEqual(['spot:north@0,0', 'spot:centre@0,0'])
    expect(finishedMove(after(lit[1])).payload).toEqual(payloads[1])
  })
})

// Where a board's spaces are drawn. A space is about one unit wide, and `y` grows downwards.
import type { Point } from '../../../engine/board/board.ts'
import type { BoardLook, BoardShape } from '../../../engine/board/board-look.ts'
import { parseBorder } from '../../../engine/board/border-names.ts'
import { own } from '../../../engine/utils/json.ts'
import { apart, moved, touch, turned } from './geometry.ts'
import { isEndless, isGrid, pointIn } from './places.ts'

/** A width and a height. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** A space, by its middle. */
export interface PlacedSpace extends Point, Size {
  readonly id: string
  /** Its pieces stand in a line that grows down (1) or up (-1). Otherwise they lie on each other. */
  readonly grows?: 1 | -1
  /** It is a bar or a tray, and no space of the board's own. */
  readonly aside?: 'bar' | 'tray'
  readonly isDark?: boolean
  /** A cell has none. */
  readonly sort?: 'corner' | 'edge'
  /** Of a corner or an edge, the cells that it touches. */
  readonly cells?: readonly string[]
  /** Of an edge, its two corners. */
  readonly ends?: readonly [Point, Point]
  /** Of a corner or an edge on the coast, a step of 1 out to sea. */
  readonly outward?: Point
  /** Of a region, its border. */
  readonly outline?: readonly Point[]
}

/** A board, ready to draw. */
export interface BoardLayout extends Size {
  readonly kind: BoardShape['kind']
  /** How many degrees clockwise the whole board is turned. */
  readonly angle: number
  /** What its picture covers, by its middle and before it is turned. */
  readonly picture?: Point & Size
  /** Where the board's own 0, 0 is drawn. It moves as the board grows. */
  readonly origin?: Point
  readonly spaces: readonly PlacedSpace[]
  readonly labels: readonly (Point & { readonly text: string })[]
  /** A space's corners, from its middle. A round space has none. */
  readonly corners: readonly Point[]
  /** The stretches of the edge that bear a seat's colour. */
  readonly sides: readonly { readonly seat: number; readonly line: readonly Point[] }[]
  readonly links: readonly (readonly [Point, Point])[]
}

/** What a layout depends on. */
export interface LayoutInput {
  readonly shape: BoardShape
  readonly look: BoardLook
  readonly zoneIds: readonly string[]
  /** The box that it must fit. Only its proportions count. */
  readonly box: Size
  readonly isTurned: boolean
}

const HEX_ROW = Math.sqrt(3) / 2
const SQUARE = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
]
const HEXAGON = [0, 1, 2, 3, 4, 5].map((corner) =>
  turned({ x: 0, y: 1 / Math.sqrt(3) }, 60 * corner),
)
/** How far apart the nearest two spaces of a graph are drawn. */
const GRAPH_GAP = 1.7
/** The room for a region's pieces, which leaves some for its name. */
const REGION = 0.8

/** How many pixels a unit has when all of something is shown in a box. */
export function scaleToFit(size: Size, box: Size): number {
  return Math.min(box.width / size.width, box.height / size.height)
}

/** Lays a board out. Hexes are tilted, or stood on end, where that makes them much larger. */
export function layOut(input: LayoutInput): BoardLayout {
  const angle = input.isTurned ? 180 : 0
  const level = layOutAt(input, angle)
  const { shape, look } = input
  // A board that grows would swing about, and art has a top.
  const isUpright = isEndless(shape) || shape.corners || shape.edges || look.picture
  if (shape.kind !== 'hex' || isUpright) return level
  const scaleOf = (layout: BoardLayout) =>
    scaleToFit(layout, input.box) * (layout === level ? 1.1 : 1)
  return [30, 15]
    .map((tilt) => layOutAt(input, angle - tilt))
    .reduce((best, layout) => (scaleOf(layout) > scaleOf(best) ? layout : best), level)
}

/** The nearest space in a direction, which is one step along an axis. Straight ahead is preferred. */
export function spaceToward<Space extends Point>(
  spaces: readonly Space[],
  from: Point,
  way: Point,
): Space | undefined {
  const costs = spaces.map(({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x)
    return ahead > 0.01 ? ahead + 2 * aside : Number.POSITIVE_INFINITY
  })
  const least = Math.min(...costs)
  return Number.isFinite(least) ? spaces[costs.indexOf(least)] : undefined
}

type Space = Point & { readonly id: string; readonly outline?: readonly Point[] }

function layOutAt(input: LayoutInput, angle: number): BoardLayout {
  const { shape, look } = input
  const scale = shape.kind === 'graph' ? graphScale(Object.values(shape.spaces)) : 1
  const spaces = cellsOf(input, scale)
  const corners = { square: SQUARE, track: SQUARE, hex: HEXAGON, graph: [] }[shape.kind]
  const labels = labelsOf(input, spaces)
  const sides = look.sides && isGrid(shape) ? sidesOf(spaces, corners) : []
  const [west, south, east, north] = (look.pictureBox ?? []).map((value) => value * scale)
  const frame = look.pictureBox
    ? [
        { x: west ?? 0, y: south ?? 0 },
        { x: east ?? 0, y: north ?? 0 },
      ]
    : []

  const turn = ({ x, y }: Point) => turned({ x, y: -y }, angle)
  const margin = marginOf(input, labels.length > 0)
  const shore = look.picture ? 0 : 0.2
  const extent = (axis: 'x' | 'y') => {
    const around = (points: readonly Point[], by: number) =>
      points.flatMap((point) => [turn(point)[axis] - by, turn(point)[axis] + by])
    const all = [
      ...spaces.flatMap((space) =>
        around(space.outline ?? [space], space.outline ? shore : margin),
      ),
      ...around(labels, shape.kind === 'hex' ? 0.28 : 0.17),
      ...around(frame, 0),
    ]
    return all.length > 0
      ? [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))]
      : []
  }
  const [[left = 0, right = 1], [top = 0, bottom = 1]] = [extent('x'), extent('y')]
  const [width, height] = [right - left, bottom - top]
  const place = (point: Point) => ({ x: turn(point).x - left, y: turn(point).y - top })
  // Hexes interlock, so the boxes that take taps are a little smaller.
  const side = shape.kind === 'hex' ? 0.93 : 1
  const cells = spaces.map((space) => ({
    id: space.id,
    ...place(space),
    width: space.outline ? REGION : side,
    height: space.outline ? REGION : side,
    isDark: Math.round(space.x + space.y) % 2 === 0,
    ...(space.outline && { outline: space.outline.map(place) }),
  }))
  const byId = new Map(cells.map((cell) => [cell.id, cell]))
  const [from = { x: 0, y: 0 }, to = { x: width, y: height }] = frame.map(place)
  return {
    kind: shape.kind,
    angle,
    width,
    height,
    picture: {
      ...moved(from, moved(to, from, -1), 0.5),
      width: Math.abs(to.x - from.x),
      height: Math.abs(to.y - from.y),
    },
    origin: place({ x: 0, y: 0 }),
    spaces: [...cells, ...bordersOf(input, cells, place)],
    labels: labels.map((label) => ({ text: label.text, ...place(label) })),
    corners: corners.map(turn),
    sides: sides.map(({ seat, line }) => ({ seat, line: line.map(place) })),
    links: linksOf(input, spaces).flatMap(([from, to]) => {
      const [start, end] = [byId.get(from), byId.get(to)]
      // Regions that share a border need no line between them.
      const isShown = !(start?.outline && end?.outline && touch(start.outline, end.outline, 0.08))
      return start && end && isShown ? [[start, end] as const] : []
    }),
  }
}

/** From the middle of an outer space to the edge of the drawing. */
function marginOf({ shape }: LayoutInput, hasLabels: boolean): number {
  // There is room for what lies off the coast.
  if (shape.corners || shape.edges) return 1.08
  if (shape.kind === 'square' && hasLabels) return 0.86
  return shape.kind === 'graph' ? 0.95 : shape.kind === 'hex' ? 0.8 : 0.62
}

function graphScale(points: readonly Point[]): number {
  const gaps = points.flatMap((a) => points.map((b) => apart(a, b)))
  const nearest = gaps.reduce((least, gap) => (gap > 0 && gap < least ? gap : least), Infinity)
  return Number.isFinite(nearest) ? GRAPH_GAP / nearest : 1
}

function cellsOf({ shape, zoneIds, box }: LayoutInput, scale: number): Space[] {
  const ids = isEndless(shape)
    ? zoneIds.filter((id) => !parseBorder(id))
    : Object.keys(shape.spaces)
  const spaces = ids.flatMap((id) => {
    const [point, outline] = [pointIn(shape, id), own(shape.outlines ?? {}, id)]
    return point ? { id, ...point, ...(outline && { outline }) } : []
  })
  if (shape.kind !== 'track') return spread(spaces, scale)
  if (spaces.some(({ y }) => y !== 0)) return spread(spaces, 1.15)
  // A long row winds to and fro, to fill the box.
  const columns = Math.ceil(Math.sqrt((spaces.length * box.width) / box.height))
  const winding = spaces.map(({ id }, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns]
    return { id, x: row % 2 === 0 ? along : columns - 1 - along, y: row }
  })
  return spread(winding, 1.15)
}

function spread(spaces: readonly Space[], by: number): Space[] {
  const scaled = ({ x, y }: Point) => ({ x: x * by, y: y * by })
  return spaces.map((space) => ({
    id: space.id,
    ...scaled(space),
    ...(space.outline && { outline: space.outline.map(scaled) }),
  }))
}

/** A grid's edges, and then its corners, which are drawn over them. */
function bordersOf(
  { shape, zoneIds }: LayoutInput,
  cells: readonly PlacedSpace[],
  place: (point: Point) => Point,
): PlacedSpace[] {
  if (!shape.corners && !shape.edges) return []
  const ids = isEndless(shape) ? zoneIds : Object.keys({ ...shape.edges, ...shape.corners })
  const [side, cellsAtCorner] = shape.kind === 'hex' ? [1 / Math.sqrt(3), 3] : [1, 4]
  const borders = ids.flatMap((id): PlacedSpace[] => {
    const [sort, point] = [parseBorder(id)?.sort, pointIn(shape, id)]
    if (!sort || !point) return []
    const middle = place(point)
    const near = cells.filter((cell) => apart(cell, middle) < 0.75)
    const [first = middle] = near
    const half = turned(moved(middle, first, -1), 90)
    const out = near.reduce((sum, cell) => moved(sum, moved(middle, cell, -1)), { x: 0, y: 0 })
    const isCoast = !isEndless(shape) && near.length < (sort === 'edge' ? 2 : cellsAtCorner)
    const length = Math.hypot(out.x, out.y)
    return [
      {
        id,
        ...middle,
        width: 0.28,
        height: 0.28,
        sort,
        cells: near.map((cell) => cell.id),
        ...(sort === 'edge' && { ends: [moved(middle, half, -side), moved(middle, half, side)] }),
        ...(isCoast && { outward: { x: out.x / length, y: out.y / length } }),
      },
    ]
  })
  return borders.sort((a, b) => Number(a.sort === 'corner') - Number(b.sort === 'corner'))
}

function linksOf(
  { shape, look }: LayoutInput,
  spaces: readonly Space[],
): NonNullable<BoardShape['links']> {
  const pair = (from: Space, to: Space | undefined) => (to ? [[from.id, to.id] as const] : [])
  if (shape.kind === 'track') {
    const isLoop = Object.values(shape.spaces).some(({ y }) => y !== 0)
    return spaces.flatMap((from, at) =>
      pair(from, spaces[isLoop ? (at + 1) % spaces.length : at + 1]),
    )
  }
  if (shape.links || look.style !== 'lines') return shape.links ?? []
  return spaces.flatMap((from, at) =>
    spaces
      .slice(at + 1)
      .flatMap((to) => (Math.hypot(from.x - to.x, from.y - to.y) < 1.01 ? pair(from, to) : [])),
  )
}

/** A grid's letters stand before each column, and its numbers before each row, as its player sees it. */
function labelsOf(
  { shape, look, isTurned }: LayoutInput,
  spaces: readonly Space[],
): BoardLayout['labels'] {
  if (!look.coordinates || !isGrid(shape)) return []
  const gap = (shape.kind === 'hex' ? 1.02 : 0.68) * (isTurned ? 1 : -1)
  const column = shape.kind === 'hex' ? { x: 0.5, y: HEX_ROW } : { x: 0, y: 1 }
  const labels = new Map<string, Point>()
  for (const { id, x, y } of isTurned ? spaces : spaces.toReversed()) {
    const [, letters, number] = /^([a-z]+)(\d+)$/.exec(id.slice(shape.prefix.length)) ?? []
    if (letters) labels.set(letters, { x: x + gap * column.x, y: y + gap * column.y })
    if (number) labels.set(number, { x: x + gap, y })
  }
  return [...labels].map(([text, point]) => ({ text, ...point }))
}

/** Each edge that no other space shares. It is the first seat's if it leads out past the first or last row. */
function sidesOf(spaces: readonly Space[], corners: readonly Point[]): BoardLayout['sides'] {
  const key = (x: number, y: number) => `${Math.round(x * 2)} ${Math.round(y * 2)}`
  const taken = new Set(spaces.map(({ x, y }) => key(x, y)))
  const rows = spaces.map(({ y }) => y)
  const [south, north] = [Math.min(...rows) - 0.1, Math.max(...rows) + 0.1]
  return spaces.flatMap(({ x, y }) =>
    corners.flatMap((from, at) => {
      const to = corners[(at + 1) % corners.length] ?? from
      const beyond = { x: x + from.x + to.x, y: y + from.y + to.y }
      if (taken.has(key(beyond.x, beyond.y))) return []
      const line = [from, to].map((corner) => ({ x: x + corner.x, y: y + corner.y }))
      return { seat: beyond.y < south || beyond.y > north ? 0 : 1, line }
    }),
  )
}

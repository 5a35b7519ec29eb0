// Where the pieces on a space are drawn.
import type { Point } from '../../../engine/board/board.ts'
import type { ZoneView } from '../../../engine/knowledge/view.ts'
import type { Card } from '../../../engine/state/card.ts'
import { grouped } from '../moves/grouped.ts'
import type { Scene } from '../scene.ts'
import { moved, turned } from './geometry.ts'
import type { PlacedSpace } from './layout.ts'
import { type Cells, degreesOf, hasSpot, lookOfPiece, spotOn } from './spots.ts'

/** A piece, by its middle. */
export interface PlacedPiece extends Point {
  readonly key: string
  readonly spaceId: string
  /** There is none if the piece is hidden. */
  readonly card: Card | undefined
  readonly size: number
  /** How many pieces it stands for. It is written on the piece if that is more than 1. */
  readonly count: number
  /** A tile lies under the others, a road lies along its edge, and a token is nobody's and round. */
  readonly form: 'figure' | 'tile' | 'road' | 'token'
  /** Degrees clockwise. */
  readonly angle: number
  /** It lies off the coast, and belongs to these points. */
  readonly moorings?: readonly Point[]
}

/** The most pieces of a line that are drawn apart. */
const LONGEST_LINE = 5
/** In cells. */
const [ON_SPOT, ON_CORNER] = [0.4, 0.44]
const LEVEL: Cells = { kind: 'square', angle: 0 }

/** A zone's pieces, bottom first, with a gap for each that is hidden. */
export function piecesIn(zone: ZoneView | undefined): (Card | undefined)[] {
  const seen = new Map(zone?.cards.map((card, at) => [zone.positions?.[at] ?? at, card]))
  return Array.from({ length: zone?.count ?? 0 }, (_, index) => seen.get(index))
}

/** Places a space's pieces, bottom first. */
export function placePieces(
  space: PlacedSpace,
  pieces: readonly (Card | undefined)[],
  table: Scene['table'] = {},
  cells: Cells = LEVEL,
): PlacedPiece[] {
  const all = pieces.map(
    (card, index): PlacedPiece => ({
      key: card?.id ?? `${index}@${space.id}`,
      spaceId: space.id,
      card,
      x: space.x,
      y: space.y,
      size: Math.min(space.width, space.height),
      count: 1,
      form: card?.ownerId === undefined && !lookOfPiece(table, card).path ? 'token' : 'figure',
      angle: card?.turn === undefined ? 0 : cells.angle + degreesOf(cells, card),
    }),
  )
  if (space.grows) return inLine(space, space.grows, all)
  return space.sort ? onBorder(space, all) : onCell(space, all, table, cells)
}

/** The top tile among a cell's pieces, if it has one. */
export function tileAmong(table: Scene['table'], cards: readonly Card[]): Card | undefined {
  return cards.findLast((_, at) => isTile(table, cards, at))
}

/** Where its look does not say, a tile is nobody's, and is the lowest piece or lies on its like. */
function isTile(table: Scene['table'], cards: readonly (Card | undefined)[], at: number): boolean {
  const [card, lowest] = [cards[at], cards[0]]
  const { tile, path } = lookOfPiece(table, card)
  if (tile !== undefined) return tile
  if (path || card?.ownerId !== undefined || card?.spot !== undefined) return false
  return card?.type === lowest?.type || card?.turn !== undefined
}

function inLine(
  { y, height }: PlacedSpace,
  grows: number,
  all: readonly PlacedPiece[],
): PlacedPiece[] {
  const step = Math.min(0.92, (height - 1.2) / (LONGEST_LINE - 1))
  return all.map((piece, index) => ({
    ...piece,
    y: y + grows * (0.5 - height / 2 + step * Math.min(index, LONGEST_LINE - 1)),
    count: index === all.length - 1 && all.length > LONGEST_LINE ? all.length : 1,
  }))
}

function onCell(
  space: PlacedSpace,
  all: readonly PlacedPiece[],
  table: Scene['table'],
  cells: Cells,
): PlacedPiece[] {
  const cards = all.map(({ card }) => card)
  const tiles = all.filter((_, at) => isTile(table, cards, at))
  const ground = tiles.slice(-1).map((top): PlacedPiece => {
    const angle = cells.angle + degreesOf(cells, top.card)
    return { ...top, form: 'tile', angle, count: tiles.length }
  })
  const tile = { card: ground[0]?.card, look: lookOfPiece(table, ground[0]?.card) }
  const spotOf = ({ card }: PlacedPiece) =>
    card?.spot !== undefined && hasSpot(tile.look, card.spot) ? card.spot : undefined
  const bySpot = grouped(inHeaps(all.filter((piece) => !tiles.includes(piece))), spotOf)
  const isWrittenOn = !tile.look.art || tile.look.label || tile.card?.rank !== undefined
  const isMiddleTaken = bySpot.has('centre') || (tile.card !== undefined && isWrittenOn)
  const standing = [...bySpot].flatMap(([spot, heaps]) => {
    if (spot !== undefined) return inRing(heaps, spotOn(cells, space, tile, spot), ON_SPOT)
    const size = heaps[0]?.size ?? 1
    if (heaps.length > 1) return inRing(heaps, space, size, isMiddleTaken ? 0.32 : undefined)
    if (isMiddleTaken) return inRing(heaps, moved(space, { x: -0.27, y: -0.06 }), 0.46)
    return inRing(heaps, space, ground.length + bySpot.size > 1 ? 0.6 * size : size)
  })
  return [...ground, ...standing]
}

function onBorder(space: PlacedSpace, all: readonly PlacedPiece[]): PlacedPiece[] {
  const { sort, ends, outward } = space
  const heaps = inHeaps(all)
  const tokens = heaps.filter(({ form }) => form === 'token')
  const figures = heaps.filter(({ form }) => form !== 'token')
  const offshore = outward
    ? inRing(tokens, moved(space, outward, ends ? 0.35 : 0.3), ON_SPOT).map((token) => ({
        ...token,
        moorings: ends ?? [space],
      }))
    : []
  if (sort === 'corner' || !ends)
    return [...offshore, ...inRing(outward ? figures : heaps, space, ON_CORNER)]
  const way = moved(ends[1], ends[0], -1)
  // Whichever way it runs, a road's top stays uppermost.
  const angle = (Math.atan(way.y / way.x) * 180) / Math.PI
  const roads = figures.map(
    (road, at): PlacedPiece => ({
      ...road,
      ...moved(space, turned({ x: 0, y: 0.16 }, angle), at - (figures.length - 1) / 2),
      form: 'road',
      size: Math.hypot(way.x, way.y),
      angle,
    }),
  )
  return [...roads, ...(outward ? offshore : inRing(tokens, space, 0.32))]
}

/** Pieces that look alike make a heap, which shows its top and its count. */
function inHeaps(all: readonly PlacedPiece[]): PlacedPiece[] {
  const heaps = grouped(all, ({ card }) => JSON.stringify({ ...card, id: undefined }))
  return [...heaps.values()].flatMap((heap) =>
    heap.slice(-1).map((top) => ({ ...top, count: heap.length })),
  )
}

/** Heaps share the room round a point. One alone has it all. */
function inRing(
  heaps: readonly PlacedPiece[],
  middle: Point,
  room: number,
  away = room * (heaps.length > 4 ? 0.32 : 0.24),
): PlacedPiece[] {
  const share = [1, 0.6, 0.48, 0.48][heaps.length - 1] ?? Math.min(0.4, 2.2 / heaps.length)
  return heaps.map((heap, index) => ({
    ...heap,
    ...moved(
      middle,
      turned({ x: 1, y: 0 }, 225 + (360 * index) / heaps.length),
      heaps.length > 1 ? away : 0,
    ),
    size: room * share,
  }))
}

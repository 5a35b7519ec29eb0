// Tiles, and the named places on them.
import type { Point } from '../../../engine/board/board.ts'
import { COMMON_SPOTS } from '../../../engine/board/spot-names.ts'
import type { CardLook } from '../../../engine/rules/table.ts'
import type { Card } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import type { Scene } from '../scene.ts'
import { moved, turned } from './geometry.ts'
import type { BoardLayout } from './layout.ts'

/** Degrees clockwise from the north, on a square and on a hex. */
const BEARINGS: Readonly<Record<string, readonly [square: number, hex: number]>> = {
  north: [0, 0],
  'north-east': [45, 30],
  east: [90, 90],
  'south-east': [135, 150],
  south: [180, 180],
  'south-west': [225, 210],
  west: [270, 270],
  'north-west': [315, 330],
}

/** How the cells of a board lie. */
export type Cells = Pick<BoardLayout, 'kind' | 'angle'>

/** What a game's table says of a piece. */
export function lookOfPiece(table: Scene['table'], card: Card | undefined): CardLook {
  return card
    ? { ...own(table.suits ?? {}, card.suit ?? ''), ...own(table.cards ?? {}, card.type) }
    : {}
}

/** The side of a tile's box, in cells. A hex is measured from point to point. */
export function tileSizeOf({ kind }: Cells): number {
  return kind === 'hex' ? 2 / Math.sqrt(3) : 1
}

/** How many degrees a piece is turned on its board. */
export function degreesOf({ kind }: Cells, card: Card | undefined): number {
  return (card?.turn ?? 0) * (kind === 'hex' ? 60 : 90)
}

/** Whether a tile with this look has a spot of this name. */
export function hasSpot({ spots = {} }: CardLook, name: string): boolean {
  return Object.hasOwn(spots, name) || COMMON_SPOTS.includes(name)
}

/** Where a spot is drawn, on a tile whose middle is given. A name that it lacks is at the middle. */
export function spotOn(
  cells: Cells,
  middle: Point,
  tile: { readonly card: Card | undefined; readonly look: CardLook },
  name: string,
): Point {
  const given = own(tile.look.spots ?? {}, name)
  const angle = cells.angle + degreesOf(cells, tile.card)
  if (given) {
    const step = turned({ x: given[0] - 50, y: given[1] - 50 }, angle)
    return moved(middle, step, tileSizeOf(cells) / 100)
  }
  const bearing = own(BEARINGS, name)?.[cells.kind === 'hex' ? 1 : 0]
  if (bearing === undefined) return { x: middle.x, y: middle.y }
  return moved(middle, turned({ x: 0, y: -1 }, angle + bearing), bearing % 90 === 45 ? 0.43 : 0.31)
}

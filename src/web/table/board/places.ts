// Where the rules put a space, from a board's shape and the space's name. `y` grows to the north.
import type { Point } from '../../../engine/board/board.ts'
import type { BoardShape } from '../../../engine/board/board-look.ts'
import { parseBorder } from '../../../engine/board/border-names.ts'
import { CELL, HEXES, squares, type Tiling } from '../../../engine/board/tilings.ts'
import { own } from '../../../engine/utils/json.ts'

const SQUARES = squares()

/** Where a space is. There is nothing if it is not one of this board's. */
export function pointIn(shape: BoardShape, id: string): Point | undefined {
  const { kind, spaces, prefix, corners = {}, edges = {} } = shape
  const known = own(spaces, id) ?? own(corners, id) ?? own(edges, id)
  if (known || !id.includes(',') || !isEndless(shape)) return known
  const border = parseBorder(id)
  const name = border?.cell ?? id
  const cell = name.startsWith(prefix) && /^(-?\d+),(-?\d+)$/.exec(name.slice(prefix.length))
  if (!cell || (border && !shape[`${border.sort}s`])) return undefined
  const tiling: Tiling = kind === 'hex' ? HEXES : SQUARES
  const [across = 0, up = 0] = !border
    ? []
    : border.sort === 'corner'
      ? (own(tiling.corners, border.direction) ?? [])
      : (own(tiling.steps, border.direction) ?? []).map((sixths) => sixths / 2)
  return tiling.point([Number(cell[1]) * CELL + across, Number(cell[2]) * CELL + up])
}

/** Whether an id is that of a space on any of a game's boards. */
export function isSpaceOf(boards: Readonly<Record<string, BoardShape>>, id: string): boolean {
  return Object.values(boards).some((shape) => pointIn(shape, id) !== undefined)
}

/** Whether a board has no edge, so that its spaces are only those that have zones. */
export function isEndless({ spaces }: BoardShape): boolean {
  return Object.keys(spaces).length === 0
}

/** Whether a board is of squares or of hexes. */
export function isGrid({ kind }: BoardShape): boolean {
  return kind === 'square' || kind === 'hex'
}

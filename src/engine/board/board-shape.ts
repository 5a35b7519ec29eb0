import type { Board, Point } from './board.ts'

/** A board as JSON, for a client to draw. */
export interface BoardShape {
  readonly kind: Board['kind']
  /** Where each space is. A grid with no edge has none: its spaces are named `prefix`, column, comma, row. */
  readonly spaces: Readonly<Record<string, Point>>
  readonly prefix: string
  /** Of a graph, each pair of neighbours. */
  readonly links?: readonly (readonly [string, string])[]
}

/** Describes a board. */
export function shapeOf(board: Board): BoardShape {
  const { kind, spaces, prefix } = board
  const shape = {
    kind,
    prefix,
    spaces: Object.fromEntries(spaces.map((space) => [space, board.pointOf(space)])),
  }
  if (kind !== 'graph') return shape
  const links = spaces.flatMap((from) =>
    board.neighbours(from).flatMap((to) => (from < to ? [[from, to] as const] : [])),
  )
  return { ...shape, links }
}

import type { Board, Point } from './board.ts'
import { Grid } from './grids.ts'

/**
 * How a board is drawn.
 *
 * A piece with no `path`, `art` or `icon` shows its rank or the start of its name, or is a plain
 * disc if there is only one type. Identical pieces make a heap with a count.
 */
export interface BoardLook {
  /** By default each space is a plain cell. `lines` is a board of Go's, and `points` a track of backgammon's. */
  readonly style?: 'cells' | 'checkered' | 'lines' | 'points'
  /** The board is turned round for the second seat. */
  readonly facesPlayer?: boolean
  /**
   * Writes letters and numbers along a grid, or numbers along the points. Other tracks and graphs
   * name each space, unless this is `false`.
   */
  readonly coordinates?: boolean
  /** On a grid, the first seat's colour runs along the south and north, and the second's along the west and east. */
  readonly sides?: boolean
  /** A picture beneath the spaces: the text of an SVG file, or the address of an image on the same site. */
  readonly picture?: string
  /** What the picture covers, in the units of a graph's `points`. By default it covers the whole board. */
  readonly pictureBox?: readonly [west: number, south: number, east: number, north: number]
  /** A variable that names a space, or lists several, to be marked in red, such as a king's in check. */
  readonly alert?: string
  /** A variable with a number, or with dice. Each space that holds a piece of that rank, or of their sum, is marked. */
  readonly rolled?: string
  /** A variable that lists `Callout`s, such as what has just scored. */
  readonly callouts?: string
  /** Zones that lie large beside the board, such as the tile to be laid. One whose cards are hidden is a count. */
  readonly beside?: readonly string[]
  /** With `points`, the way that the first seat's pieces go, and the second's do not. Each player sees an arrow. */
  readonly direction?: 'forward' | 'back'
  /** With a `bar`, the variables that hold the number on a doubling cube, and the player who has it. */
  readonly cube?: { readonly value: string; readonly holder: string }
  /** With `points`, the players' zones that lie on the bar and in the tray, by the part of the id before the colon. */
  readonly bar?: string
  readonly tray?: string
}

/** Spaces with a line round them, in a player's colour. The label is written by the first. */
export interface Callout {
  readonly spaces: readonly string[]
  readonly label?: string
  readonly playerId?: string
}

/** A board as JSON, for a client to draw. */
export interface BoardShape {
  readonly kind: Board['kind']
  /** Where each space is. A grid with no edge has none: its spaces are named `prefix`, column, comma, row. */
  readonly spaces: Readonly<Record<string, Point>>
  readonly prefix: string
  /** Of a graph, each pair of neighbours. */
  readonly links?: readonly (readonly [string, string])[]
  /** Of a graph, the border of each space that has one. */
  readonly outlines?: Readonly<Record<string, readonly Point[]>>
  /** Of a grid whose corners are spaces, where each is. If it has no edge, this is empty. */
  readonly corners?: Readonly<Record<string, Point>>
  /** Of a grid whose edges are spaces, the middle of each. If it has no edge, this is empty. */
  readonly edges?: Readonly<Record<string, Point>>
}

/** Describes a board. */
export function shapeOf(board: Board): BoardShape {
  const { kind, spaces, prefix } = board
  const pointsOf = (some: readonly string[]) =>
    Object.fromEntries(some.map((space) => [space, board.pointOf(space)]))
  const shape = { kind, prefix, spaces: pointsOf(spaces) }
  if (board instanceof Grid) {
    return {
      ...shape,
      ...(board.sorts.includes('corner') && { corners: pointsOf(board.corners) }),
      ...(board.sorts.includes('edge') && { edges: pointsOf(board.edges) }),
    }
  }
  if (kind !== 'graph') return shape
  const links = spaces.flatMap((from) =>
    board.neighbours(from).flatMap((to) => (from < to ? [[from, to] as const] : [])),
  )
  const outlines = spaces.flatMap((space) => {
    const outline = board.outlineOf(space)
    return outline ? [[space, outline] as const] : []
  })
  return { ...shape, links, ...(outlines.length > 0 && { outlines: Object.fromEntries(outlines) }) }
}

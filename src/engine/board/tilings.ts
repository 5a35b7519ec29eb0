// The geometry of squares and hexes. Places are counted in sixths of a cell, along its columns and
// rows, so that every corner and every edge's middle is a pair of whole numbers.
import type { Point } from './board.ts'

/** A place or a step, in sixths of a cell. */
export type Sixths = readonly [across: number, up: number]

/** A cell's width, in sixths. */
export const CELL = 6

const SQUARE_SIDES = { north: [0, 6], east: [6, 0], south: [0, -6], west: [-6, 0] } as const
const SQUARE_STEPS = {
  ...SQUARE_SIDES,
  'north-east': [6, 6],
  'south-east': [6, -6],
  'south-west': [-6, -6],
  'north-west': [-6, 6],
} as const

/** Each row lies half a space further east than the one below it. */
const HEX_STEPS = {
  'north-east': [0, 6],
  east: [6, 0],
  'south-east': [6, -6],
  'south-west': [0, -6],
  west: [-6, 0],
  'north-west': [-6, 6],
} as const

/** One of the eight directions on a square grid. */
export type SquareDirection = keyof typeof SQUARE_STEPS

/** One of the four directions in which a square has a side. */
export type SquareSide = keyof typeof SQUARE_SIDES

/** One of the six directions on a hex grid. */
export type HexDirection = keyof typeof HEX_STEPS

/** How cells of one shape fit together. */
export interface Tiling<Direction extends string = string, Side extends Direction = Direction> {
  readonly kind: 'square' | 'hex'
  readonly steps: Readonly<Record<Direction, Sixths>>
  /** The directions in rings, each clockwise. A turn is one step round a ring. The first is the sides. */
  readonly rings: readonly [readonly Side[], ...(readonly Direction[])[]]
  /** The steps to a cell's neighbours. */
  readonly touching: readonly Sixths[]
  /** From a cell's middle to its corners, clockwise. Side `n` lies between corners `n` and `n + 1`. */
  readonly corners: Readonly<Record<string, Sixths>>
  point(place: Sixths): Point
  /** The fewest steps between two cells that are so many columns and rows apart. */
  cellDistance(columns: number, rows: number): number
  /** The fewest edges between two corners. */
  cornerDistance(from: Sixths, to: Sixths): number
}

/** Squares. With `diagonals`, those that touch at a corner are neighbours. */
export function squares(diagonals = false): Tiling<SquareDirection, SquareSide> {
  return {
    kind: 'square',
    steps: SQUARE_STEPS,
    rings: [
      ['north', 'east', 'south', 'west'],
      ['north-east', 'south-east', 'south-west', 'north-west'],
    ],
    touching: Object.values(diagonals ? SQUARE_STEPS : SQUARE_SIDES),
    corners: {
      'north-west': [-3, 3],
      'north-east': [3, 3],
      'south-east': [3, -3],
      'south-west': [-3, -3],
    },
    point: ([across, up]) => ({ x: across / CELL, y: up / CELL }),
    cellDistance: (x, y) =>
      diagonals ? Math.max(Math.abs(x), Math.abs(y)) : Math.abs(x) + Math.abs(y),
    cornerDistance: ([x1, y1], [x2, y2]) => (Math.abs(x2 - x1) + Math.abs(y2 - y1)) / CELL,
  }
}

/** Hexes, with a corner at the top. */
export const HEXES: Tiling<HexDirection> = {
  kind: 'hex',
  steps: HEX_STEPS,
  rings: [['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west']],
  touching: Object.values(HEX_STEPS),
  corners: {
    north: [-2, 4],
    'north-east': [2, 2],
    'south-east': [4, -2],
    south: [2, -4],
    'south-west': [-2, -2],
    'north-west': [-4, 2],
  },
  point: ([across, up]) => ({ x: (across + up / 2) / CELL, y: ((up / CELL) * Math.sqrt(3)) / 2 }),
  cellDistance: (x, y) => Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y)),
  cornerDistance([x1, y1], [x2, y2]) {
    // Three sets of lines run through the cells' middles, and each edge crosses one line.
    const crossed = (a: number, b: number) => Math.abs(Math.floor(a / CELL) - Math.floor(b / CELL))
    return crossed(x1, x2) + crossed(y1, y2) + crossed(x1 + y1, x2 + y2)
  },
}

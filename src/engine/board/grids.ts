// Square and hex grids. With edges their spaces are named as in chess; without, as 'column,row'.
import { Board, type BoardSettings, checkSize, type Layout, type Point } from './board.ts'

type Cell = readonly [column: number, row: number]

const SQUARE_STEPS = {
  north: [0, 1],
  east: [1, 0],
  south: [0, -1],
  west: [-1, 0],
  'north-east': [1, 1],
  'south-east': [1, -1],
  'south-west': [-1, -1],
  'north-west': [-1, 1],
} as const

/** Each row lies half a space further east than the one below it. */
const HEX_STEPS = {
  'north-east': [0, 1],
  east: [1, 0],
  'south-east': [1, -1],
  'south-west': [0, -1],
  west: [-1, 0],
  'north-west': [-1, 1],
} as const

/** One of the eight directions on a square grid. */
export type SquareDirection = keyof typeof SQUARE_STEPS

/** One of the six directions on a hex grid. */
export type HexDirection = keyof typeof HEX_STEPS

/** The size of a grid. Without one it has no edge. */
export interface GridSettings extends BoardSettings {
  readonly columns?: number
  readonly rows?: number
}

/** A board of columns and rows, which are counted from 0. */
export class Grid<Direction extends string = string> extends Board<Direction> {
  readonly #cells: Cells

  constructor(cells: Cells, layout: Layout<Direction>, settings: BoardSettings) {
    super(layout, settings)
    this.#cells = cells
  }

  /** The space at a column and row, or `undefined` if that is off the board. */
  at(column: number, row: number): string | undefined {
    return this.#cells.at(column, row)
  }

  /** A space's column and row. It throws if there is no such space. */
  cellOf(space: string): { column: number; row: number } {
    this.pointOf(space)
    const [column = 0, row = 0] = this.#cells.of(space) ?? []
    return { column, row }
  }

  /** The space so many columns and rows away, as a knight jumps, unless that is off the board. */
  offset(space: string, columns: number, rows: number): string | undefined {
    const { column, row } = this.cellOf(space)
    return this.at(column + columns, row + rows)
  }
}

/**
 * Makes a board of squares, with `a1` in the south-west. Squares that touch at a corner are
 * neighbours only with `diagonals`.
 */
export function squareGrid(
  settings: GridSettings & { readonly diagonals?: boolean } = {},
): Grid<SquareDirection> {
  const { diagonals } = settings
  return gridOf(cellsFor(settings), settings, {
    kind: 'square',
    steps: SQUARE_STEPS,
    touching: Object.values(SQUARE_STEPS).slice(0, diagonals ? 8 : 4),
    point: ([x, y]) => ({ x, y }),
    length: (x, y) => (diagonals ? Math.max(Math.abs(x), Math.abs(y)) : Math.abs(x) + Math.abs(y)),
  })
}

/**
 * Makes a board of hexes: a rhombus of `columns` and `rows`, or a hexagon with `radius` rings round
 * its centre.
 */
export function hexGrid(
  settings: GridSettings & { readonly radius?: number } = {},
): Grid<HexDirection> {
  const length = (x: number, y: number) => Math.max(Math.abs(x), Math.abs(y), Math.abs(x + y))
  const { radius } = settings
  if (radius !== undefined) {
    checkSize('radius', radius)
    if (settings.columns !== undefined || settings.rows !== undefined)
      throw new RangeError('A hex grid has a radius, or columns and rows, but not both')
  }
  const cells =
    radius === undefined
      ? cellsFor(settings)
      : cellsFor(
          { ...settings, columns: 2 * radius + 1, rows: 2 * radius + 1 },
          (x, y) => length(x - radius, y - radius) <= radius,
        )
  return gridOf(cells, settings, {
    kind: 'hex',
    steps: HEX_STEPS,
    touching: Object.values(HEX_STEPS),
    point: ([column, row]) => ({ x: column + row / 2, y: (row * Math.sqrt(3)) / 2 }),
    length,
  })
}

/** How spaces are named. */
interface Cells {
  readonly spaces: readonly string[]
  at(column: number, row: number): string | undefined
  of(space: string): Cell | undefined
}

interface Tiling<Direction extends string> {
  readonly kind: 'square' | 'hex'
  readonly steps: Readonly<Record<Direction, Cell>>
  readonly touching: readonly Cell[]
  point(cell: Cell): Point
  length(columns: number, rows: number): number
}

function gridOf<Direction extends string>(
  cells: Cells,
  settings: BoardSettings,
  tiling: Tiling<Direction>,
): Grid<Direction> {
  const shifted = (space: string, [columns, rows]: Cell) => {
    const [column = 0, row = 0] = cells.of(space) ?? []
    return cells.at(column + columns, row + rows)
  }
  const layout: Layout<Direction> = {
    kind: tiling.kind,
    spaces: cells.spaces,
    pointOf(space) {
      const cell = cells.of(space)
      return cell && tiling.point(cell)
    },
    next(space, direction) {
      if (Object.hasOwn(tiling.steps, direction)) return shifted(space, tiling.steps[direction])
      throw new RangeError(
        `There is no direction '${direction}'; there are ${Object.keys(tiling.steps).join(', ')}`,
      )
    },
    neighbours: (space) =>
      tiling.touching.map((step) => shifted(space, step)).filter((each) => each !== undefined),
    distance(from, to) {
      const [[x1 = 0, y1 = 0] = [], [x2 = 0, y2 = 0] = []] = [cells.of(from), cells.of(to)]
      return tiling.length(x2 - x1, y2 - y1)
    },
  }
  return new Grid(cells, layout, settings)
}

function cellsFor(
  { columns, rows, prefix = '' }: GridSettings,
  isOnBoard = (_column: number, _row: number) => true,
): Cells {
  if (columns === undefined && rows === undefined) return endlessCells(prefix)
  checkSize('columns', columns)
  checkSize('rows', rows)
  const byName = new Map<string, Cell>()
  const names = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      if (!isOnBoard(column, row)) return undefined
      const name = `${prefix}${lettersOf(column)}${row + 1}`
      byName.set(name, [column, row])
      return name
    }),
  )
  return {
    spaces: [...byName.keys()],
    at: (column, row) => names[row]?.[column],
    of: (space) => byName.get(space),
  }
}

function endlessCells(prefix: string): Cells {
  const at = (column: number, row: number) =>
    Number.isSafeInteger(column) && Number.isSafeInteger(row)
      ? `${prefix}${column},${row}`
      : undefined
  return {
    spaces: [],
    at,
    of(space) {
      const [column = Number.NaN, row = Number.NaN] = space
        .slice(prefix.length)
        .split(',')
        .map(Number)
      // Only one spelling, or a place could be taken twice.
      return at(column, row) === space ? [column, row] : undefined
    },
  }
}

/** a to z, and then aa. */
function lettersOf(column: number): string {
  return (
    (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) +
    String.fromCharCode(97 + (column % 26))
  )
}

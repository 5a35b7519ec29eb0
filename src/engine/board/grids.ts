// Square and hex grids. With a size their cells are named as in chess; without, as 'column,row'.
import { Board, type BoardSettings, checkSize } from './board.ts'
import { type CellNames, Lattice, type Site, type SpaceSort, unknownDirection } from './lattice.ts'
import {
  CELL,
  HEXES,
  type HexDirection,
  type SquareDirection,
  type SquareSide,
  squares,
  type Tiling,
} from './tilings.ts'

/** The size of a grid. Without one it has no edge. */
export interface GridSettings extends BoardSettings {
  readonly columns?: number
  readonly rows?: number
  /** The cells' corners are spaces too, with names such as `a1-north-east-corner`. */
  readonly corners?: boolean
  /** The cells' edges are spaces too, with names such as `a1-east-edge`. */
  readonly edges?: boolean
}

/** A board of columns and rows, which are counted from 0. Its `spaces` are its cells. */
export class Grid<
  Direction extends string = string,
  Side extends Direction = Direction,
> extends Board<Direction> {
  /** The directions in which a cell has a side, clockwise. `edgesOf` a cell are in the same order. */
  readonly sides: readonly Side[]
  /** Every corner, if the grid has a size and `corners`. */
  readonly corners: readonly string[]
  /** Every edge, if the grid has a size and `edges`. */
  readonly edges: readonly string[]
  /** The sorts of space that it has. */
  readonly sorts: readonly SpaceSort[]
  readonly #cells: CellNames
  readonly #tiling: Tiling<Direction, Side>
  readonly #lattice: Lattice

  constructor(cells: CellNames, tiling: Tiling<Direction, Side>, settings: GridSettings) {
    const lattice = new Lattice(cells, tiling)
    const has = { cell: true, corner: settings.corners, edge: settings.edges }
    super(
      {
        kind: tiling.kind,
        spaces: cells.all,
        pointOf(space) {
          const site = lattice.find(space)
          return site && (site.sort === 'cell' || has[site.sort]) ? site.point : undefined
        },
        next: (space, direction) => lattice.next(this.#site(space), direction),
        neighbours: (space) => {
          const site = this.#site(space)
          return lattice.touching(site, site.sort).slice()
        },
        distance: (from, to) => lattice.distance(this.#site(from), this.#site(to)),
      },
      settings,
    )
    this.#cells = cells
    this.#tiling = tiling
    this.#lattice = lattice
    this.sides = Object.freeze([...tiling.rings[0]])
    this.sorts = (['cell', 'corner', 'edge'] as const).filter((sort) => has[sort])
    const all = (sort: SpaceSort) =>
      has[sort] ? [...new Set(cells.all.flatMap((cell) => this.#touching(cell, sort)))] : []
    this.corners = Object.freeze(all('corner'))
    this.edges = Object.freeze(all('edge'))
  }

  /** The cell at a column and row, or `undefined` if that is off the board. */
  at(column: number, row: number): string | undefined {
    return this.#cells.at(column, row)
  }

  /** A cell's column and row. It throws if there is no such cell. */
  cellOf(space: string): { column: number; row: number } {
    const sort = this.sortOf(space)
    if (sort !== 'cell') throw new RangeError(`'${space}' is no cell, so it has no column or row`)
    const { place } = this.#site(space)
    return { column: place[0] / CELL, row: place[1] / CELL }
  }

  /** The cell so many columns and rows away, as a knight jumps, unless that is off the board. */
  offset(space: string, columns: number, rows: number): string | undefined {
    const { column, row } = this.cellOf(space)
    return this.at(column + columns, row + rows)
  }

  /** Whether a space is a cell, a corner or an edge. */
  sortOf(space: string): SpaceSort {
    this.pointOf(space)
    return this.#site(space).sort
  }

  /** The corners of a cell, clockwise, or the two ends of an edge. */
  cornersOf(cellOrEdge: string): readonly string[] {
    return this.#touching(cellOrEdge, 'corner')
  }

  /** The edges of a cell, in the order of `sides`, or those that meet at a corner. */
  edgesOf(cellOrCorner: string): readonly string[] {
    return this.#touching(cellOrCorner, 'edge')
  }

  /** The edge on one side of a cell. */
  edgeOf(cell: string, side: Side): string {
    this.cellOf(cell)
    const edge = this.edgesOf(cell)[this.sides.indexOf(side)]
    if (edge) return edge
    throw new RangeError(`A cell has no side '${side}'; it has ${this.sides.join(', ')}`)
  }

  /** The cells that touch a corner or an edge. An edge with only one is on the coast. */
  cellsOf(cornerOrEdge: string): readonly string[] {
    return this.#touching(cornerOrEdge, 'cell')
  }

  /** The edge that joins two corners, or parts two cells, if there is one. */
  edgeBetween(a: string, b: string): string | undefined {
    const [first, second] = [this.edgesOf(a), this.edgesOf(b)]
    if (this.sortOf(a) !== this.sortOf(b))
      throw new RangeError(`An edge is between two corners or two cells, not '${a}' and '${b}'`)
    return a === b ? undefined : first.find((edge) => second.includes(edge))
  }

  /** Where a tile's side faces after `turn` steps clockwise. A negative turn goes back. */
  turned(direction: Side, turn?: number): Side
  /** Where a direction points after `turn` steps clockwise. A step is one side of a cell. */
  turned(direction: Direction, turn?: number): Direction
  turned(direction: Direction, turn = 0): Direction {
    if (!Number.isInteger(turn)) throw new RangeError(`A turn must be a whole number, not ${turn}`)
    const rings: readonly (readonly Direction[])[] = this.#tiling.rings
    for (const ring of rings) {
      const index = ring.indexOf(direction)
      if (index >= 0) return ring.at((index + turn) % ring.length) ?? direction
    }
    throw unknownDirection(direction, this.#tiling)
  }

  /** The side of the next cell that this side touches. */
  opposite(direction: Side): Side
  /** The direction that leads back. */
  opposite(direction: Direction): Direction
  opposite(direction: Direction): Direction {
    return this.turned(direction, this.sides.length / 2)
  }

  #site(space: string): Site {
    const site = this.#lattice.find(space)
    if (!site) throw new RangeError(`'${space}' is not a space of this board`)
    return site
  }

  #touching(space: string, sort: SpaceSort): string[] {
    if (!this.sorts.includes(sort))
      throw new RangeError(`This grid has no ${sort}s: make it with ${sort}s: true`)
    if (this.sortOf(space) === sort)
      throw new RangeError(`'${space}' is itself one of the ${sort}s: use neighbours`)
    return this.#lattice.touching(this.#site(space), sort).slice()
  }
}

/**
 * Makes a board of squares, with `a1` in the south-west. Squares that touch at a corner are
 * neighbours only with `diagonals`.
 */
export function squareGrid(
  settings: GridSettings & { readonly diagonals?: boolean } = {},
): Grid<SquareDirection, SquareSide> {
  return new Grid(cellsFor(settings), squares(settings.diagonals), settings)
}

/**
 * Makes a board of hexes: a rhombus of `columns` and `rows`, or a hexagon with `radius` rings round
 * its centre.
 */
export function hexGrid(
  settings: GridSettings & { readonly radius?: number } = {},
): Grid<HexDirection> {
  const { radius } = settings
  if (radius === undefined) return new Grid(cellsFor(settings), HEXES, settings)
  checkSize('radius', radius)
  if (settings.columns !== undefined || settings.rows !== undefined)
    throw new RangeError('A hex grid has a radius, or columns and rows, but not both')
  const cells = cellsFor(
    { ...settings, columns: 2 * radius + 1, rows: 2 * radius + 1 },
    (x, y) => HEXES.cellDistance(x - radius, y - radius) <= radius,
  )
  return new Grid(cells, HEXES, settings)
}

/** The corners and edges that are spaces of a board and lie round this cell. Other spaces have none. */
export function borderOf(board: Board, space: string): string[] {
  if (!(board instanceof Grid) || board.sortOf(space) !== 'cell') return []
  return [
    ...(board.sorts.includes('corner') ? board.cornersOf(space) : []),
    ...(board.sorts.includes('edge') ? board.edgesOf(space) : []),
  ]
}

/** Whether a space is a cell, a corner or an edge. Every space of a track or a graph is a cell. */
export function sortOf(board: Board, space: string): SpaceSort {
  return board instanceof Grid ? board.sortOf(space) : 'cell'
}

function cellsFor(
  { columns, rows, prefix = '' }: GridSettings,
  isOnBoard = (_column: number, _row: number) => true,
): CellNames {
  if (columns === undefined && rows === undefined) return endlessCells(prefix)
  checkSize('columns', columns)
  checkSize('rows', rows)
  const byName = new Map<string, readonly [number, number]>()
  const names = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      if (!isOnBoard(column, row)) return undefined
      const name = `${prefix}${lettersOf(column)}${row + 1}`
      byName.set(name, [column, row])
      return name
    }),
  )
  return {
    all: [...byName.keys()],
    at: (column, row) => names[row]?.[column],
    of: (space) => byName.get(space),
  }
}

/** Beyond this, sixths of a cell could not be counted exactly. */
const FARTHEST = 2 ** 48

function endlessCells(prefix: string): CellNames {
  const isCount = (value: number) => Number.isInteger(value) && Math.abs(value) <= FARTHEST
  const at = (column: number, row: number) =>
    isCount(column) && isCount(row) ? `${prefix}${column},${row}` : undefined
  return {
    all: [],
    at,
    of(space) {
      const comma = space.indexOf(',', prefix.length)
      if (comma < 0) return undefined
      const column = Number(space.slice(prefix.length, comma))
      const row = Number(space.slice(comma + 1))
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

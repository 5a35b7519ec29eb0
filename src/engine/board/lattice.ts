// The cells, corners and edges of a grid: their names, and which touch which.
import type { Point } from './board.ts'
import { makeBorder, parseBorder } from './border-names.ts'
import { CELL, type Sixths, type Tiling } from './tilings.ts'

/** What a space of a grid is. */
export type SpaceSort = 'cell' | 'corner' | 'edge'

/** How a grid's cells are named. */
export interface CellNames {
  /** Row by row, from the south-west. A grid with no edge has none. */
  readonly all: readonly string[]
  at(column: number, row: number): string | undefined
  of(name: string): readonly [column: number, row: number] | undefined
}

/** A cell, a corner or an edge. It keeps its answers, since rules ask for the same few all the time. */
export interface Site {
  readonly name: string
  readonly sort: SpaceSort
  readonly place: Sixths
  readonly point: Point
  readonly touches: Record<SpaceSort, readonly string[] | undefined>
  readonly next: Map<string, string | undefined>
}

/** A grid with no edge forgets its sites when it knows this many, since players can name any. */
const MOST_SITES = 20_000

/** Finds the sites of a grid. A corner or an edge is named after the first cell that it touches. */
export class Lattice {
  readonly #cells: CellNames
  readonly #tiling: Tiling
  /** From a cell's middle to each of its corners and edges, by direction. */
  readonly #parts: Readonly<Record<'corner' | 'edge', ReadonlyMap<string, Sixths>>>
  readonly #sites = new Map<string, Site>()

  constructor(cells: CellNames, tiling: Tiling) {
    this.#cells = cells
    this.#tiling = tiling
    const halfway = ([across, up]: Sixths = [0, 0]): Sixths => [across / 2, up / 2]
    this.#parts = {
      corner: new Map(Object.entries(tiling.corners)),
      edge: new Map(tiling.rings[0].map((side) => [side, halfway(tiling.steps[side])])),
    }
  }

  /** The site with this name, if there is one. */
  find(name: string): Site | undefined {
    const known = this.#sites.get(name)
    if (known || typeof name !== 'string') return known
    const site = this.#parse(name)
    if (!site) return undefined
    if (this.#cells.all.length === 0 && this.#sites.size >= MOST_SITES) this.#sites.clear()
    this.#sites.set(name, site)
    return site
  }

  /** The site of the same sort one cell away, if there is one. */
  next(site: Site, direction: string): string | undefined {
    const known = site.next.get(direction)
    if (known !== undefined || site.next.has(direction)) return known
    const { steps } = this.#tiling
    const step = Object.hasOwn(steps, direction) ? steps[direction] : undefined
    if (!step) throw unknownDirection(direction, this.#tiling)
    const name = this.#nameAt(site.sort, sum(site.place, step))
    site.next.set(direction, name)
    return name
  }

  /** The sites of a sort that touch this one. Those of its own sort are its neighbours. */
  touching(site: Site, sort: SpaceSort): readonly string[] {
    site.touches[sort] ??= this.#placesBy(site.sort, site.place, sort).flatMap(
      (place) => this.#nameAt(sort, place) ?? [],
    )
    return site.touches[sort]
  }

  /** The fewest steps between neighbours. No steps lead from one sort to another. */
  distance(from: Site, to: Site): number {
    if (from.sort !== to.sort) return Number.POSITIVE_INFINITY
    const [a, b, tiling] = [from.place, to.place, this.#tiling]
    if (from.sort === 'cell') return tiling.cellDistance((b[0] - a[0]) / CELL, (b[1] - a[1]) / CELL)
    if (from.sort === 'corner' || from.name === to.name) return tiling.cornerDistance(a, b)
    const ends = this.#placesBy('edge', b, 'corner')
    const ways = this.#placesBy('edge', a, 'corner').flatMap((start) =>
      ends.map((end) => tiling.cornerDistance(start, end)),
    )
    return 1 + Math.min(...ways)
  }

  #parse(name: string): Site | undefined {
    const border = parseBorder(name)
    const cell = this.#cells.of(border?.cell ?? name)
    const sort = border?.sort ?? 'cell'
    const offset = border ? this.#parts[border.sort].get(border.direction) : ([0, 0] as const)
    if (!cell || !offset) return undefined
    const place = sum([cell[0] * CELL, cell[1] * CELL], offset)
    // Only one spelling, or a place could be taken twice.
    if (this.#nameAt(sort, place) !== name) return undefined
    const touches = { cell: undefined, corner: undefined, edge: undefined }
    const point = Object.freeze(this.#tiling.point(place))
    return { name, sort, place, point, touches, next: new Map() }
  }

  #nameAt(sort: SpaceSort, place: Sixths): string | undefined {
    if (sort === 'cell') return this.#cells.at(place[0] / CELL, place[1] / CELL)
    for (const cell of this.#cellsBy(sort, place)) {
      const name = this.#nameAt('cell', cell.place)
      if (name !== undefined) return makeBorder({ cell: name, direction: cell.direction, sort })
    }
    return undefined
  }

  /** The cells round a corner or an edge, on the board or not, row by row, and where it lies from each. */
  #cellsBy(sort: 'corner' | 'edge', [across, up]: Sixths): { place: Sixths; direction: string }[] {
    return [...this.#parts[sort]]
      .map(([direction, [x, y]]) => ({ direction, place: [across - x, up - y] as const }))
      .filter(({ place }) => place[0] % CELL === 0 && place[1] % CELL === 0)
      .sort((a, b) => a.place[1] - b.place[1] || a.place[0] - b.place[0])
  }

  /** The places of one sort that touch a place, on the board or not. */
  #placesBy(own: SpaceSort, place: Sixths, sort: SpaceSort): Sixths[] {
    if (own === 'cell') {
      const steps = sort === 'cell' ? this.#tiling.touching : [...this.#parts[sort].values()]
      return steps.map((step) => sum(place, step))
    }
    const cells = this.#cellsBy(own, place).map((cell) => cell.place)
    if (sort === 'cell') return cells
    if (sort === own) {
      const other = own === 'edge' ? 'corner' : 'edge'
      // Two corners are neighbours along an edge, if that is on the board, and two edges at a corner.
      return this.#placesBy(own, place, other)
        .filter((between) => this.#nameAt(other, between) !== undefined)
        .flatMap((between) => this.#placesBy(other, between, own))
        .filter((each) => !isSame(each, place))
    }
    const found = cells.flatMap((cell) => {
      const others = this.#placesBy('cell', cell, sort)
      const index = this.#placesBy('cell', cell, own).findIndex((each) => isSame(each, place))
      const second = (index + (own === 'edge' ? 1 : others.length - 1)) % others.length
      return others.filter((_, at) => at === index || at === second)
    })
    return found.filter((each, at) => found.findIndex((other) => isSame(each, other)) === at)
  }
}

/** The error for a direction that a grid does not have. */
export function unknownDirection(direction: string, { steps }: Tiling): RangeError {
  const known = Object.keys(steps).join(', ')
  return new RangeError(`There is no direction '${direction}'; there are ${known}`)
}

function sum(a: Sixths, b: Sixths): Sixths {
  return [a[0] + b[0], a[1] + b[1]]
}

function isSame(a: Sixths, b: Sixths): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

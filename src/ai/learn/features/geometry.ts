// A game's boards, in the form that features need.
import { Grid } from '../../../engine/board/grids.ts'
import type { Board, GameDefinition } from '../../../engine/index.ts'
import { combine, hashOf } from '../hash.ts'

const ANYWHERE = hashOf('anywhere')

/** A space of a board. */
export interface Site {
  readonly id: string
  /** Its number among all the sites that have been met. */
  readonly index: number
  readonly board: Board
  /** Its feature, for the first seat and for the second. A board that faces each player is turned for the second. */
  readonly hashes: readonly [number, number]
  /** Its neighbours, in order round it, each with the hour of the clock at which it lies. */
  ring?: readonly { readonly site: Site; readonly hour: number }[]
}

/** The spaces at each end of the path that a seat must make. */
export type Goal = readonly [from: readonly Site[], to: readonly Site[]]

/** Finds the spaces among a game's zones, and how they touch. */
export class Geometry {
  /** For the first two seats, where a board has `sides`. */
  readonly goals: readonly Goal[] = []
  readonly #boards: { board: Board; facesPlayer: boolean }[] = []
  readonly #sites = new Map<string, Site | null>()
  #count = 0

  constructor(game: Pick<GameDefinition, 'plugins' | 'table'>) {
    for (const [name, board] of game.plugins.flatMap(({ boards = {} }) => Object.entries(boards))) {
      const { facesPlayer = false, sides } = game.table?.boards?.[name] ?? {}
      this.#boards.push({ board, facesPlayer })
      if (sides && board instanceof Grid)
        this.goals = [this.#goal(board, 'row'), this.#goal(board, 'column')]
    }
  }

  /** How many sites have been met. */
  get size(): number {
    return this.#count
  }

  /** The site of a zone, if it is a space. */
  siteOf(id: string): Site | undefined {
    let site = this.#sites.get(id)
    if (site === undefined) {
      site = this.#find(id)
      this.#sites.set(id, site)
    }
    return site ?? undefined
  }

  ringOf(site: Site): NonNullable<Site['ring']> {
    const { board, id } = site
    const hourOf = (other: string) => {
      const [from, to] = [board.pointOf(id), board.pointOf(other)]
      return (Math.round((6 * Math.atan2(to.x - from.x, to.y - from.y)) / Math.PI) + 12) % 12
    }
    site.ring ??= board
      .neighbours(id)
      .map((other) => ({ site: this.siteOf(other) as Site, hour: hourOf(other) }))
      .sort((a, b) => a.hour - b.hour)
    return site.ring
  }

  /** The cells that a corner or an edge touches. */
  cellsBy({ board, id }: Site): readonly string[] {
    return board instanceof Grid && board.sortOf(id) !== 'cell' ? board.cellsOf(id) : []
  }

  #find(id: string): Site | null {
    const { board, facesPlayer } = this.#boards.find((each) => each.board.has(id)) ?? {}
    if (!board) return null
    const opposite = board.spaces.at(-1 - board.spaces.indexOf(id))
    // On a board with no edge, one place is as good as another.
    const own = opposite === undefined ? ANYWHERE : hashOf(id)
    const other = opposite === undefined ? own : facesPlayer ? hashOf(opposite) : combine(own, 1)
    return { id, index: this.#count++, board, hashes: [own, other] }
  }

  #goal(grid: Grid, axis: 'row' | 'column'): Goal {
    const cells = grid.spaces.filter((id) => grid.sortOf(id) === 'cell')
    const places = cells.map((id) => grid.cellOf(id)[axis])
    const sites = cells.map((id) => this.siteOf(id) as Site)
    const at = (place: number) => sites.filter((_, index) => places[index] === place)
    return [at(Math.min(...places)), at(Math.max(...places))]
  }
}

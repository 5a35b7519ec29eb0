import type { ZoneVisibility } from '../state/card.ts'

/** Where a space is drawn: `x` grows to the east and `y` to the north. Neighbours are about 1 apart. */
export interface Point {
  readonly x: number
  readonly y: number
}

/** Settings that every kind of board takes. */
export interface BoardSettings {
  /** Goes before each space's name, to tell several boards apart. */
  readonly prefix?: string
  /** Who sees the pieces on it. `public` by default. */
  readonly visibility?: Exclude<ZoneVisibility, 'owner'>
}

/** The geometry of one kind of board. */
export interface Layout<Direction extends string> {
  readonly kind: 'square' | 'hex' | 'track' | 'graph'
  /** None, on a board with no edge. */
  readonly spaces: readonly string[]
  /** Nothing, if there is no such space. */
  pointOf(space: string): Point | undefined
  outlineOf?(space: string): readonly Point[] | undefined
  next(space: string, direction: Direction): string | undefined
  neighbours(space: string): readonly string[]
  distance(from: string, to: string): number
}

/** The shape of a board. Each space is a zone, and each piece a card. It holds no state, so games share it. */
export class Board<Direction extends string = string> {
  readonly kind: Layout<Direction>['kind']
  /** The spaces that a game begins with. A board with no edge has none, and grows with `ctx.addSpaces`. */
  readonly spaces: readonly string[]
  readonly visibility: NonNullable<BoardSettings['visibility']>
  readonly prefix: string
  readonly #layout: Layout<Direction>
  /** By direction, and then by space. Rules ask for the same few lines all the time. */
  readonly #lines = new Map<Direction, Map<string, readonly string[]>>()

  constructor(layout: Layout<Direction>, { visibility = 'public', prefix = '' }: BoardSettings) {
    this.kind = layout.kind
    this.spaces = Object.freeze(layout.spaces)
    this.visibility = visibility
    this.prefix = prefix
    this.#layout = layout
  }

  /** Whether a text names a space of this board. It is safe to call with a player's input. */
  has(space: string): boolean {
    return this.#layout.pointOf(space) !== undefined
  }

  /** Where a space is drawn. It throws if there is no such space. */
  pointOf(space: string): Point {
    const point = this.#layout.pointOf(space)
    if (point) return point
    const examples =
      this.spaces.length > 0 ? `${this.spaces[0]} to ${this.spaces.at(-1)}` : "like '0,0'"
    throw new RangeError(`'${space}' is not a space of this board, whose spaces are ${examples}`)
  }

  /** The border of a region, if it is a space of a graph that was given one. */
  outlineOf(space: string): readonly Point[] | undefined {
    return this.#layout.outlineOf?.(this.#known(space))
  }

  /** The space one step away, unless that is off the board. */
  next(space: string, direction: Direction): string | undefined {
    return this.#layout.next(this.#known(space), direction)
  }

  /** The spaces that touch this one. Those of a corner are corners, and those of an edge are edges. */
  neighbours(space: string): readonly string[] {
    return this.#layout.neighbours(this.#known(space))
  }

  /** The spaces in one direction, nearest first, up to the edge or once round. Without an edge it needs `length`. */
  line(space: string, direction: Direction, length?: number): readonly string[] {
    if (length !== undefined && !(Number.isInteger(length) && length >= 0))
      throw new RangeError(`A line's length must be a whole number, 0 or more, not ${length}`)
    if (this.spaces.length === 0) {
      if (length === undefined)
        throw new RangeError('A line on a board with no edge needs a length')
      return this.#walk(space, direction, length)
    }
    let lines = this.#lines.get(direction)
    if (!lines) {
      lines = new Map()
      this.#lines.set(direction, lines)
    }
    let line = lines.get(space)
    if (!line) {
      line = Object.freeze(this.#walk(space, direction, this.spaces.length))
      lines.set(space, line)
    }
    return length === undefined ? line : line.slice(0, length)
  }

  /** The fewest steps between neighbours that lead from one space to the other, or `Infinity`. */
  distance(from: string, to: string): number {
    return this.#layout.distance(this.#known(from), this.#known(to))
  }

  /**
   * The connected spaces that pass a test, starting with this one. It is empty if this one fails.
   */
  group(space: string, isMember: (space: string) => boolean): string[] {
    const found = new Set(isMember(this.#known(space)) ? [space] : [])
    for (const each of found) {
      for (const next of this.#layout.neighbours(each))
        if (!found.has(next) && isMember(next)) found.add(next)
      if (found.size > Math.max(LARGEST_GROUP, this.spaces.length))
        throw new RangeError('This group has no end')
    }
    return [...found]
  }

  /** These spaces, split into their connected groups. */
  groups(spaces: readonly string[]): string[][] {
    const left = new Set(spaces)
    const groups: string[][] = []
    for (const space of left) {
      const group = this.group(space, (each) => left.has(each))
      for (const member of group) left.delete(member)
      groups.push(group)
    }
    return groups
  }

  #known(space: string): string {
    this.pointOf(space)
    return space
  }

  #walk(from: string, direction: Direction, length: number): string[] {
    const line: string[] = []
    let space = this.next(from, direction)
    for (
      ;
      space !== undefined && space !== from && line.length < length;
      space = this.#layout.next(space, direction)
    ) {
      line.push(space)
    }
    return line
  }
}

const LARGEST_GROUP = 100_000

/** Throws unless a board's size is a whole number above 0. */
export function checkSize(name: string, size: number | undefined): asserts size is number {
  if (!Number.isInteger(size) || Number(size) < 1) {
    throw new RangeError(`${name} must be a whole number above 0, not ${size}`)
  }
}

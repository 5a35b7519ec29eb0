// Finds a few good turns, quickly. It is greedy, so a person can find turns that it misses.
import type { Card } from '../../index.ts'

type Meld<Tile> = readonly Tile[]
type Table<Tile> = readonly Meld<Tile>[]

interface Position<Tile> {
  readonly table: Table<Tile>
  readonly rack: readonly Tile[]
}

/** The points of a meld, in any order, or 0 if these tiles are none. */
type WorthOf<Tile> = (tiles: Meld<Tile>) => number

interface Problem<Tile> extends Position<Tile> {
  /** The points that a first meld needs, or 0 once the table may be used. */
  readonly needs: number
  readonly worthOf: WorthOf<Tile>
}

/** Up to two tables that lay tiles: one that spends none of the rack's jokers, and one that lays more with them. */
export function findTables<Tile extends Card>(problem: Problem<Tile>): Table<Tile>[] {
  const { table, needs, worthOf } = problem
  const rack = [...problem.rack].sort((a, b) => (b.rank ?? 0) - (a.rank ?? 0))
  const numbers = rack.filter((tile) => !isJoker(tile))
  const found: Table<Tile>[] = []
  let most = 0
  for (const tiles of numbers.length < rack.length ? [numbers, rack] : [rack]) {
    const end = layAll({ table: needs > 0 ? [] : table, rack: tiles }, worthOf)
    const count = tiles.length - end.rack.length
    if (count <= most || end.table.reduce((sum, meld) => sum + worthOf(meld), 0) < needs) continue
    found.push(needs > 0 ? [...table, ...end.table] : end.table)
    most = count
  }
  return found
}

const isJoker = ({ rank }: Card) => rank === undefined
const without = <Item>(items: readonly Item[], gone: readonly Item[]) =>
  items.filter((item) => !gone.includes(item))
const replaced = <Item>(items: readonly Item[], old: Item, by: readonly Item[]) =>
  items.flatMap((item) => (item === old ? by : [item]))

/** Whether two tiles could be in one meld of three. */
function goTogether(a: Card, b: Card): boolean {
  if (a.rank === undefined || b.rank === undefined) return true
  return a.suit === b.suit ? a.rank !== b.rank && Math.abs(a.rank - b.rank) < 3 : a.rank === b.rank
}

/** Takes the first kind of step that is possible, until none is. Each lays at least one tile. */
function layAll<Tile extends Card>(at: Position<Tile>, worthOf: WorthOf<Tile>): Position<Tile> {
  const next =
    newMeld(at, [], worthOf) ??
    addTile(at, worthOf) ??
    newMeld(at, sparesOf(at.table, worthOf), worthOf) ??
    freeJoker(at, worthOf) ??
    breakUp(at, worthOf)
  return next ? layAll(next, worthOf) : at
}

/** A meld of three from the rack and from these spare tiles of the table. */
function newMeld<Tile extends Card>(
  { table, rack }: Position<Tile>,
  spares: readonly Tile[],
  worthOf: WorthOf<Tile>,
): Position<Tile> | undefined {
  const all = [...rack, ...spares]
  for (const [index, tile] of rack.entries()) {
    const partners = all.filter((other, at) => at > index && goTogether(tile, other))
    for (const [at, second] of partners.entries()) {
      for (const third of partners.slice(at + 1)) {
        const meld = [tile, second, third]
        if (!goTogether(second, third) || !worthOf(meld)) continue
        const rest = table.flatMap((old) => remainsOf(old, meld, worthOf))
        if (rest.every((each) => table.includes(each) || worthOf(each)))
          return { table: [...rest, meld], rack: without(rack, meld) }
      }
    }
  }
  return undefined
}

/** The tiles that a meld can do without, alone or together with one more. */
function sparesOf<Tile extends Card>(table: Table<Tile>, worthOf: WorthOf<Tile>): Tile[] {
  return table.flatMap((meld) =>
    meld.length > 4
      ? meld
      : meld.filter((tile) => meld.length > 3 && worthOf(without(meld, [tile]))),
  )
}

/** What is left of a meld without some tiles. A run with a hole falls in two. */
function remainsOf<Tile extends Card>(
  meld: Meld<Tile>,
  gone: readonly Tile[],
  worthOf: WorthOf<Tile>,
): Table<Tile> {
  const hole = meld.find((tile) => gone.includes(tile))
  if (!hole) return [meld]
  const rest = without(meld, gone)
  return worthOf(rest) ? [rest] : splitAt(rest, hole)
}

/** The tiles below a number, and the others. Jokers go with the shorter part. */
function splitAt<Tile extends Card>(tiles: Meld<Tile>, { rank = 0 }: Tile): [Tile[], Tile[]] {
  const low = tiles.filter((tile) => tile.rank !== undefined && tile.rank < rank)
  const high = tiles.filter((tile) => tile.rank !== undefined && tile.rank >= rank)
  for (const joker of tiles.filter(isJoker)) (low.length < high.length ? low : high).push(joker)
  return [low, high]
}

/** One tile more in a meld, or in a run that has its twin and splits there. */
function addTile<Tile extends Card>(
  { table, rack }: Position<Tile>,
  worthOf: WorthOf<Tile>,
): Position<Tile> | undefined {
  for (const tile of rack) {
    for (const meld of table) {
      if (!meld.every((other) => isRelated(tile, other))) continue
      const [low, high] = splitAt(meld, tile)
      const melds = [[[...meld, tile]], [[...low, tile], high]].find((each) => each.every(worthOf))
      if (melds) return { table: replaced(table, meld, melds), rack: without(rack, [tile]) }
    }
  }
  return undefined
}

const isRelated = (a: Card, b: Card) =>
  a.rank === b.rank || a.suit === b.suit || isJoker(a) || isJoker(b)

/** A tile in a joker's place, and the joker in a new meld with two tiles of the rack. */
function freeJoker<Tile extends Card>(
  { table, rack }: Position<Tile>,
  worthOf: WorthOf<Tile>,
): Position<Tile> | undefined {
  for (const meld of table) {
    const joker = meld.find(isJoker)
    if (!joker) continue
    for (const tile of rack) {
      const swapped: Meld<Tile> = [...without(meld, [joker]), tile]
      if (isJoker(tile) || !worthOf(swapped)) continue
      const freed: Position<Tile> = {
        table: replaced(table, meld, [swapped]),
        rack: [joker, ...without(rack, [tile])],
      }
      const next = newMeld(freed, [], worthOf)
      if (next && !next.rack.includes(joker)) return next
    }
  }
  return undefined
}

/** One tile of a meld of three in a new meld with two of the rack, and the other two added elsewhere. */
function breakUp<Tile extends Card>(
  { table, rack }: Position<Tile>,
  worthOf: WorthOf<Tile>,
): Position<Tile> | undefined {
  for (const meld of table.filter(({ length }) => length === 3)) {
    for (const tile of meld) {
      const partners = rack.filter((other) => goTogether(tile, other))
      if (partners.length < 2) continue
      const made = newMeld(
        { table: without(table, [meld]), rack: [tile, ...partners] },
        [],
        worthOf,
      )
      const one = made && addTile({ table: made.table, rack: without(meld, [tile]) }, worthOf)
      const both = one && addTile(one, worthOf)
      if (both && !made.rack.includes(tile))
        return { table: both.table, rack: without(rack, without(partners, made.rack)) }
    }
  }
  return undefined
}

// A guess at the kinds of the goods that a seat cannot see.
import { OUTSIDE } from '../knowledge/doubts.ts'
import { forgetKinds, reviseDoubts } from '../knowledge/goods-memory.ts'
import type { GoodsView, KnownGoods } from '../knowledge/visible-goods.ts'
import { totalOf } from '../state/bundle.ts'
import type { GameState } from '../state/game-state.ts'
import { withValueAt } from '../state/goods.ts'
import type { Doubt, Doubts } from '../state/holder.ts'
import type { RandomProvider } from '../utils/random.ts'

/** A row is dealt in about so many parts at most, so that large counts take no longer than small. */
const MOST_PARTS = 16

/** Counts that must come to `need` more. */
interface Line {
  need: number
  readonly cells: Cell[]
}

/** How many a row has of one kind beyond its least, up to `room`. */
interface Cell {
  readonly kind: string
  readonly row: Line
  readonly column: Line
  readonly room: number
  extra: number
}

/**
 * The state with kinds for all hidden goods that agree with the view's totals, bounds and supply. The
 * seat knows of them what it did, and the other seats only the totals and the supply.
 */
export function guessGoods(
  state: GameState,
  { holdings, hidden: together }: GoodsView,
  playerId: string | null,
  random: RandomProvider,
): GameState {
  if (!together) return state
  const columns = new Map<string, Line>()
  const rowFor = (known: KnownGoods, need: number, share: (kind: string) => number): Line => {
    const row: Line = { need, cells: [] }
    for (const [kind, least] of Object.entries(known.atLeast)) {
      const column = columns.get(kind) ?? { need: 0, cells: [] }
      const cell = { kind, row, column, room: (known.atMost[kind] ?? 0) - least, extra: 0 }
      columns.set(kind, column)
      column.need += share(kind)
      column.cells.push(cell)
      row.cells.push(cell)
    }
    return row
  }
  const held = holdings.flatMap(({ holder, hidden }, index) => {
    if (!hidden) return []
    const { total, atLeast } = hidden
    const row = rowFor(hidden, total - totalOf(atLeast), (kind) => -(atLeast[kind] ?? 0))
    return { holder, atLeast, row, index }
  })
  // What might be held, but is not, lies outside the game.
  const unheld = totalOf(together.atMost) - together.total
  const outside = rowFor(together, unheld, (kind) => together.atMost[kind] ?? 0)
  for (const row of [...random.shuffle(held.map(({ row }) => row)), outside]) fill(row, random)

  let guess = state
  for (const { holder, atLeast, row } of held) {
    const counts = row.cells.map(({ kind, extra }) => [kind, (atLeast[kind] ?? 0) + extra])
    guess = withValueAt(guess, holder, Object.fromEntries(counts))
  }
  const supply = { [OUTSIDE]: doubtsIn(outside) }
  const own = {
    ...Object.fromEntries(held.map(({ index, row }) => [index, doubtsIn(row)])),
    ...supply,
  }
  const others = forgetKinds(
    reviseDoubts(guess, () => supply),
    holdings.map(({ holder }) => holder),
  )
  return reviseDoubts(others, (doubts, seat) => (seat === playerId ? own : doubts))
}

function doubtsIn({ cells }: Line): Doubts[string] {
  return Object.fromEntries(
    cells
      .filter(({ room }) => room > 0)
      .map(({ kind, extra, room }): [string, Doubt] => [kind, [extra, room - extra]]),
  )
}

/** Deals a row its share, as if from a bag of all that is not placed yet. */
function fill(row: Line, random: RandomProvider): void {
  const part = Math.ceil(row.need / MOST_PARTS)
  while (row.need > 0) {
    const open = row.cells.filter(({ extra, room, column }) => extra < room && column.need > 0)
    const path = open.length > 0 ? [drawn(open, random)] : exchangesFor(row)
    const { column } = path.at(-1) as Cell
    const spare = path.map(({ room, extra }, step) => (step % 2 === 0 ? room - extra : extra))
    const count = Math.min(part, row.need, column.need, ...spare)
    path.forEach((cell, step) => {
      cell.extra += step % 2 === 0 ? count : -count
    })
    row.need -= count
    column.need -= count
  }
}

function drawn(cells: readonly Cell[], random: RandomProvider): Cell {
  let place = random.next() * cells.reduce((sum, { column }) => sum + column.need, 0)
  for (const cell of cells) {
    place -= cell.column.need
    if (place < 0) return cell
  }
  return cells.at(-1) as Cell
}

/**
 * Where a row may have none of the kinds that are left: the shortest chain in which it takes a kind
 * from another row, which takes another kind instead. Its cells gain and lose by turns.
 */
function exchangesFor(start: Line): Cell[] {
  const paths = new Map<Line, Cell[]>([[start, []]])
  for (const [row, path] of paths) {
    for (const cell of row.cells) {
      if (cell.extra === cell.room) continue
      if (cell.column.need > 0) return [...path, cell]
      for (const other of cell.column.cells)
        if (other.extra > 0 && !paths.has(other.row)) paths.set(other.row, [...path, cell, other])
    }
  }
  throw new Error('No goods agree with the totals and the bounds of this view')
}

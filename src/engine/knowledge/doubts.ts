// The arithmetic of one seat's doubts. Holders are rows and kinds are columns. With one more row for
// all that is outside the game, every move passes between two rows, so no sum of a row or a column
// is ever in doubt.
import { type Bundle, totalOf } from '../state/bundle.ts'
import type { Doubt, Doubts, Holding } from '../state/holder.ts'
import { own } from '../utils/json.ts'

/** The row that gains come from and payments go to. It never runs out. */
export const OUTSIDE = 'outside'

const SURE: Doubt = [0, 0]

/** One end of a move. `holding` is what it had before, and the outside has none. */
export interface End {
  readonly row: string
  readonly holding?: Holding
}

/** The doubt about one kind in one row. */
export function doubtOf(doubts: Doubts, row: string, kind: string): Doubt {
  return own(doubts[row] ?? {}, kind) ?? SURE
}

/** The doubts about a holding of which only the total is known. */
export function widestDoubts(holding: Holding): Doubts[string] {
  const total = totalOf(holding)
  return Object.fromEntries(
    Object.entries(holding).map(([kind, count]) => [kind, [count, total - count]]),
  )
}

/** After a seat has seen a holder pay or show a bundle, it knows that the holder had that much. */
export function afterSeenMove(doubts: Doubts, bundle: Bundle, { row, holding }: End): Doubts {
  if (!holding) return doubts
  let next = doubts
  for (const [kind, [below, above]] of Object.entries(doubts[row] ?? {})) {
    const left = (holding[kind] ?? 0) - (bundle[kind] ?? 0)
    if (below > left) next = withDoubt(next, row, kind, [left, above])
  }
  return next === doubts ? doubts : tighten(next)
}

/** After a seat has been told exactly how many of some kinds a row has. */
export function afterCounting(doubts: Doubts, row: string, kinds: readonly string[]): Doubts {
  if (!doubts[row]) return doubts
  return tighten(kinds.reduce((next, kind) => withDoubt(next, row, kind, SURE), doubts))
}

/**
 * After a seat has seen only how many moved, which may have been of any of `kinds`. The bounds that
 * result depend on its earlier bounds and on that number, and never on the bundle.
 */
export function afterUnseenMove(
  doubts: Doubts,
  bundle: Bundle,
  kinds: readonly string[],
  from: End,
  to: End,
): Doubts {
  const count = totalOf(bundle)
  const kept = from.holding ? totalOf(from.holding) - count : Infinity
  const sources = kinds.map((kind) => {
    const had = from.holding?.[kind]
    const [below, above] = doubtOf(doubts, from.row, kind)
    const [least, most] = had === undefined ? [0, count] : [had - below, had + above]
    return { kind, had, least, mostMoved: Math.min(count, most) }
  })
  const room = sources.reduce((sum, { mostMoved }) => sum + mostMoved, 0)
  let next = doubts
  for (const { kind, had, least, mostMoved } of sources) {
    const moved = bundle[kind] ?? 0
    const leastMoved = Math.max(0, count - (room - mostMoved), least - kept)
    const [fewer, more] = [moved - leastMoved, mostMoved - moved]
    const [source, target] = [doubtOf(doubts, from.row, kind), doubtOf(doubts, to.row, kind)]
    const left = had === undefined ? Infinity : had - moved
    next = withDoubt(next, from.row, kind, [Math.min(left, source[0] + more), source[1] + fewer])
    next = withDoubt(next, to.row, kind, [target[0] + fewer, target[1] + more])
  }
  return tighten(next)
}

/**
 * Draws what follows from the known sums: a count can be higher only by as much as the others in
 * its row can be lower, and the same in its column. It drops each doubt that is settled.
 */
export function tighten(doubts: Doubts): Doubts {
  const columns = new Map<string, { below: number; above: number }>()
  const cells = Object.entries(doubts).flatMap(([name, kinds]) => {
    const row = { below: 0, above: 0 }
    return Object.entries(kinds).map(([kind, [below, above]]) => {
      const column = columns.get(kind) ?? { below: 0, above: 0 }
      columns.set(kind, column)
      const sums = [row, column] as const
      for (const sum of sums) {
        sum.below += below
        sum.above += above
      }
      return { name, kind, below, above, sums }
    })
  })
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false
    for (const cell of cells) {
      const [row, column] = cell.sums
      const below = Math.min(cell.below, Math.min(row.above, column.above) - cell.above)
      const above = Math.min(cell.above, Math.min(row.below, column.below) - cell.below)
      hasChanged ||= below < cell.below || above < cell.above
      for (const sum of cell.sums) {
        sum.below += below - cell.below
        sum.above += above - cell.above
      }
      cell.below = below
      cell.above = above
    }
  }
  const tight: Record<string, Record<string, Doubt>> = {}
  for (const { name, kind, below, above } of cells) {
    if (below + above === 0) continue
    tight[name] ??= {}
    tight[name][kind] = [below, above]
  }
  return tight
}

function withDoubt(doubts: Doubts, row: string, kind: string, doubt: Doubt): Doubts {
  return { ...doubts, [row]: { ...doubts[row], [kind]: doubt } }
}

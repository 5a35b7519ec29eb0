import { useRef, useState } from 'preact/hooks'
import type { HistoryEntry } from './session.ts'

/** A game's history, and the entry that is shown. */
export interface History {
  readonly at: number
  readonly last: number
  readonly entry: HistoryEntry
  /** The entries up to and including the one shown. */
  readonly past: readonly HistoryEntry[]
  /** Why the last attempt to go on failed. */
  readonly error: unknown
  seek(at: number): void
  /** Adds an entry after the one shown, and drops any later ones. Returns whether that worked. */
  advance(next: (from: HistoryEntry) => HistoryEntry | Promise<HistoryEntry>): Promise<boolean>
}

/** Keeps the history of a game that begins at `first`. */
export function useHistory(first: HistoryEntry): History {
  const [state, setState] = useState<{ entries: HistoryEntry[]; at: number; error?: unknown }>({
    entries: [first],
    at: 0,
  })
  const { entries, at, error } = state
  const past = entries.slice(0, at + 1)
  // A table may make several moves before the next render, and each follows the one before.
  const current = useRef(state)
  const update = (next: typeof state) => {
    current.current = next
    setState(next)
  }
  return {
    at,
    last: entries.length - 1,
    entry: entries[at] ?? first,
    past,
    error,
    seek: (to) => update({ entries: current.current.entries, at: to }),
    async advance(next) {
      const from = current.current
      try {
        const entry = await next(from.entries[from.at] ?? first)
        // A bot's answer is of no use once the author has moved on.
        if (current.current !== from) return false
        update({ entries: [...from.entries.slice(0, from.at + 1), entry], at: from.at + 1 })
        return true
      } catch (thrown) {
        update({ ...current.current, error: thrown })
        return false
      }
    },
  }
}

import { useRef, useState } from 'preact/hooks'
import type { Moment } from './session.ts'

/** A game's moments, and the one that is shown. */
export interface History {
  readonly at: number
  readonly last: number
  readonly moment: Moment
  /** The moments up to the one shown, and including it. */
  readonly past: readonly Moment[]
  /** Why the last attempt to go on failed. */
  readonly error: unknown
  seek(at: number): void
  /** Goes on from the latest moment sought or reached, in place of what followed it. Returns whether that worked. */
  advance(next: (from: Moment) => Moment | Promise<Moment>): Promise<boolean>
}

/** Keeps the history of a game that begins at `first`. */
export function useHistory(first: Moment): History {
  const [state, setState] = useState<{ moments: Moment[]; at: number; error?: unknown }>({
    moments: [first],
    at: 0,
  })
  const { moments, at, error } = state
  const past = moments.slice(0, at + 1)
  // A table may make several moves before the next render, and each follows the one before.
  const current = useRef(state)
  const update = (next: typeof state) => {
    current.current = next
    setState(next)
  }
  return {
    at,
    last: moments.length - 1,
    moment: moments[at] ?? first,
    past,
    error,
    seek: (to) => update({ moments: current.current.moments, at: to }),
    async advance(next) {
      const from = current.current
      try {
        const moment = await next(from.moments[from.at] ?? first)
        // A bot's answer is of no use once the author has moved on.
        if (current.current !== from) return false
        update({ moments: [...from.moments.slice(0, from.at + 1), moment], at: from.at + 1 })
        return true
      } catch (thrown) {
        update({ ...current.current, error: thrown })
        return false
      }
    },
  }
}

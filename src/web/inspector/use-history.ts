import { useEffect, useRef, useState } from 'preact/hooks'
import { type Course, type Step, saveCourse } from './course.ts'
import { DeniedError, type HistoryEntry } from './session.ts'

/** A course, with what the rules have made of it. */
export interface Played {
  readonly course: Course
  /** The first, and one for each step that could be played. */
  readonly entries: readonly HistoryEntry[]
  readonly error?: unknown
}

/** A game's history, and the entry that is shown. */
export interface History {
  readonly at: number
  readonly last: number
  readonly entry: HistoryEntry
  /** The entries up to and including the one shown. */
  readonly past: readonly HistoryEntry[]
  /** The step after the one shown, if there is one. */
  readonly next: Step | undefined
  /** Why the last attempt to go on failed. */
  readonly error: unknown
  /** That attempt was this step of the course, which is kept for rules that may allow it again. */
  readonly misfit: Step | undefined
  seek(at: number): void
  /** Adds a step after the one shown, and drops any later ones. Returns whether that worked. */
  advance(choose: () => Step | Promise<Step>): Promise<boolean>
}

/** Keeps a game's history, and saves its course. `play` throws if a step is denied or fails. */
export function useHistory(
  first: HistoryEntry,
  played: Played,
  play: (from: HistoryEntry, step: Step) => HistoryEntry,
): History {
  const [state, setState] = useState<Played & { attempt?: { error: unknown } }>(played)
  const { course, entries, attempt } = state
  const last = entries.length - 1
  const at = Math.min(course.at, last)
  // A table may make several moves before the next render, and each follows the one before.
  const current = useRef(state)
  const update = (next: typeof state) => {
    current.current = next
    setState(next)
  }
  useEffect(() => saveCourse(course), [course])

  async function advance(choose: () => Step | Promise<Step>): Promise<boolean> {
    const from = current.current
    const past = from.entries.slice(0, from.course.at + 1)
    const courseTo = (step: Step) => {
      const steps = [...from.course.steps.slice(0, past.length - 1), step]
      return { ...from.course, steps, at: steps.length }
    }
    let step: Step | undefined
    try {
      const chosen = choose()
      step = chosen instanceof Promise ? await chosen : chosen
      // A bot's answer is of no use once the author has moved on.
      if (current.current !== from) return false
      const entry = play(past.at(-1) ?? first, step)
      update({ course: courseTo(entry.step ?? step), entries: [...past, entry] })
      return true
    } catch (error) {
      // A move that the rules fail on is played again once they are mended.
      update(
        step && !(error instanceof DeniedError)
          ? { course: courseTo(step), entries: past, error }
          : { ...current.current, attempt: { error } },
      )
      return false
    }
  }

  const isStuck = !attempt && state.error !== undefined
  return {
    at,
    last,
    entry: entries[at] ?? first,
    past: entries.slice(0, at + 1),
    next: course.steps[at],
    error: attempt ? attempt.error : state.error,
    misfit: isStuck ? course.steps[last] : undefined,
    seek(to) {
      const { attempt: _, ...kept } = current.current
      update({ ...kept, course: { ...kept.course, at: to } })
    },
    advance,
  }
}

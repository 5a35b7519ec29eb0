// A move that a game's own part has made a button for needs no second one among the controls.
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Move } from '../../../engine/state/action.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import type { Narrowed } from '../moves/narrow.ts'
import type { Route } from '../moves/routes.ts'

/** Their keys. Parts add to it as they are drawn, and the controls are drawn last. */
export const DrawnMoves = createContext<ReadonlySet<string>>(new Set())

/** The same for equal moves, whatever the order of their fields. */
export function moveKey({ type, payload = {} }: Move): string {
  return JSON.stringify([type, payload], (_, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )
}

/** What is left to choose, without the moves that have a button already. */
export function useUndrawn(now: Narrowed): Narrowed {
  const drawn = useContext(DrawnMoves)
  if (drawn.size === 0) return now
  const undrawn = (routes: readonly Route[]) =>
    routes.filter(({ action }) => !drawn.has(moveKey(action)))
  const options = now.options.map((option) => ({ ...option, routes: undrawn(option.routes) }))
  return {
    ...now,
    routes: undrawn(now.routes),
    options: options.filter(({ routes }) => routes[0]),
    ended: undrawn(now.ended),
  }
}

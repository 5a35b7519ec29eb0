import { useRef } from 'preact/hooks'
import { changedZones } from '../moves/predict.ts'
import type { Scene } from '../scene.ts'
import type { BoardLayout } from './layout.ts'

/**
 * The spaces that the last move on a board changed. A move off the board leaves them marked. With
 * `isByTurn`, all the moves of a turn count as one.
 */
export function useLastMove(
  { doc: { view } }: Scene,
  { spaces }: BoardLayout,
  isByTurn: boolean,
): ReadonlySet<string> {
  const last = useRef({ view, before: view, changed: new Set<string>() }).current
  const since = ({ zones }: typeof view) => {
    const changed = changedZones(zones, view.zones)
    return new Set(spaces.flatMap(({ id }) => (changed.has(id) ? id : [])))
  }
  if (last.view.zones !== view.zones && since(last.view).size > 0) {
    if (!isByTurn || last.before.turn !== last.view.turn) last.before = last.view
    last.changed = since(last.before)
  }
  last.view = view
  return last.changed
}

import { useRef } from 'preact/hooks'
import { changedZones } from '../moves/predict.ts'
import type { Scene } from '../scene.ts'
import type { BoardLayout } from './layout.ts'

/**
 * The spaces that the last move on a board changed. A move off the board leaves them marked. With
 * `isByTurn`, all the moves of a turn count as one.
 */
export function useLastMove(
  { doc: { view, seq } }: Scene,
  { spaces }: BoardLayout,
  isByTurn: boolean,
): ReadonlySet<string> {
  const last = useRef({
    view,
    seq,
    guessedAt: -1,
    before: view,
    changed: new Set<string>(),
  }).current
  const since = ({ zones }: typeof view) => {
    const changed = changedZones(zones, view.zones)
    return new Set(spaces.flatMap(({ id }) => (changed.has(id) ? id : [])))
  }
  if (last.view.zones !== view.zones && since(last.view).size > 0) {
    // The page's guess at a move and the server's answer are one move.
    const isSameMove =
      last.guessedAt === last.seq || (isByTurn && last.before.turn === last.view.turn)
    if (!isSameMove) last.before = last.view
    last.guessedAt = seq
    last.changed = since(last.before)
  }
  if (seq !== last.seq) last.guessedAt = -1
  Object.assign(last, { view, seq })
  return last.changed
}

// How to get the state before a move back from the state after it.
import type { GameState } from '../core/game-state.ts'
import { revise } from '../core/revise.ts'
import { jsonEqual } from '../utils/json.ts'
import type { Reversal } from './stack.ts'

type Fields = Record<string, unknown>

const RECORDS = ['zones', 'variables', 'cards']
const OPTIONAL = ['resigned', 'away', 'script', 'knowledge']

/** What `reverse` needs, to undo the change from one state to another. */
export function reversalOf(before: GameState, after: GameState): Reversal {
  const [old, now]: Fields[] = [revise(before), revise(after)]
  const fields: Fields = {}
  const entries: Record<string, Fields> = {}
  for (const name in old) {
    if (name === 'version' || name === 'undo' || old[name] === now?.[name]) continue
    const changed =
      RECORDS.includes(name) && changedEntries(old[name] as Fields, now?.[name] as Fields)
    if (changed) entries[name] = changed
    else fields[name] = old[name] ?? null
  }
  return { fields, entries }
}

/** The state as it was before the move. Only its version goes on rising. */
export function reverse(state: GameState, { fields, entries }: Reversal): GameState {
  const next = revise(state)
  const parts: Fields = next
  for (const name in fields)
    parts[name] = OPTIONAL.includes(name) ? (fields[name] ?? undefined) : fields[name]
  for (const name in entries) parts[name] = { ...(parts[name] as Fields), ...entries[name] }
  return next
}

function changedEntries(old: Fields, now: Fields): Fields | undefined {
  const keysOf = (record: Fields) => Object.keys(record).filter((key) => record[key] !== undefined)
  const keys = keysOf(old)
  if (!jsonEqual(keys, keysOf(now))) return undefined
  return Object.fromEntries(
    keys.filter((key) => old[key] !== now[key]).map((key) => [key, old[key]]),
  )
}

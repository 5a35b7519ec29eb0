// How to get the state before a move back from the state after it.
import type { GameState, Visibility } from '../core/game-state.ts'
import { type Draft, revise } from '../core/revise.ts'
import type { Reversal } from './stack.ts'

type Values = Record<string, unknown>
type Places = NonNullable<Reversal['places']>[string]

const RECORDS = ['zones', 'variables', 'cards', 'revealed']
const OPTIONAL = ['resigned', 'away', 'script', 'knowledge']

/** What `reverse` needs, to undo the change from one state to another. */
export function reversalOf(before: GameState, after: GameState): Reversal {
  const [old, now]: Values[] = [partsOf(before), partsOf(after)]
  const fields: Values = {}
  const entries: Record<string, Values> = {}
  const places: Record<string, Places> = {}
  for (const name in old) {
    if (name === 'version' || name === 'undo' || old[name] === now?.[name]) continue
    if (!RECORDS.includes(name)) {
      if (name !== 'visibility' || !onlyCardsDiffer(before.visibility, after.visibility))
        fields[name] = old[name] ?? null
      continue
    }
    const [was, is] = [old[name] as Values, now?.[name] as Values]
    const changed = keysOf(was).filter((key) => was[key] !== is[key])
    entries[name] = Object.fromEntries(changed.map((key) => [key, was[key]]))
    const moved = oldPlaces(keysOf(was), keysOf(is))
    if (Object.keys(moved).length > 0) places[name] = moved
  }
  return Object.keys(places).length > 0 ? { fields, entries, places } : { fields, entries }
}

/** The state as it was before the move. Only its version goes on rising. */
export function reverse(state: GameState, { fields, entries, places }: Reversal): GameState {
  const draft = partsOf(state)
  const parts: Values = draft
  for (const name in fields)
    parts[name] = OPTIONAL.includes(name) ? (fields[name] ?? undefined) : fields[name]
  for (const name in entries) {
    const record = { ...(parts[name] as Values), ...entries[name] }
    parts[name] = places?.[name] ? withOldKeys(record, places[name]) : record
  }
  const { revealed, ...next } = draft
  return entries.revealed ? { ...next, visibility: { ...next.visibility, cards: revealed } } : next
}

/** Who sees single cards is a part of its own, since it may list every piece on a board. */
function partsOf(state: GameState): Draft & { revealed: Visibility['cards'] } {
  return Object.assign(revise(state), { revealed: state.visibility.cards })
}

function onlyCardsDiffer(old: Visibility, now: Visibility): boolean {
  return (
    old.variables === now.variables && old.playerData === now.playerData && old.teams === now.teams
  )
}

function keysOf(record: Values): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined)
}

/** Rules may go through a record in order, so a key must come back where it was. */
function oldPlaces(old: readonly string[], now: readonly string[]): Places {
  const known = new Set(old)
  const kept = now.filter((key) => known.has(key))
  const places: [string, number | null][] = now
    .filter((key) => !known.has(key))
    .map((key) => [key, null])
  let inPlace = 0
  old.forEach((key, index) => {
    if (key === kept[inPlace]) inPlace++
    else places.push([key, index])
  })
  return Object.fromEntries(places)
}

function withOldKeys(record: Values, places: Places): Values {
  const keys = keysOf(record).filter((key) => !Object.hasOwn(places, key))
  const returning = Object.entries(places).flatMap(([key, index]) =>
    index === null ? [] : { key, index },
  )
  for (const { key, index } of returning.sort((a, b) => a.index - b.index))
    keys.splice(index, 0, key)
  return Object.fromEntries(keys.map((key) => [key, record[key]]))
}

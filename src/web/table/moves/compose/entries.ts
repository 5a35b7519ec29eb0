// What a player has entered in the open fields of a move that is not sent yet.
import type { LegalAction } from '../../../../engine/state/action.ts'
import { type Bundle, entriesOf } from '../../../../engine/state/bundle.ts'
import { readField } from '../../../../engine/state/field-values.ts'
import { type OpenField, openFields } from '../../../../engine/state/open-fields.ts'
import { isRecord, jsonEqual, own } from '../../../../engine/utils/json.ts'
import type { Route } from '../routes.ts'

/** One field's value, and what the field started from when it was entered. */
export interface Entry {
  readonly value: unknown
  readonly start?: unknown
  readonly items?: readonly string[]
}

/** The entries of all the moves that a player has begun, by move and field. */
export type Entries = Readonly<Record<string, Entry>>

/** What the entries of a route's sheet go by. */
export function sheetName({ steps }: Route): string {
  return JSON.stringify(steps.map((step) => ('key' in step ? step.key : step.field)))
}

/** The entries that fill a route's sheet with a payload. `wanted` is what its fields start from. */
export function entriesFor(
  route: Route,
  payload: Readonly<Record<string, unknown>>,
  wanted: Readonly<Record<string, unknown>>,
): Entries {
  const name = sheetName(route)
  const fields = openFields(route.action).map((open) => {
    const start = startOf(route.action, open, own(wanted, open.field))
    return [`${name} ${open.field}`, entryOf(open, start, own(payload, open.field))]
  })
  return { [name]: { value: route.whom }, ...Object.fromEntries(fields) }
}

/** An entry of this value in a field. */
export function entryOf(open: OpenField, start: unknown, value: unknown): Entry {
  return { value, start, ...(open.kind === 'groups' && { items: open.from.toSorted() }) }
}

/** What a field holds: what was entered, if that still fits, and else its start. */
export function valueIn(open: OpenField, start: unknown, entry: Entry | undefined): unknown {
  if (!entry || readField(unfinished(open), entry.value).problem !== undefined) return start
  if (open.kind === 'range' || jsonEqual(entry.start, start)) return entry.value
  // Groups that were made from another table would leave out what has been laid there since.
  const hasSameItems = open.kind === 'groups' && jsonEqual(entry.items, open.from.toSorted())
  return hasSameItems ? entry.value : start
}

/**
 * What a field holds at first: as much of `wanted` as fits. Only groups start from the listed example.
 * In any other field it would be a hint.
 */
export function startOf({ payload }: LegalAction, open: OpenField, wanted?: unknown): unknown {
  switch (open.kind) {
    case 'range':
      return open.min
    case 'text':
      return ''
    case 'pick':
      return Array.isArray(wanted) ? wanted.filter((item) => open.from.includes(item)) : []
    case 'counts':
      return isRecord(wanted) ? within(open.from, wanted) : {}
    case 'groups':
      return (isRecord(payload) && own(payload, open.field)) || []
  }
}

function within(from: Bundle, wanted: Record<string, unknown>): Bundle {
  const kinds = entriesOf(from).filter(([kind]) => own(wanted, kind))
  return Object.fromEntries(
    kinds.map(([kind, most]) => [kind, Math.min(most, Number(wanted[kind]))]),
  )
}

/** A field as it may be while it is being filled in. */
function unfinished(open: OpenField): OpenField {
  if (open.kind === 'groups') return { ...open, min: 0, all: false }
  return open.kind === 'pick' || open.kind === 'counts' ? { ...open, min: 0 } : open
}

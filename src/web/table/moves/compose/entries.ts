// What a player has entered in the open fields of a move that is not sent yet.
import type { LegalAction } from '../../../../engine/state/action.ts'
import { readField } from '../../../../engine/state/field-values.ts'
import type { OpenField } from '../../../../engine/state/open-fields.ts'
import { isRecord, jsonEqual, own } from '../../../../engine/utils/json.ts'

/** One field's value, and the position in which it was entered. */
export interface Entry {
  readonly value: unknown
  readonly start?: unknown
  readonly items?: readonly string[]
}

/** The entries of all the moves that a player has begun, by move and field. */
export type Entries = Readonly<Record<string, Entry>>

/** An entry of this value in a field of a legal action. */
export function entryOf(action: LegalAction, open: OpenField, value: unknown): Entry {
  const items = open.kind === 'groups' && { items: open.from.toSorted() }
  return { value, start: startOf(action, open), ...items }
}

/** What a field holds: what was entered, if that still fits, and else its start. */
export function valueIn(action: LegalAction, open: OpenField, entry: Entry | undefined): unknown {
  const { value, start, items } = entryOf(action, open, entry?.value)
  if (!entry || readField(unfinished(open), value).problem !== undefined) return start
  // Groups that were made from another table would leave out what has been laid there since.
  const isStale =
    open.kind === 'groups' && !jsonEqual(entry.start, start) && !jsonEqual(entry.items, items)
  return isStale ? start : value
}

/** Only groups start from the listed example. In any other field it would be a hint. */
export function startOf({ payload }: LegalAction, open: OpenField): unknown {
  switch (open.kind) {
    case 'range':
      return open.min
    case 'text':
      return ''
    case 'pick':
      return []
    case 'counts':
      return {}
    case 'groups':
      return (isRecord(payload) && own(payload, open.field)) || []
  }
}

/** A field as it may be while it is being filled in. */
function unfinished(open: OpenField): OpenField {
  if (open.kind === 'groups') return { ...open, min: 0, all: false }
  return open.kind === 'pick' || open.kind === 'counts' ? { ...open, min: 0 } : open
}

import { isRecord, own } from '../../../engine/utils/json.ts'
import { type DrawContext, suitLook } from './face.ts'
import type { Slot } from './slots.ts'

/** What a seat knows of a card beyond its face, such as whose word it is. */
export interface Tint {
  readonly text: string
  /** The label of the value that it comes from, which tells a filled card from an edged one in words. */
  readonly source: string
  readonly color: string | undefined
  readonly icon: string | undefined
  /** Whether it comes from the first of the table's `tint` values, which fills the card. */
  readonly isFull: boolean
}

/** The tint of a card in a grid. A value that the seat cannot see is not in its view, and tints nothing. */
export function tintOf({ doc, table, wording }: DrawContext, slot: Slot): Tint | undefined {
  const data = doc.view.players.find(({ id }) => id === doc.you)?.data ?? {}
  for (const [at, name] of (table.tint ?? []).entries()) {
    const known: unknown = own(doc.view.variables, name) ?? own(data, name)
    const term = Array.isArray(known)
      ? known[slot.index]
      : isRecord(known) && slot.card && own(known, slot.card.id)
    if (typeof term !== 'string' || term === '') continue
    const { color, icon } = suitLook({ suits: { ...table.suits, ...table.terms } }, term)
    return { text: wording.value(term), source: wording.label(name), color, icon, isFull: at === 0 }
  }
  return undefined
}

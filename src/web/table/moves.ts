import type { SeatDocument } from '../../client/index.ts'
import type { Move } from '../../engine/action/action.ts'
import type { LegalAction } from '../../engine/action/legal-action.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { describeFields, describeValue, isPosition } from '../text/describe.ts'
import { title } from '../text/phrases.ts'

/** Makes a move. It settles once the move has been answered. */
export type Act = (move: Move) => Promise<unknown>

/** A seat's legal actions, by how a person reaches them. */
export interface Moves {
  /** Those that name a card, under the key of each slot that they name. */
  readonly bySlot: ReadonlyMap<string, readonly LegalAction[]>
  /** Those that are complete as they are, by type. */
  readonly byType: ReadonlyMap<string, readonly LegalAction[]>
  /** Those with a field to fill in, by form. Ranges over one field of one type share a form. */
  readonly forms: readonly (readonly LegalAction[])[]
}

/** The key of one place in one zone. */
export function slotKey(zoneId: string, index: number): string {
  return `${index}@${zoneId}`
}

/** Sorts the legal actions, so that each can be reached in one way. */
export function sortMoves(doc: SeatDocument): Moves {
  const zones = doc.view?.zones ?? {}
  const slots = new Map<unknown, string>()
  for (const [zoneId, { cards, positions }] of Object.entries(zones)) {
    for (const [at, { id }] of cards.entries())
      slots.set(id, slotKey(zoneId, positions?.[at] ?? at))
  }
  const slotsIn = (value: unknown): string[] => {
    if (isPosition(value)) {
      const isThere = value.index >= 0 && value.index < (zones[value.zoneId]?.count ?? 0)
      return isThere ? [slotKey(value.zoneId, value.index)] : []
    }
    if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(slotsIn)
    const slot = slots.get(value)
    return slot ? [slot] : []
  }

  const bySlot = new Map<string, LegalAction[]>()
  const byType = new Map<string, LegalAction[]>()
  const forms = new Map<string, LegalAction[]>()
  for (const action of doc.legal) {
    const named = new Set(slotsIn(action.payload))
    if (action.range || action.pick || action.text) append(forms, formKey(action), action)
    else if (named.size === 0) append(byType, action.type, action)
    else for (const slot of named) append(bySlot, slot, action)
  }
  return { bySlot, byType, forms: [...forms.values()] }
}

/** The only move that a tap on a card can mean, if it involves no other card. */
export function soleMove({ bySlot }: Moves, slot: string): LegalAction | undefined {
  const [action, ...others] = bySlot.get(slot) ?? []
  if (!action || others.length > 0) return undefined
  const namings = [...bySlot.values()].filter((actions) => actions.includes(action))
  return namings.length === 1 ? action : undefined
}

/** A move's payload in words, but for the fields to `omit`. */
export function describePayload(doc: SeatDocument, payload: unknown, omit: unknown[] = []): string {
  if (payload === null || payload === undefined) return ''
  if (!isRecord(payload) || isPosition(payload)) return describeValue(doc, payload)
  const fields = Object.entries(payload).filter(([key]) => !omit.includes(key))
  return describeFields(doc, Object.fromEntries(fields))
}

/** What a move's button says. */
export function describeMove(doc: SeatDocument, action: LegalAction): string {
  const varying = [action.range?.field, action.pick?.field, action.text?.field]
  const details = describePayload(doc, action.payload, varying)
  return details ? `${title(action.type)}: ${details}` : title(action.type)
}

function formKey(action: LegalAction): string {
  const { type, range, pick, text } = action
  return JSON.stringify(range && !pick && !text ? [type, range.field] : action)
}

function append<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}

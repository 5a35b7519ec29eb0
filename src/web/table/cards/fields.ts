// Fills a look in from a card's own fields, so that one look serves many cards.
import type { CardLook } from '../../../engine/rules/table.ts'
import type { Bundle } from '../../../engine/state/bundle.ts'
import type { Card } from '../../../engine/state/card.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'

const FIELD = /\{(\w+)\}/g

/** A card's fields, and those of its `data`. */
export function fieldsOf(card: Card): Record<string, unknown> {
  return { ...(isRecord(card.data) && card.data), ...card }
}

/** A text with each `{field}` filled in. There is nothing if the card lacks one of them. */
export function filledIn(text: string | number | undefined, card: Card): string | undefined {
  if (typeof text !== 'string') return text?.toString()
  const fields = fieldsOf(card)
  const isWhole = [...text.matchAll(FIELD)].every(([, name = '']) =>
    /^(string|number)$/.test(typeof own(fields, name)),
  )
  return isWhole ? text.replace(FIELD, (_, name: string) => String(fields[name])) : undefined
}

/** What a card costs: a number, or goods. A field may also hold goods as a list of kinds. */
export function costOf({ cost }: CardLook, card: Card): number | Bundle | undefined {
  const given = typeof cost === 'string' ? own(fieldsOf(card), cost.slice(1, -1)) : cost
  if (typeof given === 'number') return given
  const goods = new Map<string, number>()
  if (Array.isArray(given))
    for (const kind of given.map(String)) goods.set(kind, (goods.get(kind) ?? 0) + 1)
  else if (isRecord(given))
    for (const [kind, count] of Object.entries(given))
      if (typeof count === 'number' && count > 0) goods.set(kind, count)
  return goods.size > 0 ? Object.fromEntries(goods) : undefined
}

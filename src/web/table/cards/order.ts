// The order in which cards are held and laid out.
import type { Card } from '../../../engine/state/card.ts'
import { load, save } from '../../session/storage.ts'
import { useOutsideValue } from '../../ui/use-outside-value.ts'
import { type DrawContext, faceKey, suitOf } from './face.ts'
import type { Slot } from './slots.ts'

/** What a hand is sorted by first. */
export type Order = 'suit' | 'rank'

const { compare } = new Intl.Collator('en', { numeric: true })
const listeners = new Set<() => void>()

/** Compares cards as people hold them. By rank, those without one come last. */
export function compareCards(a: Card | undefined, b: Card | undefined, order?: Order): number {
  const rankOf = (card: Card | undefined) => card?.rank ?? Number.MAX_SAFE_INTEGER
  return (order === 'rank' && rankOf(a) - rankOf(b)) || compare(faceKey(a), faceKey(b))
}

/** A hand as it is held: by the table's `ranks` if it has them, and else in the player's order. */
export function sortedHand({ table }: DrawContext, slots: readonly Slot[], order: Order): Slot[] {
  const placeOf = ({ card }: Slot) => table.player?.ranks?.indexOf(Number(card?.rank)) ?? 0
  return slots.toSorted((a, b) => placeOf(a) - placeOf(b) || compareCards(a.card, b.card, order))
}

/** The order that the player has chosen for this game, if its table lets them choose. */
export function useOrder({ doc, table }: DrawContext): Order {
  const [order] = useOutsideValue(
    () => (table.player?.sortable && load(`order:${doc.room.game}`) === 'rank' ? 'rank' : 'suit'),
    (onChange) => {
      listeners.add(onChange)
      return () => listeners.delete(onChange)
    },
  )
  return order
}

/** Remembers the player's choice, and sorts whatever shows their cards. */
export function chooseOrder({ doc }: DrawContext, order: Order): void {
  save(`order:${doc.room.game}`, order)
  for (const listener of listeners) listener()
}

/** A tableau's cards by suit, in the order of the table's `suits`, and each suit sorted. */
export function groupedBySuit({ table }: DrawContext, slots: readonly Slot[]): Slot[][] {
  const suitIn = ({ card }: Slot) => (card ? (suitOf(card) ?? card.type) : '')
  return [...new Set([...Object.keys(table.suits ?? {}), ...slots.map(suitIn)])]
    .map((suit) => slots.filter((slot) => suitIn(slot) === suit))
    .filter((group) => group.length > 0)
    .map((group) => group.sort((a, b) => compareCards(a.card, b.card)))
}

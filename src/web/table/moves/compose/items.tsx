import type { VNode } from 'preact'
import { CardPicture } from '../../cards/card-picture.tsx'
import { type DrawContext, faceOf } from '../../cards/face.ts'
import { compareCards, type Order } from '../../cards/order.ts'

/** One of the things that a field chooses among: a card that the seat can see, or a word. */
export interface Item {
  readonly name: string
  readonly picture: VNode
}

/** A field's items by id. Cards are sorted as people hold them. */
export function itemsOf(
  context: DrawContext,
  ids: readonly string[],
  order?: Order,
): Map<string, Item> {
  const seen = Object.values(context.doc.view.zones).flatMap(({ cards }) => cards)
  const cards = new Map(seen.map((card) => [card.id, card]))
  const sorted = ids.toSorted((a, b) => compareCards(cards.get(a), cards.get(b), order))
  return new Map(
    sorted.map((id) => {
      const card = cards.get(id)
      const face = card && faceOf(context, card)
      const name = face?.name ?? context.wording.value(id)
      const picture = face ? <CardPicture face={face} /> : <span class="compose-word">{name}</span>
      return [id, { name, picture }]
    }),
  )
}

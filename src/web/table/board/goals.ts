import type { Card } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import { fieldsOf, filledIn } from '../cards/fields.ts'
import type { Scene } from '../scene.ts'

/** A card of the reader's own that names a space, and the sign that it puts there. */
export interface Goal {
  readonly card: Card
  readonly sign: string
}

/** By space, the reader's own cards whose look marks it. */
export function goalsOf({ doc, table }: Pick<Scene, 'doc' | 'table'>): Map<string, Goal[]> {
  const goals = new Map<string, Goal[]>()
  const zones = Object.values(doc.view.zones).filter(({ ownerId }) => ownerId === doc.you)
  for (const card of zones.flatMap(({ cards }) => cards)) {
    const { marks, icon } = own(table.cards ?? {}, card.type) ?? {}
    const named = marks ? [own(fieldsOf(card), marks.slice(1, -1))].flat() : []
    for (const id of named.filter((each) => typeof each === 'string'))
      goals.set(id, [...(goals.get(id) ?? []), { card, sign: filledIn(icon, card) ?? '★' }])
  }
  return goals
}

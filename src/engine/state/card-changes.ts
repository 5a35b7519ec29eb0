// Cards and pieces that are made, changed and removed in play.

import type { Card, CardZone } from './card.ts'
import type { GameState } from './game-state.ts'
import { copyOf, revise } from './revise.ts'

/** The zone that holds a card, if one does. */
export function zoneHolding({ zones }: GameState, cardId: string): CardZone | undefined {
  // Open zones come first, since a move that looks through hidden cards cannot be taken back.
  for (const isOpen of [true, false]) {
    for (const id in zones) {
      const zone = zones[id] as CardZone
      if ((zone.visibility === 'public') !== isOpen) continue
      for (const card of zone.cards) if (card.id === cardId) return zone
    }
  }
  return undefined
}

/** A face with some fields changed, as JSON would keep it: one that is `undefined` is gone. The id stays. */
export function changedFace(card: Pick<Card, 'id'>, changes: object): Card {
  const face: Record<string, unknown> = { ...card, ...changes, id: card.id }
  face.data ??= null
  for (const field in face) if (face[field] === undefined) delete face[field]
  if (typeof face.type !== 'string') throw new TypeError(`Card '${card.id}' needs a type`)
  return checkPlacement(face as unknown as Card)
}

/** Throws unless a card's `turn` is a whole number and its `spot` a name, where it has them. */
export function checkPlacement(card: Card): Card {
  const { id, turn, spot } = card
  if (turn !== undefined && !Number.isInteger(turn))
    throw new TypeError(`The turn of card '${id}' must be a whole number, not ${turn}`)
  if (spot !== undefined && typeof spot !== 'string')
    throw new TypeError(`The spot of card '${id}' must be a name, not ${spot}`)
  return card
}

/** An id for a card that is made in a zone. It tells nothing of the face. */
export function freshCardId({ cards }: GameState, zoneId: string): string {
  let number = 1
  while (`${zoneId}#${number}` in cards) number++
  return `${zoneId}#${number}`
}

/** Whether `freshCardId` returned this id. */
export function isFreshCardId(cardId: string): boolean {
  return /#\d+$/.test(cardId)
}

/** Puts another face in a card's place or, without one, takes the card out of the game. */
export function replaceCard(
  state: GameState,
  zone: CardZone,
  cardId: string,
  face: Card | undefined,
): GameState {
  const cards = zone.cards.flatMap((card) => (card.id === cardId ? (face ?? []) : card))
  const next = revise(state)
  next.zones = Object.assign(copyOf(state.zones), {
    [zone.id]: { ...zone, count: cards.length, cards },
  })
  next.cards = face
    ? Object.assign(copyOf(state.cards), { [cardId]: face })
    : without(state.cards, cardId)
  if (!face && cardId in state.visibility.cards) {
    next.visibility = { ...state.visibility, cards: without(state.visibility.cards, cardId) }
  }
  return next
}

function without<Value>(
  record: Readonly<Record<string, Value>>,
  key: string,
): Record<string, Value> {
  const rest: Record<string, Value> = {}
  for (const other in record) if (other !== key) rest[other] = record[other] as Value
  return rest
}

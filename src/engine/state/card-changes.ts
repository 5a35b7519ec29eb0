// Cards and pieces that are made, changed and removed in play.

import { valuesOf, withEntries } from '../utils/records.ts'
import type { Card, CardZone } from './card.ts'
import type { GameState } from './game-state.ts'
import { revise } from './revise.ts'

/** The zone that holds a card, if one does. */
export function zoneHolding({ zones }: GameState, cardId: string): CardZone | undefined {
  // Open zones come first, since a move that looks through hidden cards cannot be taken back.
  const all = valuesOf(zones)
  for (const isOpen of [true, false]) {
    for (const zone of all) {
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
  const cards = face
    ? zone.cards.map((card) => (card.id === cardId ? face : card))
    : zone.cards.filter(({ id }) => id !== cardId)
  const next = revise(state)
  next.zones = withEntries(state.zones, [[zone.id, { ...zone, count: cards.length, cards }]])
  next.cards = withEntries(state.cards, [[cardId, face]])
  const { visibility } = state
  if (!face && cardId in visibility.cards)
    next.visibility = { ...visibility, cards: withEntries(visibility.cards, [[cardId, undefined]]) }
  return next
}

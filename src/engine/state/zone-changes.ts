import { own } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'
import { type Entry, withEntries } from '../utils/records.ts'
import { type Audience, joinAudiences } from './audience.ts'
import type { Card, CardZone, ZoneDeclaration, ZoneVisibility } from './card.ts'
import { checkPlacement } from './card-changes.ts'
import type { GameState } from './game-state.ts'
import { type Draft, revise } from './revise.ts'

/** Which end of a zone a card goes to. */
export type ZoneEnd = 'top' | 'bottom'

/** The zone with this id. It throws if there is none. */
export function getZone(state: GameState, zoneId: string): CardZone {
  const zone = state.zones[zoneId]
  // What an object inherits (`constructor`, `__proto__`) has no cards.
  if (zone?.cards) return zone
  const known = Object.keys(state.zones).join(', ') || 'none; add one in setup'
  throw new Error(`There is no zone '${zoneId}'; the zones are ${known}`)
}

/** Adds an empty zone. */
export function addZone(state: GameState, declaration: ZoneDeclaration): GameState {
  return addZones(state, [declaration])
}

/** Adds several empty zones at once. */
export function addZones(state: GameState, declarations: readonly ZoneDeclaration[]): GameState {
  const added = new Map<string, CardZone>()
  for (const declaration of declarations) {
    const { id, visibility = 'secret', ownerId } = declaration
    if (id in state.zones || added.has(id)) throw new Error(`The zone id '${id}' is taken`)
    if (visibility === 'owner' && !ownerId) throw new Error(`Zone '${id}' needs an ownerId`)
    added.set(id, zoneWithCards({ ...declaration, visibility }, []))
  }
  return withZones(state, [...added])
}

/** Takes an empty zone away. */
export function removeZone(state: GameState, zoneId: string): GameState {
  if (getZone(state, zoneId).count > 0) throw new Error(`Zone '${zoneId}' still holds cards`)
  return withZones(state, [[zoneId, undefined]])
}

/** Changes who sees a zone. A hand that is laid open in play stays so only until it is empty. */
export function setZoneVisibility(
  state: GameState,
  zoneId: string,
  visibility: ZoneVisibility,
): GameState {
  const { isOpened, ...zone } = getZone(state, zoneId)
  const wasClosed = state.status === 'playing' && (isOpened || zone.visibility === 'owner')
  const opens = wasClosed && visibility !== 'owner' && visibility !== 'secret'
  return withZone(state, { ...zone, visibility, ...(opens && { isOpened: true }) })
}

/** Brings new cards into the game: on top of a zone, or else for `addCardToZone` to place. */
export function addCards(state: GameState, cards: readonly Card[], zoneId?: string): GameState {
  const added = new Map<string, Card>()
  for (const card of cards) {
    if (card.id in state.cards || added.has(card.id))
      throw new Error(`The card id '${card.id}' is taken`)
    added.set(card.id, checkPlacement(card))
  }
  const zone = zoneId === undefined ? undefined : getZone(state, zoneId)
  const next = zone
    ? withZone(state, zoneWithCards(zone, [...zone.cards, ...cards]))
    : revise(state)
  next.cards = withEntries(state.cards, [...added])
  return next
}

/** Puts a card that is in no zone yet on top of one. */
export function addCardToZone(state: GameState, cardId: string, zoneId: string): GameState {
  const card = own(state.cards, cardId)
  if (!card) throw new Error(`There is no card '${cardId}'; add it with addCard first`)
  const zone = getZone(state, zoneId)
  return withZone(state, zoneWithCards(zone, [...zone.cards, card]))
}

/** Moves cards from one zone to an end of another, the last one listed uppermost. */
export function moveCards(
  state: GameState,
  cardIds: readonly string[],
  fromZoneId: string,
  toZoneId: string,
  end: ZoneEnd = 'top',
): GameState {
  const from = getZone(state, fromZoneId)
  const kept = from.cards.slice()
  const moved: Card[] = []
  for (const cardId of cardIds) {
    let index = kept.length - 1
    while (index >= 0 && kept[index]?.id !== cardId) index--
    const card = kept[index]
    if (!card) throw new Error(`Card '${cardId}' is not in zone '${fromZoneId}'`)
    moved.push(card)
    // Several times quicker than splice or copyWithin, on lists as short as these.
    for (; index < kept.length - 1; index++) kept[index] = kept[index + 1] as Card
    kept.pop()
  }
  return transfer(state, from, kept, moved, toZoneId, end)
}

/** Moves up to `count` cards, one at a time, from the top of one zone to the top of another. */
export function moveTopCards(
  state: GameState,
  count: number,
  fromZoneId: string,
  toZoneId: string,
): GameState {
  const from = getZone(state, fromZoneId)
  const cut = Math.max(0, from.count - count)
  const moved = from.cards.slice(cut).reverse()
  return transfer(state, from, from.cards.slice(0, cut), moved, toZoneId, 'top')
}

/** Shuffles a zone. Whoever had been shown one of its cards loses track of it. */
export function shuffleZone(state: GameState, zoneId: string, random: RandomProvider): GameState {
  const zone = getZone(state, zoneId)
  const next = withZone(state, zoneWithCards(zone, random.shuffle(zone.cards)))
  const revealed = Object.entries(state.visibility.cards)
  if (revealed.length > 0) {
    const shuffled = new Set(zone.cards.map(({ id }) => id))
    const cards = Object.fromEntries(revealed.filter(([cardId]) => !shuffled.has(cardId)))
    next.visibility = { ...state.visibility, cards }
  }
  return next
}

/** Lays a zone's own cards in another order, bottom first. */
export function reorderZone(state: GameState, zoneId: string, cards: readonly Card[]): GameState {
  return withZone(state, zoneWithCards(getZone(state, zoneId), cards))
}

/** Gives all the cards of each zone, in their order, to another. Each zone that gives must also get. */
export function passZones(state: GameState, targets: ReadonlyMap<string, string>): GameState {
  // Emptying a hand first closes one that was laid open.
  const passed = (from: string, to: string) =>
    zoneWithCards(zoneWithCards(getZone(state, to), []), getZone(state, from).cards)
  return withZones(
    state,
    [...targets].map(([from, to]) => [to, passed(from, to)]),
  )
}

/** Shows cards to an audience. */
export function revealCards(
  state: GameState,
  cardIds: readonly string[],
  audience: Audience,
): GameState {
  const cards = { ...state.visibility.cards }
  for (const cardId of cardIds) {
    if (!own(state.cards, cardId)) throw new Error(`There is no card '${cardId}'`)
    cards[cardId] = joinAudiences(cards[cardId] ?? 'secret', audience, state)
  }
  const next = revise(state)
  next.visibility = { ...state.visibility, cards }
  return next
}

function transfer(
  state: GameState,
  from: CardZone,
  kept: readonly Card[],
  moved: readonly Card[],
  toZoneId: string,
  end: ZoneEnd,
): GameState {
  const to = getZone(state, toZoneId)
  const there = to === from ? kept : to.cards
  const filled = zoneWithCards(
    to,
    end === 'top' ? concatCards(there, moved) : concatCards(moved, there),
  )
  if (to === from) return withZone(state, filled)
  return withZones(state, [
    [from.id, zoneWithCards(from, kept)],
    [to.id, filled],
  ])
}

function concatCards(lower: readonly Card[], upper: readonly Card[]): Card[] {
  const cards = new Array<Card>(lower.length + upper.length)
  for (let index = 0; index < lower.length; index++) cards[index] = lower[index] as Card
  for (let index = 0; index < upper.length; index++)
    cards[lower.length + index] = upper[index] as Card
  return cards
}

/** Spelled out, since a spread is slow where it meets objects of many shapes. */
function zoneWithCards(
  { id, visibility, ownerId, pool, isOpened }: Omit<CardZone, 'count' | 'cards'>,
  cards: readonly Card[],
): CardZone {
  const count = cards.length
  const zone: CardZone =
    ownerId === undefined
      ? { id, visibility, count, cards }
      : { id, visibility, count, cards, ownerId }
  const pooled = pool === undefined ? zone : { ...zone, pool }
  if (!isOpened) return pooled
  return count > 0 ? { ...pooled, isOpened } : { ...pooled, visibility: 'owner' }
}

function withZone(state: GameState, zone: CardZone): Draft {
  return withZones(state, [[zone.id, zone]])
}

function withZones(state: GameState, entries: readonly Entry<CardZone>[]): Draft {
  const next = revise(state)
  next.zones = withEntries(state.zones, entries)
  return next
}

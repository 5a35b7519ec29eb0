// A guess at the cards that a seat cannot see, which agrees with all that it knows of them.

import { familyOf, isAlias } from '../knowledge/aliases.ts'
import { hasTraits } from '../knowledge/facts.ts'
import { faceOf, twinsIn } from '../knowledge/twins.ts'
import type { View, ZoneView } from '../knowledge/view.ts'
import type { GameDefinition } from '../rules/game-definition.ts'
import type { Work } from '../run/work.ts'
import type { Card, CardZone } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import type { Fact, KnowledgeView } from '../state/knowledge.ts'
import { textsIn } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'
import { guessMadeCards } from './made-cards.ts'
import { Matching } from './matching.ts'

type Pool = string | undefined

/** A card that is out of sight, and where it is to be looked for: in the zones remembered, in its pool, or anywhere. */
interface Unseen {
  readonly card: Card
  readonly zones?: readonly (string | null)[]
  readonly pool?: Pool | null
}

/** Returns the function that fills the gaps of some zones afresh. It returns each one's cards, bottom first. */
export function* cardGuesser(
  game: GameDefinition,
  fresh: GameState,
  view: View,
  gaps: readonly CardZone[],
  random: RandomProvider,
): Work<() => Card[][]> {
  const unseen = unseenCards(fresh, view)
  const needed = gaps.reduce((sum, { count, cards }) => sum + count - cards.length, 0)
  if (needed > unseen.length) {
    const remembered = (view.knowledge?.remembered ?? []).flatMap(({ cards }) => cards)
    const taken = new Set(
      [...Object.values(fresh.cards), ...cardsIn(view), ...remembered].map(({ id }) => id),
    )
    const made = yield* guessMadeCards(
      game,
      fresh,
      needed - unseen.length,
      (id) => taken.has(id),
      random,
    )
    unseen.push(...made.map((card) => ({ card, pool: null })))
  }
  const hidden = view.knowledge
    ? withKnowledge(unseen, gaps, view, view.knowledge, random)
    : byPools(unseen, gaps, random)
  return () => hidden().map((cards, index) => withVisible(cards, view.zones[gaps[index]?.id ?? '']))
}

function cardsIn({ zones }: View): Card[] {
  return Object.values(zones).flatMap(({ cards }) => cards)
}

/** A card that was dealt out of sight, and has not been seen since, is in the pool that it was dealt to. */
function unseenCards(fresh: GameState, view: View): Unseen[] {
  const remembered = (view.knowledge?.remembered ?? []).flatMap(({ cards, zones }) =>
    cards.map((card) => ({ card, zones })),
  )
  const accounted = new Set(
    [...cardsIn(view), ...remembered.map(({ card }) => card)].map(({ id }) => id),
  )
  const dealt: Unseen[] = Object.values(fresh.zones).flatMap(({ pool, cards }) =>
    cards.filter(({ id }) => !accounted.has(id)).map((card) => ({ card, pool })),
  )
  const hidden = remembered.filter(({ zones }) => zones.some((id) => id !== null))
  const inZones = Object.entries(view.zones).flatMap(([id, { cards }]) =>
    cards.map((card) => ({ card, zones: [id] })),
  )
  const aliased = [...inZones, ...remembered].filter(
    ({ card }) => isAlias(card.id) && !fresh.cards[card.id],
  )
  return namedByValues([...hidden, ...withoutTwinsOf(aliased, dealt, fresh)], view, fresh)
}

/** An alias stands for one of the dealt cards with its face, in its own pool if there is one there. */
function withoutTwinsOf(aliased: readonly Unseen[], dealt: Unseen[], fresh: GameState): Unseen[] {
  if (aliased.length === 0) return dealt
  const left = new Set(dealt)
  const take = (fits: (each: Unseen) => boolean) => {
    const twin = dealt.find((each) => left.has(each) && fits(each))
    return twin !== undefined && left.delete(twin)
  }
  const isAlike = (a: Unseen, b: Unseen) => faceOf(a.card) === faceOf(b.card)
  const isInPool = ({ zones = [] }: Unseen, { pool }: Unseen) =>
    zones.some((id) => id !== null && fresh.zones[id]?.pool === pool)
  const hasChangedFrom = ({ card }: Unseen, { card: { id, ownerId = card.ownerId } }: Unseen) =>
    twinsIn(fresh).get(id) === familyOf(card.id) && ownerId === card.ownerId
  const matches: ((shown: Unseen, each: Unseen) => boolean)[] = [
    (shown, each) => isAlike(shown, each) && isInPool(shown, each),
    (shown, each) => isAlike(shown, each) && each.pool === undefined,
    isAlike,
    (shown, each) => faceOf(unplaced(shown.card)) === faceOf(unplaced(each.card)),
    hasChangedFrom,
  ]
  let unmatched = aliased
  for (const isMatch of matches)
    unmatched = unmatched.filter((shown) => !take((each) => isMatch(shown, each)))
  // What is left of a pile that lay open has gone into a pool, and nobody knows which.
  const faces = new Set(aliased.map(({ card }) => faceOf(card)))
  return [...left].map((each) =>
    each.pool === undefined && faces.has(faceOf(each.card))
      ? { card: each.card, pool: null }
      : each,
  )
}

/** A piece as it was before it was turned, or stood on a spot. */
function unplaced(card: Card): Card {
  if (card.turn === undefined && card.spot === undefined) return card
  const { turn, spot, ...rest } = card
  return rest
}

/** A value may name a hidden twin by an id that it once had. The rules must find a card by that id. */
function namedByValues(unseen: Unseen[], view: View, fresh: GameState): Unseen[] {
  const visible = new Set(cardsIn(view).map(({ id }) => id))
  const named = textsIn([view.variables, view.players.map(({ data }) => data)]).filter(
    (text) => !visible.has(text) && (isAlias(text) || Object.hasOwn(fresh.cards, text)),
  )
  const twins = twinsIn(fresh)
  const familyFor = ({ id }: Pick<Card, 'id'>) => (isAlias(id) ? familyOf(id) : twins.get(id))
  const dealtLike = (card: Card) =>
    Object.values(fresh.cards).find((each) => faceOf(each) === faceOf(card))
  const isOf = (card: Card, family: string) =>
    (familyFor(dealtLike(card) ?? { id: '' }) ?? card.type) === family
  for (const id of new Set(named)) {
    const family = familyFor({ id })
    const self = unseen.findIndex(({ card }) => card.id === id)
    if (family === undefined || unseen[self]?.zones) continue
    const at = unseen.findIndex(({ card }) => !named.includes(card.id) && isOf(card, family))
    const [twin, own] = [unseen[at], unseen[self]]
    if (!twin || (own && !twin.zones)) continue
    unseen[at] = { ...twin, card: { ...twin.card, id } }
    if (own) unseen[self] = { ...own, card: { ...own.card, id: twin.card.id } }
  }
  return unseen
}

function byPools(
  unseen: readonly Unseen[],
  gaps: readonly CardZone[],
  random: RandomProvider,
): () => Card[][] {
  const pools = new Map<Pool | null, Card[]>()
  for (const { card, pool } of unseen) if (!pools.get(pool)?.push(card)) pools.set(pool, [card])
  return () => {
    const decks = shuffledDecks(pools, gaps, random)
    return gaps.map(({ pool, count, cards }) => {
      const deck = decks.get(pool) ?? []
      return deck.splice(deck.length - (count - cards.length))
    })
  }
}

/**
 * A shuffled deck for each pool, with a card for each gap. Where chance dealt the pools or play moved
 * cards between them, the fresh game's differ from the true ones, and one's spare cards fill another.
 */
function shuffledDecks(
  pools: ReadonlyMap<Pool | null, readonly Card[]>,
  gaps: readonly CardZone[],
  random: RandomProvider,
): Map<Pool | null, Card[]> {
  const needs = new Map<Pool | null, number>()
  for (const { pool, count, cards } of gaps) {
    needs.set(pool, (needs.get(pool) ?? 0) + count - cards.length)
  }
  const decks = new Map([...pools].map(([pool, cards]) => [pool, random.shuffle(cards)]))
  const spare = random.shuffle(
    [...decks].flatMap(([pool, deck]) => deck.splice(needs.get(pool) ?? 0)),
  )
  for (const [pool, need] of needs) {
    const deck = decks.get(pool) ?? []
    if (deck.length === need) continue
    decks.set(pool, random.shuffle([...deck, ...spare.splice(0, need - deck.length)]))
  }
  return decks
}

/** A hidden place in a zone or, with no zone, a place out of the game for a card that is left over. */
interface Place {
  readonly zone?: CardZone
  readonly facts: readonly Fact[]
}

function withKnowledge(
  unseen: readonly Unseen[],
  gaps: readonly CardZone[],
  view: View,
  { told }: KnowledgeView,
  random: RandomProvider,
): () => Card[][] {
  const places: Place[] = gaps.flatMap((zone) =>
    Array.from({ length: zone.count }, (_, index) => index)
      .filter((index) => !view.zones[zone.id]?.positions?.includes(index))
      .map((index) => ({
        zone,
        facts: told.find((each) => each.zoneId === zone.id && each.index === index)?.facts ?? [],
      })),
  )
  while (places.length < unseen.length) places.push({ facts: [] })
  const matchingOf = (keepsPools: boolean) =>
    new Matching(
      places.length,
      (at, item) => fits(places[at] as Place, unseen[item] as Unseen, keepsPools),
      random,
      (at) => (places[at]?.facts.length === 0 ? places[at].zone : at),
    )
  // Chance may have dealt the pools, or play moved cards between them unseen.
  const strict = matchingOf(true)
  const matching = strict.isComplete ? strict : matchingOf(false)
  return () => {
    const cards = matching
      .next()
      .map((item, at) => asTold((unseen[item] as Unseen).card, places[at]?.facts ?? []))
    return gaps.map(({ count, cards: visible }) => cards.splice(0, count - visible.length))
  }
}

function fits({ zone, facts }: Place, { card, zones, pool }: Unseen, keepsPools: boolean): boolean {
  const isThere = zones
    ? zones.includes(zone?.id ?? null)
    : !zone || !keepsPools || pool === null || pool === zone.pool
  return isThere && facts.every(({ traits, holds }) => hasTraits(card, traits) === holds)
}

/** A card that was changed out of sight may fit nothing that set-up made. Then the guess is changed too. */
function asTold(card: Card, facts: readonly Fact[]): Card {
  const unmet = facts.filter(({ traits, holds }) => holds && !hasTraits(card, traits))
  return unmet.length === 0 ? card : Object.assign({}, card, ...unmet.map(({ traits }) => traits))
}

function withVisible(
  hidden: Card[],
  { cards = [], positions = [] }: Partial<ZoneView> = {},
): Card[] {
  cards.forEach((card, index) => void hidden.splice(positions[index] ?? 0, 0, card))
  return hidden
}

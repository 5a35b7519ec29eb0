// A guess at the cards that a seat cannot see, which agrees with all that it knows of them.
import type { Card } from '../card/card.ts'
import type { CardZone } from '../card/card-zone.ts'
import type { GameState } from '../core/game-state.ts'
import type { GameDefinition } from '../game/game-definition.ts'
import { hasTraits } from '../knowledge/facts.ts'
import type { Fact, KnowledgeView } from '../knowledge/knowledge.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import type { View, ZoneView } from '../view/view.ts'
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
export function cardGuesser(
  game: GameDefinition,
  fresh: GameState,
  view: View,
  gaps: readonly CardZone[],
  random: RandomProvider,
): () => Card[][] {
  const unseen = unseenCards(fresh, view)
  const needed = gaps.reduce((sum, { count, cards }) => sum + count - cards.length, 0)
  if (needed > unseen.length) {
    const remembered = (view.knowledge?.remembered ?? []).flatMap(({ cards }) => cards)
    const taken = new Set(
      [...Object.values(fresh.cards), ...cardsIn(view), ...remembered].map(({ id }) => id),
    )
    const made = guessMadeCards(game, fresh, needed - unseen.length, (id) => taken.has(id), random)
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
  const dealt = Object.values(fresh.zones).flatMap(({ pool, cards }) =>
    cards.filter(({ id }) => !accounted.has(id)).map((card) => ({ card, pool })),
  )
  return [...remembered.filter(({ zones }) => zones.some((id) => id !== null)), ...dealt]
}

function byPools(
  unseen: readonly Unseen[],
  gaps: readonly CardZone[],
  random: RandomProvider,
): () => Card[][] {
  const pools = new Map<Pool | null, Card[]>()
  for (const { card, pool } of unseen) pools.set(pool, [...(pools.get(pool) ?? []), card])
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

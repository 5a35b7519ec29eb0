import type { Card } from '../card/card.ts'
import type { GameState } from '../core/game-state.ts'
import { jsonEqual, own } from '../utils/json.ts'
import type { ZoneView } from '../view/visible-cards.ts'
import type { Fact, Knowledge, KnowledgeView, Remembered, Told } from './knowledge.ts'

/** What one seat knows beyond the zones that it sees, if anything. */
export function visibleKnowledge(
  state: GameState,
  { remembered, facts }: Knowledge,
  zones: Readonly<Record<string, ZoneView>>,
  playerId: string | null,
): KnowledgeView | undefined {
  const known = {
    remembered: rememberedBy(remembered, zones, playerId),
    told: toldTo(state, facts, playerId),
  }
  return known.remembered.length + known.told.length > 0 ? known : undefined
}

/** A player's own memory of a card is never older than everyone's, so it stands. */
function rememberedBy(
  groups: readonly Remembered[],
  zones: Readonly<Record<string, ZoneView>>,
  playerId: string | null,
): Remembered[] {
  const personal = groups.filter(({ by }) => by === playerId)
  const shared = groups.filter(({ by }) => by === undefined)
  const accounted = new Set<string>()
  for (const id of new Set([...personal, ...shared].flatMap((group) => group.zones))) {
    for (const card of (id !== null && zones[id]?.cards) || []) accounted.add(card.id)
  }
  const isNews = ({ id }: Card) => !accounted.has(id) && accounted.add(id)
  return [...personal, ...shared].flatMap((group) => {
    const cards = group.cards.filter(isNews)
    return cards.length === 0
      ? []
      : cards.length === group.cards.length
        ? group
        : { ...group, cards }
  })
}

function toldTo({ zones }: GameState, facts: Knowledge['facts'], playerId: string | null): Told[] {
  const told: Told[] = []
  if (Object.keys(facts).length === 0) return told
  for (const { id: zoneId, cards } of Object.values(zones)) {
    cards.forEach(({ id }, index) => {
      const heard = own(facts, id)?.flatMap((fact) => asHeardBy(fact, playerId)) ?? []
      const standing = heard.filter(
        (fact, at) => !heard.some((other, later) => later > at && replaces(other, fact)),
      )
      if (standing.length > 0) told.push({ zoneId, index, facts: standing })
    })
  }
  return told
}

/** A later fact may repeat an earlier one or, if the card has changed, contradict it. */
function replaces(later: Fact, earlier: Fact): boolean {
  return (
    jsonEqual(later.traits, earlier.traits) &&
    (later.holds !== earlier.holds || later.to?.[0] === earlier.to?.[0])
  )
}

/** Who else was told may be a secret. */
function asHeardBy(fact: Fact, playerId: string | null): Fact[] {
  if (!fact.to) return [fact]
  return playerId !== null && fact.to.includes(playerId) ? [{ ...fact, to: [playerId] }] : []
}

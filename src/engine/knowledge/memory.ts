// What seats remember of cards that went out of their sight. It must be true, and must depend on
// nothing that they could not have seen. So it never follows a hidden card: when one of a zone's cards
// moves unseen, each card that was remembered there may now be in either place.
import type { Card } from '../card/card.ts'
import { isFreshCardId } from '../card/card-changes.ts'
import type { CardZone } from '../card/card-zone.ts'
import type { GameState } from '../core/game-state.ts'
import { revise } from '../core/revise.ts'
import { visibleCards } from '../view/visible-cards.ts'
import { knowledgeOf, type Remembered } from './knowledge.ts'
import type { Passage, Trail } from './trail.ts'

type Place = string | null

/** The state after a dispatch, with each seat's memory brought up to date. */
export function remember(before: GameState, after: GameState, trail: Trail): GameState {
  const old = after.knowledge?.remembered ?? []
  if (trail.isNewDeal) return old.length === 0 ? after : withMemory(after, [])
  const changed = changedZones(before, after)
  const [wasOpen, isOpen] = [cardsSeen(before, changed, null), cardsSeen(after, changed, null)]
  const lost = trail.mayHaveHidden
    ? lostFromSight(before, after, changed, trail, wasOpen, isOpen)
    : []
  if (old.length === 0 && lost.length === 0) return after

  const spread = spreadOf(after, unseenPassages(trail.passages, wasOpen, isOpen))
  const hiding = (place: Place) => place === null || hidesCards(after, after.zones[place])
  const groups: Remembered[] = []
  for (const group of [...old, ...lost]) {
    const isNew = lost.includes(group)
    const isOutdated = ({ id }: Card) =>
      isOpen.has(id) ||
      (!isNew &&
        lost.some(
          ({ by, cards }) => (by ?? group.by) === group.by && cards.some((card) => card.id === id),
        ))
    const cards = group.cards.some(isOutdated)
      ? group.cards.filter((card) => !isOutdated(card))
      : group.cards
    const zones = spread(group.zones)?.filter(hiding) ?? []
    if (cards.length === 0 || zones.length === 0 || isUseless(after, cards, zones)) continue
    addGroup(
      groups,
      cards === group.cards && isSameList(zones, group.zones) ? group : { ...group, zones, cards },
    )
  }
  return isSameList(groups, old) ? after : withMemory(after, groups)
}

function withMemory(state: GameState, remembered: readonly Remembered[]): GameState {
  const next = revise(state)
  next.version = state.version
  next.knowledge = knowledgeOf(remembered, state.knowledge?.facts)
  return next
}

function changedZones(before: GameState, after: GameState): string[] {
  const ids = Object.keys(after.zones)
  return before.visibility === after.visibility
    ? ids.filter((id) => before.zones[id] !== after.zones[id])
    : ids
}

/** The cards that a seat sees in some zones, each with its zone. */
function cardsSeen(
  state: GameState,
  zoneIds: readonly string[],
  seat: string | null,
): Map<string, [Card, string]> {
  const seen = new Map<string, [Card, string]>()
  for (const id of zoneIds) {
    const zone = state.zones[id]
    if (zone)
      for (const card of visibleCards(zone, state.visibility, seat).cards)
        seen.set(card.id, [card, id])
  }
  return seen
}

type Seen = ReturnType<typeof cardsSeen>

/** The cards that everyone, or one player, saw before the dispatch and does not see after it. */
function lostFromSight(
  before: GameState,
  after: GameState,
  changed: readonly string[],
  trail: Trail,
  wasOpen: Seen,
  isOpen: Seen,
): Remembered[] {
  const missing = (was: Seen, is: Seen) => [...was.values()].filter(([{ id }]) => !is.has(id))
  const lostTo = (seat: string) =>
    missing(cardsSeen(before, changed, seat), cardsSeen(after, changed, seat)).filter(
      ([{ id }]) => !wasOpen.has(id),
    )
  return [
    ...byDestination(after, missing(wasOpen, isOpen), trail),
    ...after.players.flatMap(({ id: by }) =>
      byDestination(after, lostTo(by), trail).map((group) => ({ by, ...group })),
    ),
  ]
}

/**
 * Which of several cards went to which zone may be a secret, so each may be in any of them. Only the
 * pool is taken to be plain to see, and not even that if the game took a chance.
 */
function byDestination(
  after: GameState,
  lost: readonly [Card, string][],
  { passages, tookChance }: Trail,
): Remembered[] {
  const groups = new Map<unknown, { zones: Set<Place>; cards: Card[] }>()
  for (const [card, zoneId] of lost) {
    const { to: place = zoneId } = firstOutOfSight(after, passages, card) ?? {}
    const key = place === null ? null : tookChance ? undefined : after.zones[place]?.pool
    const group = groups.get(key) ?? { zones: new Set(), cards: [] }
    groups.set(key, group)
    group.zones.add(place)
    group.cards.push(card)
  }
  return [...groups.values()].map(({ zones, cards }) => ({
    zones: [...zones],
    cards: cards.sort(byId),
  }))
}

/** A card may pass through open zones on its way, and those say nothing of where it went. */
function firstOutOfSight(
  { zones }: GameState,
  passages: readonly Passage[],
  { id }: Card,
): Passage | undefined {
  return passages.find(
    ({ to, cards }) =>
      (to === null || zones[to]?.visibility !== 'public') && cards.some((card) => card.id === id),
  )
}

/** The passages in which a card moved that not everyone could name. */
function unseenPassages(passages: readonly Passage[], wasOpen: Seen, isOpen: Seen): Passage[] {
  const holds = ({ cards }: Passage, id: string) => cards.some((card) => card.id === id)
  return passages.filter((passage) =>
    passage.cards.some(({ id }) => {
      const leftInSight = wasOpen.has(id) && passages.find((each) => holds(each, id)) === passage
      return (
        !leftInSight &&
        !(isOpen.has(id) && passages.findLast((each) => holds(each, id)) === passage)
      )
    }),
  )
}

/** The function that says where cards may be after these passages, given where they may have been. */
function spreadOf(
  { zones }: GameState,
  passages: readonly Passage[],
): (places: readonly Place[]) => Place[] | undefined {
  const reachable = (places: readonly Place[]) => {
    const found = new Set(places)
    for (const place of found)
      for (const { from, to } of passages) if (from === place) found.add(to)
    return found
  }
  const poolOf = (place: Place) => (place === null ? null : zones[place]?.pool)
  // A swap leaves no trace in the counts, so memory must not show which zones took part in one.
  const swaps = passages.filter(({ from, to }) => from !== to && reachable([to]).has(from))
  const crossesPools = swaps.some(({ from, to }) => poolOf(from) !== poolOf(to))
  const ids = Object.keys(zones)
  return (places) => {
    const found = reachable(places)
    const pools = new Set(swaps.length > 0 ? [...found].map(poolOf) : [])
    if (crossesPools && ![...found].every((place) => place === null)) return undefined
    const kept: Place[] = ids.filter((id) => found.has(id) || pools.has(poolOf(id)))
    return found.has(null) ? [...kept, null] : kept
  }
}

function hidesCards({ visibility }: GameState, zone: CardZone | undefined): boolean {
  return zone !== undefined && visibleCards(zone, visibility, null).cards.length < zone.count
}

/** A guess never holds a card that was made in play and is gone, and a game with nothing hidden needs no guess. */
function isUseless(
  { zones }: GameState,
  cards: readonly Card[],
  places: readonly Place[],
): boolean {
  if (places.some((place) => place !== null)) return false
  return (
    Object.values(zones).every(({ visibility }) => visibility === 'public') ||
    cards.every(({ id }) => isFreshCardId(id))
  )
}

function addGroup(groups: Remembered[], group: Remembered): void {
  const at = groups.findIndex(({ by, zones }) => by === group.by && isSameList(zones, group.zones))
  const twin = groups[at]
  if (twin) groups[at] = { ...twin, cards: [...twin.cards, ...group.cards].sort(byId) }
  else groups.push(group)
}

function byId(a: Card, b: Card): number {
  return a.id < b.id ? -1 : 1
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}

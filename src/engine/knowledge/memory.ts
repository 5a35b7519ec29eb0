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
  const changes = trail.mayHaveHidden
    ? changesFromStates(before, after, trail)
    : changesFromTrail(after, trail)
  const { lost, unseen } = changes
  if (old.length === 0 && lost.length === 0) return after

  const spread = unseen.length > 0 ? placesAfter(after, unseen) : undefined
  const hiding = (place: Place) => place === null || hidesCards(after, after.zones[place])
  const groups: Remembered[] = []
  for (const group of lost.length > 0 ? [...old, ...lost] : old) {
    const cards = lost.includes(group)
      ? group.cards
      : without(group.cards, outdatedCards(group, changes))
    const places = spread ? spread(group.zones) : group.zones
    const zones = places.every(hiding) ? places : places.filter(hiding)
    if (cards.length === 0 || zones.length === 0 || isUseless(after, cards, zones)) continue
    const isSame = cards === group.cards && isSameList(zones, group.zones)
    addGroup(groups, isSame ? group : group.by ? { by: group.by, zones, cards } : { zones, cards })
  }
  return isSameList(groups, old) ? after : withMemory(after, groups)
}

/** What the table saw of a dispatch. */
interface SeenChanges {
  /** The cards that everyone now sees, among those that may be remembered. */
  readonly shown: readonly Card[]
  readonly lost: readonly Remembered[]
  /** The passages in which a card moved that not everyone could name. */
  readonly unseen: readonly Passage[]
}

/** Most moves hide nothing, and then the trail says all: a card was laid open, or it moved unseen. */
function changesFromTrail({ zones }: GameState, { passages }: Trail): SeenChanges {
  const shown: Card[] = []
  const unseen: Passage[] = []
  for (const passage of passages) {
    if (passage.to !== null && zones[passage.to]?.visibility === 'public')
      shown.push(...passage.cards)
    else unseen.push(passage)
  }
  return { shown, lost: [], unseen }
}

function changesFromStates(before: GameState, after: GameState, trail: Trail): SeenChanges {
  const changed = changedZones(before, after)
  const [wasOpen, isOpen] = [cardsSeen(before, changed, null), cardsSeen(after, changed, null)]
  return {
    shown: Array.from(isOpen.values(), ([card]) => card),
    lost: lostFromSight(before, after, changed, trail, wasOpen, isOpen),
    unseen: unseenPassages(trail.passages, wasOpen, isOpen),
  }
}

/** The cards to drop from a memory, because those who hold it have seen them again since. */
function outdatedCards({ by }: Remembered, { shown, lost }: SeenChanges): readonly Card[] {
  if (lost.length === 0) return shown
  return shown.concat(...lost.map((group) => ((group.by ?? by) === by ? group.cards : [])))
}

/**
 * Removes `gone` from cards that are sorted by id. It returns the same list if it holds none of
 * them.
 */
function without(cards: readonly Card[], gone: readonly Card[]): readonly Card[] {
  let left = cards
  for (const { id } of gone) {
    let [low, high] = [0, left.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((left[middle] as Card).id < id) low = middle + 1
      else high = middle
    }
    if (left[low]?.id !== id) continue
    const rest = left.slice()
    rest.splice(low, 1)
    left = rest
  }
  return left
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

type SeenCards = ReturnType<typeof cardsSeen>

/** The cards that everyone, or one player, saw before the dispatch and does not see after it. */
function lostFromSight(
  before: GameState,
  after: GameState,
  changed: readonly string[],
  trail: Trail,
  wasOpen: SeenCards,
  isOpen: SeenCards,
): Remembered[] {
  const missing = (was: SeenCards, is: SeenCards) =>
    [...was.values()].filter(([{ id }]) => !is.has(id))
  const hasReveals = Object.keys(before.visibility.cards).length > 0
  const lostTo = (seat: string) => {
    const own = changed.filter((id) => hasReveals || maySeeAlone(before.zones[id], seat))
    if (own.length === 0) return []
    const was = cardsSeen(before, own, seat)
    return missing(was, cardsSeen(after, changed, seat)).filter(([{ id }]) => !wasOpen.has(id))
  }
  const lost = byDestination(after, missing(wasOpen, isOpen), trail)
  for (const { id: by } of after.players) {
    for (const { zones, cards } of byDestination(after, lostTo(by), trail))
      lost.push({ by, zones, cards })
  }
  return lost
}

function maySeeAlone(zone: CardZone | undefined, seat: string): boolean {
  const { visibility = 'secret', ownerId } = zone ?? {}
  return visibility === 'owner'
    ? ownerId === seat
    : !['public', 'secret', 'top'].includes(String(visibility))
}

/**
 * Groups the cards that went out of sight by where they may be. Which card went to which zone may
 * be a secret, so each may be in any zone that one of its group reached. The groups are by pool,
 * unless the game's code used chance, which may have chosen the pools.
 */
function byDestination(
  after: GameState,
  lost: readonly [Card, string][],
  { passages, tookChance }: Trail,
): Remembered[] {
  if (lost.length === 0) return []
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
    zones: inOrder([...zones]),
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
function unseenPassages(
  passages: readonly Passage[],
  wasOpen: SeenCards,
  isOpen: SeenCards,
): Passage[] {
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
function placesAfter(
  { zones }: GameState,
  passages: readonly Passage[],
): (places: readonly Place[]) => readonly Place[] {
  const reachable = (places: readonly Place[]) => {
    let found = places
    for (let at = 0; at < found.length; at++) {
      for (const { from, to } of passages)
        if (from === found[at] && !found.includes(to)) found = [...found, to]
    }
    return found
  }
  const poolOf = (place: Place) => (place === null ? null : zones[place]?.pool)
  // A swap leaves no trace in the counts, so memory must not show which zones took part in one.
  const swaps = passages.filter(({ from, to }) => from !== to && reachable([to]).includes(from))
  const crossesPools = swaps.some(({ from, to }) => poolOf(from) !== poolOf(to))
  return (places) => {
    const found = reachable(places)
    if (swaps.length === 0 && found === places) return places
    if (crossesPools && found.some((place) => place !== null)) return []
    const pools = swaps.length > 0 ? found.map(poolOf) : []
    const joined = Object.keys(zones).filter(
      (id) => pools.includes(poolOf(id)) && !found.includes(id),
    )
    return inOrder([...found, ...joined])
  }
}

/** The order in which cards reached their zones may be a secret. */
function inOrder(places: readonly Place[]): readonly Place[] {
  const isSorted = places.every((place, at) => at === 0 || String(places[at - 1]) < String(place))
  return isSorted ? places : [...places].sort()
}

function hidesCards({ visibility }: GameState, zone: CardZone | undefined): boolean {
  if (!zone || zone.count === 0 || zone.visibility === 'public') return false
  const isBottomHidden =
    zone.visibility !== 'top' && visibility.cards[zone.cards[0]?.id ?? ''] !== 'public'
  return isBottomHidden || visibleCards(zone, visibility, null).cards.length < zone.count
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

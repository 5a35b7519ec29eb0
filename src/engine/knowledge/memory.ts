// What seats remember of cards that went out of their sight. It must be true, and must depend on
// nothing that they could not have seen. So it never follows a hidden card: when one of a zone's cards
// moves unseen, each card that was remembered there may now be in either place. And it cannot tell
// twins apart: a card that turns up may be any remembered one with its face.

import type { Card, CardZone } from '../state/card.ts'
import { isFreshCardId } from '../state/card-changes.ts'
import type { GameState } from '../state/game-state.ts'
import { knowledgeOf, type Remembered } from '../state/knowledge.ts'
import { revise } from '../state/revise.ts'
import { changedKeys, keysOf, valuesOf } from '../utils/records.ts'
import type { Passage, Trail } from './trail.ts'
import { faceOf } from './twins.ts'
import { seesIn, seesWhole, visibleCards } from './visible-cards.ts'

type Place = string | null

/** The state after a dispatch, with each seat's memory brought up to date. */
export function remember(start: GameState, after: GameState, trail: Trail): GameState {
  const before = trail.origins ? underNewNames(start, trail.origins) : start
  const old = after.knowledge?.remembered ?? []
  if (trail.allShuffled) return old.length === 0 ? after : withMemory(after, [])
  const { shown, lost, unseen } = trail.mayHaveHidden
    ? changesFromStates(before, after, trail)
    : changesFromTrail(before, after, trail)
  if (old.length === 0 && lost.length === 0) return after

  const spread = unseen.length > 0 ? placesAfter(after, unseen) : undefined
  let all = old.concat(lost).map((group) => withZones(group, spread?.(group) ?? group.zones))
  for (const seat of new Set(all.map(({ by }) => by))) {
    const sightings = seat === undefined ? shown : sightingsOf(before, after, trail, seat)
    for (const sighting of sightings) all = afterSighting(all, seat, sighting)
  }
  const groups: Remembered[] = []
  for (const group of all) {
    const hiding = (place: Place) => place === null || hidesCards(after, place, group.by ?? null)
    const zones = group.zones.every(hiding) ? group.zones : group.zones.filter(hiding)
    if (group.cards.length > 0 && zones.length > 0 && !isUseless(after, group.cards, zones))
      addGroup(groups, withZones(group, zones))
  }
  return isSameList(groups, old) ? after : withMemory(after, groups)
}

/** The state with what is remembered of each hand moved to the zone that it is passed to. */
export function passMemory(state: GameState, targets: ReadonlyMap<string, string>): GameState {
  const groups = state.knowledge?.remembered
  if (!groups) return state
  const passed = (place: Place) => (place === null ? null : (targets.get(place) ?? place))
  return withMemory(
    state,
    groups.map((group) => withZones(group, inOrder(group.zones.map(passed)))),
  )
}

/** With each hand named for where it ends up, passing it only changes who sees it. */
function underNewNames(state: GameState, origins: ReadonlyMap<string, string>): GameState {
  const zones = { ...state.zones }
  for (const [id, origin] of origins) {
    const zone = state.zones[origin]
    zones[id] = zone ? { ...zone, id } : { id, visibility: 'secret', count: 0, cards: [] }
  }
  return { ...state, zones }
}

/** A card that has come into sight, and the zone that it came out of. */
type Sighting = readonly [card: Card, zoneId: string]

/** What the table saw of a dispatch. */
interface SeenChanges {
  readonly shown: readonly Sighting[]
  readonly lost: readonly Remembered[]
  /** The passages in which a card moved that not everyone could name. */
  readonly unseen: readonly Passage[]
}

/** Most moves hide nothing, and then the trail says all: a card was laid open, or it moved unseen. */
function changesFromTrail(
  before: GameState,
  { zones }: GameState,
  { passages }: Trail,
): SeenChanges {
  const shown: Sighting[] = []
  const unseen: Passage[] = []
  for (const passage of passages) {
    const { from, to, cards } = passage
    if (to === null || zones[to]?.visibility !== 'public') unseen.push(passage)
    else if (zones[from]?.visibility !== 'public')
      for (const card of cards)
        if (before.visibility.cards[card.id] !== 'public') shown.push([card, from])
  }
  return { shown, lost: [], unseen }
}

function changesFromStates(before: GameState, after: GameState, trail: Trail): SeenChanges {
  const changed = changedZones(before, after)
  const [wasOpen, isOpen] = [cardsSeen(before, changed, null), cardsSeen(after, changed, null)]
  const lost = lostFromSight(before, after, changed, trail, wasOpen, isOpen)
  // Whether a shown card left its zone is just what its watchers could not tell.
  for (const { card, lapsedIn } of trail.hidden)
    if (lapsedIn !== undefined && !isOpen.has(card.id)) wasOpen.delete(card.id)
  return {
    shown: newlySeen(wasOpen, isOpen, trail),
    lost,
    unseen: unseenPassages(trail.passages, wasOpen, isOpen),
  }
}

function sightingsOf(before: GameState, after: GameState, trail: Trail, seat: string): Sighting[] {
  const changed = changedZones(before, after)
  return newlySeen(cardsSeen(before, changed, seat), cardsSeen(after, changed, seat), trail)
}

function newlySeen(was: SeenCards, is: SeenCards, { passages }: Trail): Sighting[] {
  const sightings: Sighting[] = []
  for (const [id, [card, zoneId]] of is) {
    if (was.has(id)) continue
    const last = passages.findLast(({ cards }) => cards.some((each) => each.id === id))
    sightings.push([card, last?.from ?? zoneId])
  }
  return sightings
}

/**
 * The groups once one seat, or everyone, has seen a card turn up. One card of its face is forgotten,
 * where it was remembered most exactly. Any other may have been that one, so it may now be there too.
 */
function afterSighting(
  groups: Remembered[],
  seat: string | undefined,
  [seen, zoneId]: Sighting,
): Remembered[] {
  const claimIn = ({ by, cards, zones }: Remembered) => {
    if (by !== seat) return undefined
    const same = cards.find(({ id }) => id === seen.id)
    if (same || !zones.includes(zoneId)) return same
    return cards.find((card) => card.type === seen.type && faceOf(card) === faceOf(seen))
  }
  const claims = groups.flatMap((group) => {
    const card = claimIn(group)
    return card ? { group, card } : []
  })
  const [first] = claims.sort((a, b) => a.group.zones.length - b.group.zones.length)
  if (!first) return groups
  return groups.flatMap((group) => {
    const { card } = claims.find((claim) => claim.group === group) ?? {}
    if (!card) return group
    const rest = { ...group, cards: group.cards.filter((each) => each !== card) }
    if (group === first.group) return rest
    const zones = inOrder([...new Set([...group.zones, ...first.group.zones])])
    return [rest, { ...group, zones, cards: [card.id === seen.id ? first.card : card] }]
  })
}

function withZones(group: Remembered, zones: readonly Place[]): Remembered {
  return isSameList(zones, group.zones) ? group : { ...group, zones }
}

function withMemory(state: GameState, remembered: readonly Remembered[]): GameState {
  const next = revise(state)
  next.version = state.version
  next.knowledge = knowledgeOf(remembered, state.knowledge?.facts)
  return next
}

function changedZones(before: GameState, after: GameState): string[] {
  const changed = changedKeys(before.zones, after.zones)
  if (before.visibility === after.visibility) return changed
  return [...keysOf(after.zones), ...changed.filter((id) => !(id in after.zones))]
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
  { passages, hidden, tookChance }: Trail,
): Remembered[] {
  if (lost.length === 0) return []
  const groups = new Map<unknown, { zones: Set<Place>; cards: Card[] }>()
  for (const [card, zoneId] of lost) {
    const { lapsedIn } = hidden.find((each) => each.card.id === card.id) ?? {}
    const { to = zoneId } = firstOutOfSight(after, passages, card) ?? {}
    const place = lapsedIn ?? to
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
  { zones, visibility }: GameState,
  passages: readonly Passage[],
): (group: Remembered) => readonly Place[] {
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
  const allSwaps = passages.filter(({ from, to }) => from !== to && reachable([to]).includes(from))
  const isSeenBy = (seat: string, place: Place) => {
    const zone = place === null ? undefined : zones[place]
    return zone !== undefined && seesWhole(zone, visibility, seat)
  }

  return ({ by, zones: places }) => {
    // Whoever hands a card over knows of that swap.
    const swaps = allSwaps.filter(
      ({ from, to }) => !by || !(isSeenBy(by, from) || isSeenBy(by, to)),
    )
    const crossesPools = swaps.some(({ from, to }) => poolOf(from) !== poolOf(to))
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

function hidesCards(
  { zones, visibility }: GameState,
  zoneId: string,
  seat: string | null,
): boolean {
  const zone = zones[zoneId]
  if (!zone || seesWhole(zone, visibility, seat)) return false
  return zone.cards.some(({ id }) => !seesIn(zone, id, visibility, seat))
}

/** A guess never holds a card that was made in play and is gone, and a game with nothing hidden needs no guess. */
function isUseless(
  { zones }: GameState,
  cards: readonly Card[],
  places: readonly Place[],
): boolean {
  if (places.some((place) => place !== null)) return false
  return (
    valuesOf(zones).every(({ visibility }) => visibility === 'public') ||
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

// How moving and shuffling cards takes them out of sight. A card that was shown stays shown, and a
// clue stays with its card, only while those who know could follow it.

import { type Audience, isInAudience } from '../state/audience.ts'
import type { Card, CardZone } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import { type Fact, knowledgeOf } from '../state/knowledge.ts'
import { revise } from '../state/revise.ts'
import { jsonEqual, own, textsIn } from '../utils/json.ts'
import type { Trail } from './trail.ts'
import { faceOf, twinsIn } from './twins.ts'
import { isCardVisible } from './view.ts'
import { seesWhole, visibleCards } from './visible-cards.ts'

type Seat = string | null

/** Notes which of a zone's cards somebody sees, before they are shuffled, hidden or taken away. */
export function noteHidden(
  { visibility }: GameState,
  zone: CardZone,
  cards: readonly Card[],
  trail: Trail,
): void {
  const top = zone.visibility === 'top' ? zone.cards.at(-1) : undefined
  for (const card of cards) {
    const shownTo = own(visibility.cards, card.id)
    if (zone.visibility === 'secret' && !shownTo) continue
    const wasOpen = zone.visibility === 'public' || shownTo === 'public' || card === top
    trail.hidden.push({ card, wasOpen })
  }
}

/** Notes which cards go out of somebody's sight as they move between two zones. */
export function noteMoved(
  before: GameState,
  from: CardZone,
  to: CardZone,
  cards: readonly Card[],
  trail: Trail,
): void {
  // A card that was shown in a secret zone is followed out of it, unless `loseTrack` has said not.
  if (to.visibility === 'public' || from.visibility === 'secret') return
  const isSameAudience =
    from.visibility !== 'top' &&
    from.ownerId === to.ownerId &&
    jsonEqual(from.visibility, to.visibility)
  const top = to.visibility === 'top' ? to.cards.at(-1) : undefined
  if (!isSameAudience)
    noteHidden(before, from, top ? cards.filter((card) => card !== top) : cards, trail)
}

/** Notes which cards were in the open until a move was taken back. */
export function noteTakenBack(before: GameState, after: GameState, trail: Trail): void {
  for (const zone of Object.values(before.zones)) {
    if (zone === after.zones[zone.id] && before.visibility === after.visibility) continue
    for (const card of visibleCards(zone, before.visibility, null).cards)
      if (card.id in after.cards && !isCardVisible(after, card.id, null))
        trail.hidden.push({ card, wasOpen: true })
  }
}

/**
 * The state just before chosen cards leave a zone, for `to` or for good. Whoever cannot tell which
 * cards those are no longer sees the ones that were shown there, nor knows which their clues are of.
 */
export function loseTrack(
  state: GameState,
  from: CardZone,
  to: CardZone | undefined,
  cardIds: readonly string[],
  trail: Trail,
): GameState {
  const { visibility } = state
  if (cardIds.length === 0 || !hasCardsToFollow(state, from)) return state

  const { action, reveals } = trail
  const named = textsIn(action?.payload)
  const chooser = cardIds.every((id) => named.includes(id)) ? action?.playerId : undefined
  const follows = (seat: Seat) => seat === chooser || seesWhole(from, visibility, seat)
  const wasJustShown = (id: string, seat: Seat) =>
    reveals.some(
      (reveal) =>
        reveal.cardIds.includes(id) &&
        reveal.cardIds.every((shown) => cardIds.includes(shown)) &&
        isInAudience(reveal.audience, seat, visibility.teams),
    )
  const isLaidOnTop = to?.visibility === 'top' && cardIds.length === 1
  const seesThemGo = (seat: Seat) =>
    isLaidOnTop ||
    (to !== undefined && seesWhole(to, visibility, seat)) ||
    cardIds.every((id) => wasJustShown(id, seat))
  const leaving = from.cards.filter(({ id }) => cardIds.includes(id))
  // The card that was played may be the one that was shown, or its hidden twin.
  const isInDoubt = (card: Card, seat: Seat) =>
    twinsIn(state).has(card.id) &&
    leaving.some((other) => faceOf(other) === faceOf(card) && !wasJustShown(other.id, seat)) &&
    from.cards.some(({ id }) => !isInAudience(visibility.cards[id], seat))

  return keepOnlyFor(state, from, leaving, trail, {
    shown: (seat, card) => follows(seat) || (seesThemGo(seat) && !isInDoubt(card, seat)),
    clues: (seat) => follows(seat) || seesThemGo(seat),
  })
}

/**
 * The state just before a zone is sorted. The new place of a card that was shown, or told of, would
 * speak of the others, so only those who see them all can follow it.
 */
export function loseOrder(state: GameState, zone: CardZone, trail: Trail): GameState {
  if (!hasCardsToFollow(state, zone)) return state
  const seesAll = (seat: Seat) =>
    seesWhole(zone, state.visibility, seat) ||
    zone.cards.every(({ id }) => isInAudience(state.visibility.cards[id], seat))
  return keepOnlyFor(state, zone, [], trail, { shown: seesAll, clues: seesAll })
}

/** Whether one of several cards in a hidden zone has been shown, or told of. */
function hasCardsToFollow(state: GameState, zone: CardZone): boolean {
  if (zone.visibility === 'public' || zone.count < 2) return false
  if (!state.knowledge && isEmpty(state.visibility.cards)) return false
  return zone.cards.some((card) => isKnown(state, card))
}

function isKnown({ visibility, knowledge }: GameState, { id }: Card): boolean {
  return id in visibility.cards || knowledge?.facts[id] !== undefined
}

/** Which seats go on seeing a card that they were shown, and which keep their clues. */
interface Followers {
  readonly shown: (seat: Seat, card: Card) => boolean
  readonly clues: (seat: Seat) => boolean
}

function keepOnlyFor(
  state: GameState,
  from: CardZone,
  leaving: readonly Card[],
  trail: Trail,
  followers: Followers,
): GameState {
  const { visibility, knowledge } = state
  const known = from.cards.filter((card) => isKnown(state, card))
  const seats = [...state.players.map(({ id }) => id), null]
  const narrowed = (audience: Audience, keeps: (seat: Seat) => boolean): Audience => {
    const watchers = seats.filter((seat) => isInAudience(audience, seat))
    return watchers.every(keeps)
      ? audience
      : watchers.filter((seat): seat is string => seat !== null && keeps(seat))
  }
  // What everyone knows of every card there, such as its back, holds however they move.
  const isOfAll = (fact: Fact) =>
    !fact.to &&
    from.cards.every(({ id }) => knowledge?.facts[id]?.some((each) => jsonEqual(each, fact)))
  const shown = { ...visibility.cards }
  const facts = { ...knowledge?.facts }
  const lapsed: Card[] = []
  for (const card of known) {
    const was = shown[card.id]
    const is = was && narrowed(was, (seat) => followers.shown(seat, card))
    if (is && is !== was) {
      lapsed.push(card)
      if (is.length > 0) shown[card.id] = is
      else delete shown[card.id]
    }
    const kept = (facts[card.id] ?? []).flatMap((fact) => {
      const hearers = narrowed(fact.to ?? 'public', followers.clues)
      if (typeof hearers === 'string' || hearers === fact.to || isOfAll(fact)) return fact
      return hearers.length > 0 ? { ...fact, to: hearers } : []
    })
    if (kept.length > 0) facts[card.id] = kept
    else delete facts[card.id]
  }

  const next = revise(state)
  if (!jsonEqual(facts, knowledge?.facts ?? {}))
    next.knowledge = knowledgeOf(knowledge?.remembered, facts)
  if (lapsed.length === 0) return next
  next.visibility = { ...visibility, cards: shown }
  trail.mayHaveHidden = true
  // The leaving cards get new aliases too, shown or not, or an old one would say which they were.
  for (const card of new Set([...lapsed, ...leaving])) {
    const wasOpen = visibility.cards[card.id] === 'public'
    trail.hidden.push({ card, wasOpen, lapsedIn: from.id })
  }
  return next
}

function isEmpty(record: object): boolean {
  for (const _ in record) return false
  return true
}

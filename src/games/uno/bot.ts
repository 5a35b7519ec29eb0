import { type BotInput, handZoneId, type Move, type Seat } from '../../index.ts'
import { isWildCard, isWildDrawFour, type UnoCard, unoCardPoints } from './cards/uno-card.ts'
import type { UnoColor } from './cards/uno-card-type.ts'
import { penaltyOf } from './effects.ts'
import type { UnoLegalAction } from './plugin.ts'
import { holdsColor } from './rules.ts'
import type { Play, Uno } from './state.ts'

/** A hand of this many cards or fewer is about to go out. */
export const SHORT_HAND = 2
/** A player who kept this many cards more likely than not had the colour. */
export const SUSPECT_HAND = 7

/** Calls UNO, catches others, keeps its wild cards, stays in its best colour and hits a short hand. */
export function basicBot(seat: BotInput<Uno, UnoLegalAction>): Move | undefined {
  let best: UnoLegalAction | undefined
  let bestWorth = Number.NEGATIVE_INFINITY
  for (const move of seat.legal) {
    const worth = worthOf(seat, move)
    if (worth > bestWorth) [best, bestWorth] = [move, worth]
  }
  return best && { type: best.type, payload: best.payload }
}

/** Drawing and passing are worth 0, so a move below that is never made. */
function worthOf(seat: Seat<Uno>, move: UnoLegalAction): number {
  switch (move.type) {
    case 'CATCH_UNO':
      return Number.POSITIVE_INFINITY
    case 'PLAY_CARD':
      return worthOfPlay(seat, move.payload)
    case 'CHOOSE_COLOR':
      return countColor(handOf(seat), move.payload.color)
    case 'CHALLENGE':
      return (seat.view.variables.challengeable?.handSize ?? 0) >= SUSPECT_HAND ? 1 : -1
    default:
      return 0
  }
}

function worthOfPlay(seat: Seat<Uno>, { cardId, uno, target }: Play): number {
  const hand = handOf(seat)
  const card = hand.find(({ id }) => id === cardId)
  if (!card) return -1
  const isBluff = isWildDrawFour(card) && holdsColor(hand, seat.view.variables.currentColor)
  if (isBluff && !seat.view.variables.pendingDraw) return -1

  const nextHand = handSize(seat, neighbour(seat))
  const stopsNext = penaltyOf(card) > 0 || card.type === 'skip' || card.type === 'reverse'
  let worth = isWildCard(card)
    ? 10 - penaltyOf(card)
    : 1000 + 10 * countColor(hand, card.data.color) + unoCardPoints(card) / 5
  if (stopsNext && nextHand <= SHORT_HAND) worth += 2000 + 100 * penaltyOf(card)
  if (target !== undefined) worth += 9 * (hand.length - 1 - handSize(seat, target))
  return uno ? worth + 1 : worth
}

function handOf({ view, playerId }: Seat<Uno>): readonly UnoCard[] {
  return view.zones[handZoneId(playerId)]?.cards ?? []
}

function handSize({ view }: Seat<Uno>, playerId: string): number {
  return view.zones[handZoneId(playerId)]?.count ?? 0
}

function neighbour({ view: { players, variables, resigned }, playerId }: Seat<Uno>): string {
  const playing = resigned ? players.filter(({ id }) => !resigned.includes(id)) : players
  const index = playing.findIndex(({ id }) => id === playerId)
  return playing.at((index + variables.direction) % playing.length)?.id ?? playerId
}

/** How many of these cards have this colour. */
export function countColor(cards: readonly UnoCard[], color: UnoColor): number {
  return cards.filter(({ data }) => data.color === color).length
}

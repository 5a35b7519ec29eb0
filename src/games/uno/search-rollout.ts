// The quick policy of imagined games. It reads the table, its own hand and the sizes of the others.
import type { ImaginedTurn } from '../../ai/index.ts'
import { DISCARD_ZONE_ID, type GameReader, type Move } from '../../index.ts'
import { CHOOSE_COLOR_ACTION } from './actions.ts'
import { countColor, SHORT_HAND, SUSPECT_HAND } from './bot.ts'
import { isWildCard, isWildDrawFour, type UnoCard } from './cards/uno-card.ts'
import { UNO_COLOR_CHOICES, type UnoColor } from './cards/uno-card-type.ts'
import { penaltyOf } from './effects.ts'
import { holdsColor, judgeCard, needsUnoCall, sevenZeroEffect } from './rules.ts'
import { nextIn, playersIn } from './seats.ts'
import type { Play, Uno } from './state.ts'

type Game = GameReader<Uno>

/** What each trait of a play is worth. */
const WORTH = {
  wild: -100,
  sameColor: 5,
  keepsColor: 17,
  sameFace: -10,
  twin: 2,
  action: 8,
  drawTwo: 5,
  chain: 30,
  hitsShortHand: 110,
  cardShed: 30,
}

/** Plays its best card if it has one, and always calls UNO. */
export function rollout({ game, playerId }: Pick<ImaginedTurn<Uno>, 'game' | 'playerId'>): Move {
  const hand = game.hand(playerId)
  const { currentColor, hasDrawn, challengeable, pendingDraw } = game.variables
  if (currentColor === 'wild') {
    return { type: CHOOSE_COLOR_ACTION, payload: { color: bestColor(hand) } }
  }
  const top = game.topCard(DISCARD_ZONE_ID)
  let best: UnoCard | undefined
  let bestWorth = Number.NEGATIVE_INFINITY
  for (const card of hand) {
    if (!judgeCard(game, hand, card, top).allowed) continue
    const isBluff = isWildDrawFour(card) && holdsColor(hand, currentColor)
    if (isBluff && !(game.options.challenge && pendingDraw > 0)) continue
    const worth = worthOf(game, playerId, card)
    if (worth > bestWorth) [best, bestWorth] = [card, worth]
  }
  if (best) return { type: 'PLAY_CARD', payload: playOf(game, playerId, best) }
  if (challengeable && challengeable.handSize >= SUSPECT_HAND) {
    return { type: 'CHALLENGE', payload: {} }
  }
  return { type: hasDrawn ? 'PASS' : 'DRAW_CARD', payload: {} }
}

function playOf(game: Game, playerId: string, card: UnoCard): Play {
  const held = game.hand(playerId).length
  const cardId = card.id
  if (sevenZeroEffect(game, held, card) === 'swap')
    return { cardId, target: leader(game, playerId) }
  return needsUnoCall(game, held, card) ? { cardId, uno: true } : { cardId }
}

function worthOf(game: Game, playerId: string, card: UnoCard): number {
  const hand = game.hand(playerId)
  const nextIsShort = game.hand(nextIn(game, playerId)).length <= SHORT_HAND
  const hit = nextIsShort && penaltyOf(card) > 0 ? WORTH.hitsShortHand : 0
  if (isWildCard(card)) return WORTH.wild + hit

  const { color } = card.data
  let worth = hit + (color === game.variables.currentColor ? WORTH.keepsColor : 0)
  let canFollow = false
  for (const other of hand) {
    if (other === card) continue
    const sameColor = other.data.color === color
    const sameFace = other.type === card.type && other.rank === card.rank
    if (sameColor) worth += WORTH.sameColor
    if (sameFace) worth += sameColor ? WORTH.twin : WORTH.sameFace
    canFollow ||= sameColor || sameFace
  }
  if (card.type === 'number') return worth + WORTH.cardShed * cardsShed(game, playerId, card)
  // With two seats every action card gives another turn, which is of use only with a card to follow.
  if (canFollow && game.state.players.length === 2) worth += WORTH.chain
  return worth + WORTH.action + (card.type === 'draw2' ? WORTH.drawTwo : 0)
}

/** How many fewer cards a player has for the hand that a 7 or a 0 brings. */
function cardsShed(game: Game, playerId: string, card: UnoCard): number {
  const held = game.hand(playerId).length
  const move = sevenZeroEffect(game, held, card)
  if (!move) return 0
  const giver = move === 'swap' ? leader(game, playerId) : nextIn(game, playerId, -1)
  return held - 1 - game.hand(giver).length
}

/** The other player with the fewest cards. */
function leader(game: Game, playerId: string): string {
  return playersIn(game)
    .filter((id) => id !== playerId)
    .reduce((a, b) => (game.hand(b).length < game.hand(a).length ? b : a))
}

function bestColor(hand: readonly UnoCard[]): UnoColor {
  return UNO_COLOR_CHOICES.reduce((a, b) => (countColor(hand, b) > countColor(hand, a) ? b : a))
}

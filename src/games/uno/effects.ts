// What the cards do, once they are on the discard pile.
import { DISCARD_ZONE_ID, drawCards, type GameContext, reverseDirection } from '../../index.ts'
import { isWildDrawFour, type UnoCard } from './cards/uno-card.ts'
import type { UnoColorChoice } from './cards/uno-card-type.ts'
import { nextIn, playersIn } from './seats.ts'
import type { Uno } from './state.ts'

type Context = GameContext<Uno>

/** How many cards this one makes the next player draw. */
export function penaltyOf(card: UnoCard): number {
  if (isWildDrawFour(card)) return 4
  return card.type === 'draw2' ? 2 : 0
}

/** Carries out a card that this player has put down, and begins the next turn. */
export function resolveCard(ctx: Context, playerId: string, card: UnoCard): void {
  if (card.type === 'reverse') reverseDirection(ctx)
  const next = nextIn(ctx, playerId)
  const penalty = penaltyOf(card)
  if (penalty > 0) {
    ctx.setVariable('pendingDraw', ctx.variables.pendingDraw + penalty)
    // The player is asked whatever they hold, or the others would learn that they have no answer.
    if (ctx.options.stacking || ctx.variables.challengeable) ctx.beginTurn(next)
    else takePenalty(ctx, next)
  } else if (card.type === 'skip' || (card.type === 'reverse' && playersIn(ctx).length === 2)) {
    skip(ctx, next)
  } else {
    ctx.beginTurn(next)
  }
}

/** Gives the wild card on the pile its colour, and carries it out. */
export function nameColor(ctx: Context, playerId: string, color: UnoColorChoice): void {
  ctx.setVariable('currentColor', color)
  ctx.announce('COLOR_CHOSEN', { playerId, color })
  // A Wild that lies alone was turned by the dealer, so the chooser has yet to play.
  const card = ctx.topCard(DISCARD_ZONE_ID)
  if (card && ctx.cardsIn(DISCARD_ZONE_ID).length > 1) resolveCard(ctx, playerId, card)
}

/** The player draws the pending cards, and any extra, and loses the turn. */
export function takePenalty(ctx: Context, playerId: string, extra = 0): void {
  drawPending(ctx, playerId, extra)
  skip(ctx, playerId)
}

/** The player draws the pending cards, and any extra. Nothing is then left to answer. */
export function drawPending(ctx: Context, playerId: string, extra = 0): void {
  const count = ctx.variables.pendingDraw + extra
  if (count === 0) return
  drawCards(ctx, playerId, count)
  ctx.setVariable('pendingDraw', 0)
  if (ctx.variables.challengeable) ctx.setVariable('challengeable', null)
}

/** Two players exchange hands. */
export function swapHands(ctx: Context, playerId: string, target: string): void {
  ctx.passHands(1, [playerId, target])
  ctx.announce('HANDS_SWAPPED', { playerId, target })
}

/** Every hand goes to the next player in the direction of play. */
export function passHands(ctx: Context, playerId: string): void {
  ctx.passHands(ctx.variables.direction, playersIn(ctx))
  ctx.announce('HANDS_PASSED', { playerId, direction: ctx.variables.direction })
}

function skip(ctx: Context, playerId: string): void {
  ctx.announce('PLAYER_SKIPPED', { playerId })
  ctx.beginTurn(nextIn(ctx, playerId))
}

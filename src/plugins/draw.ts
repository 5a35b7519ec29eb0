import { type GameContext, type GamePlugin, type GameTypes, handZoneId } from '../engine/index.ts'
import { DECK_ZONE_ID } from './deck.ts'

/** The face-up pile that an empty deck is refilled from. */
export const DISCARD_ZONE_ID = 'discard'

/** Adds the discard pile, and a hand for each player that only its owner sees. */
export const DrawPlugin: GamePlugin<GameTypes> = {
  id: 'draw',
  name: 'Hands and drawing',
  version: '1.0.0',
  setup(ctx) {
    ctx.addZone({ id: DISCARD_ZONE_ID, visibility: 'public' })
    for (const ownerId of ctx.playerIds) addHand(ctx, ownerId)
  },
  setupLatePlayer: addHand,
}

function addHand(ctx: GameContext<GameTypes>, ownerId: string): void {
  ctx.addZone({ id: handZoneId(ownerId), ownerId, visibility: 'owner' })
}

/** Deals `count` cards to each player, and tells everyone with `CARDS_DEALT`. */
export function dealCards(
  ctx: GameContext<GameTypes>,
  count: number,
  playerIds: readonly string[] = ctx.playerIds,
): void {
  if (!Number.isInteger(count) || count < 0) {
    throw new RangeError(`dealCards needs a whole number of cards, not ${count}`)
  }
  const left = ctx.cardsIn(DECK_ZONE_ID).length
  if (left < count * playerIds.length) {
    throw new RangeError(`Cannot deal ${count} cards to ${playerIds.length} players from ${left}`)
  }
  for (const playerId of playerIds) ctx.moveTopCards(DECK_ZONE_ID, handZoneId(playerId), count)
  ctx.announce('CARDS_DEALT', { count })
}

/**
 * Draws into a player's hand, refilling an empty deck from the discards under the top one. It returns
 * the cards, which are fewer if both run out. `CARDS_DRAWN` names them to that player alone.
 */
export function drawCards<T extends GameTypes>(
  ctx: GameContext<T>,
  playerId: string,
  count = 1,
): readonly T['card'][] {
  const hand = handZoneId(playerId)
  let cards = ctx.moveTopCards(DECK_ZONE_ID, hand, count)
  if (cards.length < count && refillDeck(ctx)) {
    cards = [...cards, ...ctx.moveTopCards(DECK_ZONE_ID, hand, count - cards.length)]
  }
  ctx.announce(
    'CARDS_DRAWN',
    { playerId, count: cards.length },
    { audience: [playerId], payload: { cards } },
  )
  return cards
}

/** Shuffles every card in the game back into the deck, for a new deal. */
export function gatherCards(ctx: GameContext<GameTypes>): void {
  for (const { id, count } of Object.values(ctx.state.zones)) {
    if (id !== DECK_ZONE_ID && count > 0) ctx.moveTopCards(id, DECK_ZONE_ID)
  }
  ctx.shuffleZone(DECK_ZONE_ID)
}

function refillDeck(ctx: GameContext<GameTypes>): boolean {
  const under = ctx.cardsIn(DISCARD_ZONE_ID).slice(0, -1)
  if (under.length === 0) return false
  // Listed from the top down, each card is found at once.
  ctx.moveCards(under.map(({ id }) => id).reverse(), DISCARD_ZONE_ID, DECK_ZONE_ID)
  ctx.shuffleZone(DECK_ZONE_ID)
  ctx.announce('DECK_REFILLED', { count: under.length })
  return true
}

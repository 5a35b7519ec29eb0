export { createDeckPlugin, DECK_ZONE_ID } from './deck.ts'
export { DISCARD_ZONE_ID, DrawPlugin, dealCards, drawCards, gatherCards } from './draw.ts'
export { cardFromHand, cardsFromHand } from './from-hand.ts'
export { readRows } from './read-rows.ts'
export {
  createStandardCards,
  type StandardCard,
  StandardDeckPlugin,
  SUITS,
  type Suit,
} from './standard-deck.ts'
export { answerTrade } from './trading/answer-trade.ts'
export type { CardKinds } from './trading/cards.ts'
export { type TradingSettings, trading } from './trading/trading.ts'
export type { Terms } from './trading/wares.ts'
export {
  endTurn,
  nextPlayer,
  nextPlayerWhere,
  playersFrom,
  reverseDirection,
  TurnPlugin,
  type Turns,
} from './turn.ts'

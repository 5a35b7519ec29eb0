// What the trading plugin and the page both know of a trade.
import type { Bundle } from './bundle.ts'
import type { Card } from './card.ts'

/** One side of a trade: a bundle of goods, or the ids of some cards. */
export type Lot = Bundle | readonly string[]

/** The name of the script that runs a trade. */
export const TRADING = 'trading'

/** The variable that counts a turn's offers. It is kept off the table. */
export const OFFERS_MADE = 'trading:offers'

/** A player's terms as an event tells them, with whole cards for their ids. */
export type ToldTerms<C extends Card> = {
  playerId: string
  give: Bundle | readonly C[]
  want: Bundle | readonly C[]
}

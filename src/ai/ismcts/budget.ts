// Budgets count work and not time, so that the same input gives the same move. Prices are in
// microseconds. They go by the size of the table and by who chooses the moves.
import type { GameDefinition, GameTypes, View } from '../../engine/index.ts'
import { listingPrice, type Surcharges } from '../../engine/run/work.ts'
import { judgeOf } from '../learn/learned-bot.ts'

const MOST_MOVES = 40_000
/** About how long a search may take on a small server. */
export const SEARCH_PRICE = 150_000
/** Code that has yet to be compiled takes several times its price. */
export const SLICE_PRICE = 3000
/** However much it cost to prepare, a search gets this share of its time. */
const LEAST_SHARE = 1 / 3

/** The price of a move covers a list of so many, and one more for each zone. */
const USUAL_MOVES = 64
/** A policy scores every legal move, and the price of its move covers only a few. */
const USUAL_MOVES_SCORED = 8

/** What the parts of a search cost at one table. */
export interface TablePrices {
  /** A move that the rules play, and one that is also chosen as the game's play-outs choose. */
  readonly move: number
  readonly quickMove: number
  /** What it adds to those to go through a list of so many moves, or to have a policy score it. */
  listing(moves: number): number
  scoring(moves: number): number
}

/** The prices in a game, at the table that a view shows. */
export function pricesAt(
  game: GameDefinition,
  view: View<GameTypes>,
  { move: large }: Surcharges,
): TablePrices {
  const zones = Object.keys(view.zones).length
  const { scoringPrice = 0 } = judgeOf(game) ?? {}
  const move = 4 + 0.6 * zones + large
  return {
    move,
    quickMove: asksBot(game) ? 14 + 1.6 * zones + 8 * view.players.length + 2 * large : move,
    listing: (moves) => listingPrice(moves, USUAL_MOVES + zones),
    scoring: (moves) =>
      Math.round(scoringPrice * Math.max(0, moves - Math.max(USUAL_MOVES_SCORED, zones))),
  }
}

/** What the search does where neither its caller nor the game says. `prepared` has been spent already. */
export function defaultsFor(
  game: GameDefinition,
  prices: TablePrices,
  prepared: number,
): { iterations: number; moveBudget: number; nodes: number; exploration: number; flat: boolean } {
  const left = Math.max(SEARCH_PRICE - prepared, LEAST_SHARE * SEARCH_PRICE)
  const moveBudget = Math.min(MOST_MOVES, Math.ceil(left / prices.quickMove))
  const nodes = left / prices.move
  return { iterations: 2000, moveBudget, nodes, exploration: 0.7, flat: asksBot(game) }
}

function asksBot({ bots, search }: GameDefinition): boolean {
  return bots?.basic !== undefined && !search?.rollout
}

// How everyone moves in an imagined game. A bot that is asked here sees only its own seat's view of
// the guess, so the searcher's cards stay secret from it, and a bluff can work.

import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { randomVariant } from '../../engine/rules/bot.ts'
import type { ImaginedTurn } from '../../engine/rules/search-guide.ts'
import { type Judge, judgedMove } from '../learn/judge.ts'
import { isForced } from '../variants.ts'
import type { TablePrices } from './budget.ts'

/** The most moves that a policy scores in one piece of work. */
export const MOST_SCORED = 500

let isAskingBot = false

/** Whether a bot is being asked for an imagined move. A `basic` bot that searches must not do so then. */
export const isImagining = (): boolean => isAskingBot

/** How to put a turn to a bot. */
export interface BotContext {
  readonly prices: TablePrices
  readonly policy: Judge | undefined
  charge(price: number): void
  inputFor(turn: Omit<ImaginedTurn, 'game'>): BotInput<GameTypes>
  /** The move, if the rules allow it. */
  judge(move: Move, playerId: string): Move | undefined
}

/** The game's `rollout`, or else its `basic` bot's move, or else a random one. */
export function quickMove(game: GameDefinition, turn: ImaginedTurn, context: BotContext): Move {
  if (game.search?.rollout) return game.search.rollout(turn)
  const { playerId, legal, random } = turn
  const bot = game.bots?.basic ?? game.bots?.random
  const anyMove = () => randomVariant(random.pick(legal), random)
  const { policy } = context
  // Planning each turn of a play-out would leave time for very few.
  if (!bot || policy?.planner) return anyMove()
  if (policy) {
    if (isForced(legal)) return anyMove()
    const some =
      legal.length > MOST_SCORED
        ? Array.from({ length: MOST_SCORED }, () => random.pick(legal))
        : legal
    context.charge(context.prices.scoring(some.length))
    return judgedMove(policy, context.inputFor({ playerId, random, legal: some })) ?? anyMove()
  }
  // The bot goes through the list, and so does the referee who judges its move.
  context.charge(2 * context.prices.listing(legal.length))
  isAskingBot = true
  try {
    const move = bot(context.inputFor(turn))
    // A bot that is written by hand may ask for what the rules deny.
    const allowed = move && context.judge(move, playerId)
    return allowed ? { type: allowed.type, payload: allowed.payload } : anyMove()
  } finally {
    isAskingBot = false
  }
}

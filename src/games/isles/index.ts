import { bots, search } from './bot.ts'
import { game } from './game.ts'

/** Isles, a game of settling and trading, with its bots. */
export const isles: typeof game = { ...game, bots, search }

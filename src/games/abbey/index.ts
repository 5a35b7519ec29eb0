import { basic, search } from './bot.ts'
import { game } from './game.ts'

/** Abbey, a game of laying tiles and claiming what they show. */
export const abbey: typeof game = { ...game, bots: { basic }, search }

import { basic, search } from './bot.ts'
import { game } from './game.ts'

/** Ages, a draft in which everyone builds a city at once. */
export const ages: typeof game = { ...game, bots: { basic }, search }

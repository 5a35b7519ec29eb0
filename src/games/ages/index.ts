import { learnedBot } from '../../ai/index.ts'
import { ruleOfThumb, search } from './bot.ts'
import { game } from './game.ts'
import policy from './policy.json' with { type: 'json' }

/** Ages, a draft in which everyone builds a city at once. */
export const ages: typeof game = {
  ...game,
  bots: { basic: learnedBot(policy, { adviser: ruleOfThumb }) },
  search,
}

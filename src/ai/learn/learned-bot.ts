import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { botFor } from '../../engine/rules/bot.ts'
import { firstFormatJudge } from './format-1/judge.ts'
import { type Judge, judgedMove } from './judge.ts'
import { Model } from './model.ts'
import { offeredEnding } from './offers.ts'
import { type Policy, readPolicy, weightsOf } from './policy.ts'

/**
 * Makes a bot from a policy that `decklet train` wrote. It throws if the policy is damaged.
 *
 * A policy reads its game's boards, and may try moves by its rules. The bot is given those by the game
 * in whose `bots` it stands, or by `simulate`. To call it anywhere else, pass the `game`.
 * `defineGame` throws for another game's policy.
 */
export function learnedBot(
  policy: Policy,
  game?: GameDefinition,
): (input: BotInput<GameTypes>) => Move | undefined {
  const checked = readPolicy(policy)
  let rules = game
  let made: Judge | undefined
  // A Worker that hosts many games unpacks only the policies that it plays.
  function judge(): Judge {
    const { shape } = checked
    if (made) return made
    if (shape && !rules)
      throw new Error('This bot has no rules to play by: call learnedBot(policy, game)')
    made =
      shape && rules
        ? new Model(weightsOf(checked), shape, rules)
        : firstFormatJudge(weightsOf(checked))
    return made
  }
  function playIn(given: GameDefinition): void {
    if (given.plugins === rules?.plugins) return
    rules = given
    made = undefined
  }
  const bot = (input: BotInput<GameTypes>) => {
    const model = judge()
    return (
      (model instanceof Model && rules && offeredEnding(model, rules, input)) ||
      judgedMove(model, input)
    )
  }
  return Object.assign(bot, { trainedOn: checked.game, playIn, judge })
}

/** The policy that a game's `basic` bot plays by, if `learnedBot` made it. */
export function judgeOf(game: GameDefinition): Judge | undefined {
  const bot = game.bots?.basic && botFor(game, 'basic')
  return bot && 'trainedOn' in bot && 'judge' in bot && typeof bot.judge === 'function'
    ? bot.judge()
    : undefined
}

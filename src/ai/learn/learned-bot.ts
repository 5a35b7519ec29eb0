import type { Bot, BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { botFor } from '../../engine/rules/bot.ts'
import { firstFormatJudge } from './format-1/judge.ts'
import { type Judge, judgedMove } from './judge.ts'
import { Model } from './model.ts'
import { type Policy, readPolicy, weightsOf } from './policy.ts'

/** What a trained bot plays with, besides its policy. */
export interface LearnedBotSettings {
  /**
   * A policy may read its game's boards, and try moves by its rules. The game in whose `bots` it stands
   * hands it those, and so does `simulate`. To call such a bot anywhere else, pass the game.
   */
  readonly game?: GameDefinition
  /**
   * The rule of thumb that it was trained with. It takes that bot's move, unless it has learned better.
   * A policy that looks ahead always takes it, so its adviser should return only what it cannot learn.
   */
  adviser?(input: BotInput<GameTypes>): Move | undefined
}

interface LearnedBot extends Bot<GameTypes> {
  readonly adviser: Bot<GameTypes> | undefined
  judge(): Judge
}

/**
 * Makes a bot from a policy that `decklet train` wrote. It throws if the policy is damaged, and
 * `defineGame` throws for another game's policy.
 */
export function learnedBot(
  policy: Policy,
  { game, adviser }: LearnedBotSettings = {},
): (input: BotInput<GameTypes>) => Move | undefined {
  const checked = readPolicy(policy)
  let rules = game
  let made: Judge | undefined

  // A Worker that hosts many games unpacks only the policies that it plays.
  function judge(): Judge {
    const { shape } = checked
    if (!rules && (shape?.looksAhead || shape?.hasBoards))
      throw new Error('This bot has no rules to play by: call learnedBot(policy, { game })')
    made ??= shape
      ? new Model(weightsOf(checked), shape, rules, adviser)
      : firstFormatJudge(weightsOf(checked))
    return made
  }

  function playIn(given: GameDefinition): void {
    if (given.plugins === rules?.plugins) return
    rules = given
    made = undefined
  }

  function bot(input: BotInput<GameTypes>): Move | undefined {
    const model = judge()
    if (input.legal.every(({ optional }) => optional) && adviser) return adviser(input)
    return model.planner?.goodEnding(input) ?? judgedMove(model, input)
  }
  return Object.assign(bot, { trainedOn: checked.game, playIn, judge, adviser })
}

function isLearned(bot: Bot<GameTypes>): bot is LearnedBot {
  return 'trainedOn' in bot
}

/** The policy that a game's `basic` bot plays by, if `learnedBot` made it. */
export function judgeOf(game: GameDefinition): Judge | undefined {
  const bot = botFor(game, 'basic')
  return isLearned(bot) ? bot.judge() : undefined
}

/** A game's rule of thumb: its `basic` bot or, if that is a policy, the policy's adviser. */
export function ruleOfThumb({ bots }: GameDefinition): Bot<GameTypes> | undefined {
  const bot = bots?.basic
  return bot && isLearned(bot) ? bot.adviser : bot
}

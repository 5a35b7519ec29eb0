// Those who sit at a table in training, besides the learner.
import type { Bot, GameDefinition, GameTypes, RandomProvider } from '../../engine/index.ts'
import { randomBot } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import { isForced } from '../variants.ts'
import { firstFormatJudge } from './format-1/judge.ts'
import { judgedMove } from './judge.ts'
import { ruleOfThumb } from './learned-bot.ts'
import { Model } from './model.ts'
import type { Player } from './practice.ts'
import type { GameShape } from './shape.ts'

/** Whom a policy learns from at first: the game's own rule of thumb, or the weights of a policy of format 1. */
export type Teacher = 'basic' | Float32Array

/** A player, in a form that can be sent to a thread. */
export type Rival = 'random' | { readonly weights: Float32Array } | { readonly teacher: Teacher }

/** The player that a rival stands for. */
export function playerOf(
  game: GameDefinition,
  shape: GameShape,
  rival: Rival,
  random: RandomProvider,
): Player {
  if (rival === 'random') return asPlayer(game, randomBot, random)
  if ('teacher' in rival) {
    const { teacher } = rival
    const bot: Bot<GameTypes> =
      teacher === 'basic'
        ? (ruleOfThumb(game) ?? randomBot)
        : (input) => judgedMove(firstFormatJudge(teacher), input)
    return asPlayer(game, bot, random)
  }
  const adviser = ruleOfThumb(game) && playerOf(game, shape, { teacher: 'basic' }, random)
  return (turn) => {
    const model = new Model(rival.weights, shape, game, () => adviser?.(turn)[0])
    const { state, playerId, legal } = turn
    if (isForced(legal)) return legal
    return (
      model.planner?.plans(state, playerId)[0]?.moves ?? [
        judgedMove(model, turn.input()) ?? { type: '' },
      ]
    )
  }
}

/** A bot that is written by hand may ask for what the rules deny. */
function asPlayer(game: GameDefinition, bot: Bot<GameTypes>, random: RandomProvider): Player {
  const referee = bot === randomBot ? undefined : new Simulator(game.plugins, random)
  return (turn) => {
    const { state, playerId, legal } = turn
    if (isForced(legal)) return legal
    const wanted = referee && bot(turn.input())
    if (wanted) referee.state = state
    const { type, payload } = (wanted && referee.judge(wanted, playerId)) ??
      randomBot({ legal, random }) ?? { type: '' }
    return [{ type, payload }]
  }
}

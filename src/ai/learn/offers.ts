import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { hasVariants } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import type { Model } from './model.ts'

/** How much more than playing on an ending must be worth. */
const MARGIN = 0.1

/** An optional move that ends the game, such as taking a draw, if that is clearly better than playing on. */
export function offeredEnding(
  model: Model,
  game: GameDefinition,
  input: BotInput<GameTypes>,
): Move | undefined {
  const { planner } = model
  const { playerId, legal, random } = input
  const optional = legal.filter((each) => each.optional && !hasVariants(each))
  if (!planner || optional.length === 0) return undefined
  const state = model.stateOf(input)
  const simulator = new Simulator(game.plugins, random)
  for (const { type, payload } of optional) {
    simulator.state = state
    simulator.play({ type, payload }, playerId)
    if (!simulator.state.result) continue
    const [best] = state.waitingFor.includes(playerId) ? planner.plans(state, playerId) : []
    const now = best?.value ?? planner.valueOf(state, playerId)
    if (planner.valueOf(simulator.state, playerId) > now + MARGIN) return { type, payload }
  }
  return undefined
}

import type { ActionInput } from '../action/action.ts'
import type { LegalAction } from '../action/legal-action.ts'
import type { Bot } from '../bot/bot.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { viewOf } from '../view/view.ts'
import type { GameState } from './game-state.ts'
import type { GameTypes } from './game-types.ts'

/** A turn that so many moves have not ended will never end. */
export const MAX_TIMEOUT_MOVES = 1000

/** The next move that a clock plays: the turn's own action, or one for an awaited player. */
export function timeoutAction(
  state: GameState,
  legalActions: (playerId: string) => LegalAction[],
  bot: Bot<GameTypes>,
  random: RandomProvider,
  lateId?: string,
): ActionInput {
  // The turn's own action would also cut off those who still have time.
  const isOneOfSeveral = lateId !== undefined && state.waitingFor.length > 1
  if (state.clock?.onTimeout && !isOneOfSeveral) return { type: state.clock.onTimeout }
  const playerId = lateId ?? state.waitingFor[0]
  if (playerId === undefined) {
    throw new Error('Nobody can move: await a player with beginTurn, or give the turn an onTimeout')
  }
  const legal = legalActions(playerId)
  const view = viewOf(state, playerId)
  const move = bot({ playerId, options: state.options, view, legal, events: [], random })
  if (!move) throw new Error(`Nobody can move: '${playerId}' is awaited, but has no legal action`)
  return { type: move.type, payload: move.payload, playerId }
}

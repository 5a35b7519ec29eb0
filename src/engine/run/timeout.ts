import { legalAsShown } from '../knowledge/aliases.ts'
import { viewOf } from '../knowledge/view.ts'
import { randomBot } from '../rules/bot.ts'
import type { Transaction } from '../rules/transaction.ts'
import type { ActionInput } from '../state/action.ts'
import { SeededRandomProvider } from '../utils/random.ts'
import type { GameConfig } from './game-config.ts'
import type { Runner } from './runner.ts'

/** A turn that so many moves have not ended will never end. */
export const MAX_TIMEOUT_MOVES = 1000

/**
 * The next move that a clock plays: a question's default, the turn's own action, or one for an awaited
 * player. Only a game for people may have none.
 */
export function timeoutAction(
  runner: Runner,
  { state, random: gameRandom }: Transaction,
  { isForPeopleOnly, timeoutBot = isForPeopleOnly ? undefined : randomBot }: GameConfig,
  lateId?: string,
): ActionInput | undefined {
  const { referee, scripts } = runner
  const { waitingFor, script, clock, options } = state
  const awaited = isForPeopleOnly ? waitingFor : waitingFor.slice(0, 1)
  const late = lateId === undefined ? awaited : [lateId]
  const fallback = script?.question && scripts.defaultAnswer(script)
  const answer = (fallback ? late.map((playerId) => ({ ...fallback, playerId })) : []).find(
    (each) => referee.judge(runner.complete(each)).verdict.allowed,
  )
  if (answer) return answer
  // The turn's own action would also cut off those who still have time.
  const isOneOfSeveral = lateId !== undefined && waitingFor.length > 1 && !state.anyOne
  if (clock?.onTimeout && !isOneOfSeveral) return { type: clock.onTimeout }
  // The bot must not draw on the game's chance, since a replay plays its move without running it.
  const random =
    gameRandom instanceof SeededRandomProvider
      ? new SeededRandomProvider(`timeout:${gameRandom.seed}:${state.version}`)
      : gameRandom
  for (const playerId of timeoutBot ? late : []) {
    const legal = legalAsShown(state, referee.legalActions(playerId))
    const view = viewOf(state, playerId)
    const move = timeoutBot?.({ playerId, options, view, legal, events: [], random })
    if (move) return { type: move.type, payload: move.payload, playerId }
  }
  if (isForPeopleOnly) return undefined
  throw new Error(
    late.length === 0
      ? 'Nobody can move: await a player with beginTurn, or give the turn an onTimeout'
      : `Nobody can move: '${late[0]}' is awaited, but has no legal action`,
  )
}

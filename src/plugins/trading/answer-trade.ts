import type { BotInput, Bundle, GameTypes, Lot, Move } from '../../engine/index.ts'
import { TRADING } from '../../engine/state/trade.ts'
import type { Terms } from './wares.ts'

/**
 * A bot's answer in a trade, or nothing if none is asked of it. It accepts or confirms the terms
 * that `worth` rates highest, if that is above 0, and otherwise declines or withdraws.
 */
export function answerTrade<Held extends Lot = Bundle>(
  { legal, view }: Pick<BotInput<GameTypes>, 'legal' | 'view'>,
  worth: (terms: Terms<Held>) => number,
): Move | undefined {
  if (view.script?.name !== TRADING) return undefined
  const refusal = legal.find(
    ({ type, optional }) => !optional && (type === 'DECLINE' || type === 'WITHDRAW'),
  )
  if (!refusal) return undefined
  let best = { move: refusal, worth: 0 }
  for (const move of legal.filter(({ type }) => type === 'ACCEPT' || type === 'CONFIRM')) {
    const rated = { move, worth: worth(move.payload as Terms<Held>) }
    if (rated.worth > best.worth) best = rated
  }
  return { type: best.move.type, payload: best.move.payload }
}

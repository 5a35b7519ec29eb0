import type { GameState, RandomProvider } from '../engine/index.ts'
import { doubtsOf } from '../engine/knowledge/goods-memory.ts'
import { visibleGoods } from '../engine/knowledge/visible-goods.ts'
import { guessGoods } from '../engine/sample/guess-goods.ts'

/** Whether a seat is unsure of the kinds of any goods. */
export function doubtsGoods(state: GameState, seat: string | null): boolean {
  return Object.keys(doubtsOf(state, seat)).length > 0
}

/** The state with its hidden goods dealt afresh, in a way that a seat cannot tell from the truth. */
export function withOtherGoods(
  state: GameState,
  seat: string | null,
  random: RandomProvider,
): GameState {
  return doubtsGoods(state, seat)
    ? guessGoods(state, visibleGoods(state, seat), seat, random)
    : state
}

import type { GameState } from '../state/game-state.ts'
import { doubtsOf, reviseDoubts } from './goods-memory.ts'

/**
 * The state in which a player who has just been added knows what a spectator does, and no more. Of
 * cards that holds already. Of goods, a seat with no doubts would know every count.
 */
export function withNewcomer(state: GameState, playerId: string): GameState {
  return reviseDoubts(state, (doubts, seat) => (seat === playerId ? doubtsOf(state, null) : doubts))
}

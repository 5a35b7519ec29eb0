// The denials that are a room's own, and not a game's.
import type { Denial } from '../protocol/messages.ts'

/** Why a move or a line of chat was refused. */
export type Refusal = Pick<Denial, 'code' | 'reason' | 'args'>

/** The room still has a free seat. */
export const NOT_STARTED: Refusal = { code: 'NOT_STARTED', reason: 'the game has not started' }

/** The game's own code threw. */
export const GAME_ERROR: Refusal = {
  code: 'GAME_ERROR',
  reason: 'the game failed on that; nothing changed',
}

/** The turn has passed since the document that the move was chosen from. */
export const STALE: Refusal = { code: 'STALE', reason: 'that move was chosen for another turn' }

/** One seat would use up the moves that the whole room may have. */
export const TOO_MANY_MOVES: Refusal = {
  code: 'TOO_MANY_MOVES',
  reason: 'you have made too many moves in this turn; only one that ends it is still taken',
}

/** The sender has given the game up. */
export const RESIGNED: Refusal = { code: 'RESIGNED', reason: 'you have resigned' }

/** The game has finished, or has stopped for this reason. */
export function gameOver(stopReason: string | undefined): Refusal {
  return { code: 'GAME_OVER', reason: stopReason ?? 'the game is over' }
}

/** The operator has stopped the sender from chatting. */
export const MUTED: Refusal = { code: 'MUTED', reason: 'you have been muted in this room' }

/** A move names one of several identical cards by an id that its sender's view does not give it. */
export const NO_SUCH_CARD: Refusal = {
  code: 'BAD_PAYLOAD',
  reason: 'name each card by the id that it has in your view',
}

// Who is still in the game. A player who resigns is out, and play goes past their seat.
import { type GameReader, nextPlayer } from '../../index.ts'
import type { Uno } from './state.ts'

/** Whether the player has resigned. */
export function isOut(game: GameReader<Uno>, playerId: string): boolean {
  return game.state.resigned?.includes(playerId) ?? false
}

/** The players who are still in, in seat order. */
export function playersIn(game: GameReader<Uno>): string[] {
  return game.playerIds.filter((id) => !isOut(game, id))
}

/** The next player who is still in, in the direction of play, or against it if `step` is -1. */
export function nextIn(game: GameReader<Uno>, playerId: string, step: 1 | -1 = 1): string {
  let next = nextPlayer(game, playerId, step)
  while (next !== playerId && isOut(game, next)) next = nextPlayer(game, next, step)
  return next
}

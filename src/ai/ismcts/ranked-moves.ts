import type { Move } from '../../engine/index.ts'
import { decide } from '../learn/decision.ts'
import type { ImaginedGame } from './imagined-game.ts'

/** The seat's moves, best first by the game's policy, each with how far it scores behind the best. Without one, all are level. */
export function rankedMoves(
  game: ImaginedGame,
  moves: readonly Move[],
): { move: Move; behind: number }[] {
  const { weights, playerId } = game
  if (!weights) return moves.map((move) => ({ move, behind: 0 }))
  const input = game.inputFor(game.turnOf(playerId))
  // The policy chooses its own values of a range or a pick, unless the game has listed the moves.
  const legal = game.listsMoves
    ? moves.map(({ type, payload = {} }) => ({ type, payload }))
    : input.legal
  const decision = decide(weights, { ...input, legal })
  const best = Math.max(...decision.scores)
  return decision.moves
    .map((move, index) => ({ move, behind: best - (decision.scores[index] ?? 0) }))
    .sort((a, b) => a.behind - b.behind)
}

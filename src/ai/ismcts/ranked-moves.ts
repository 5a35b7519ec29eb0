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
  const decision = decide(weights, game.inputFor(game.turnOf(playerId)))
  const best = Math.max(...decision.scores)
  return decision.moves
    .map((move, index) => ({ move, behind: best - (decision.scores[index] ?? 0) }))
    .sort((a, b) => a.behind - b.behind)
}

import type { Move } from '../../engine/index.ts'
import type { Work } from '../../engine/run/work.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { MOST_SCORED } from './quick-move.ts'

/** The seat's moves, best first by the game's policy, each with how far it scores behind the best. Without one, all are level. */
export function* rankedMoves(
  game: ImaginedGame,
  moves: readonly Move[],
): Work<{ move: Move; behind: number }[]> {
  const { policy, playerId } = game
  if (!policy) return moves.map((move) => ({ move, behind: 0 }))
  const input = game.inputFor(game.turnOf(playerId))
  // The policy chooses its own values of a range or a pick, unless the game has listed the moves.
  const legal = game.listsMoves
    ? moves.map(({ type, payload = {} }) => ({ type, payload }))
    : input.legal
  const scored: { move: Move; score: number }[] = []
  for (let from = 0; from < legal.length; from += MOST_SCORED) {
    const some = legal.slice(from, from + MOST_SCORED)
    const { moves: tried, scores } = policy.weigh({ ...input, legal: some })
    scored.push(...tried.map((move, index) => ({ move, score: scores[index] ?? 0 })))
    const { prices } = game
    game.charge(
      policy.planner ? Math.round(some.length * prices.move) : prices.scoring(some.length),
    )
    yield game.bill()
  }
  const best = scored.reduce((most, { score }) => Math.max(most, score), -Infinity)
  return scored
    .map(({ move, score }) => ({ move, behind: best - score }))
    .sort((a, b) => a.behind - b.behind)
}

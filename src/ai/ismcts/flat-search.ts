import type { Move } from '../../engine/index.ts'
import { meanOf } from '../statistics.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { rankedMoves } from './ranked-moves.ts'
import { moveKey, type Search } from './search.ts'

const ROUNDS_BETWEEN_CUTS = 16
/** In standard errors: how far behind a move is dropped, and how far ahead it replaces the usual one. */
const ERRORS_TO_DROP = 2.5
const ERRORS_TO_SWITCH = 1
/** How many of a policy's next best moves are tried. */
const POLICY_MOVES_TRIED = 4
/**
 * What a move must gain for each point that the policy scores it lower, in standard deviations of the
 * outcome. Without it the search would find only the best answer to its own policy, which others may not play.
 */
const HANDICAP = 0.15
/** Estimates vary less than outcomes do, and are no truer for that. */
const LEAST_SPREAD = 0.1
/** A game that ends within this many moves is played to its end, and not estimated. */
const NEAR_THE_END = 48

interface Candidate {
  readonly move: Move
  /** How much lower the policy scores it than its best move. */
  readonly behind: number
  readonly outcomes: number[]
}

/** Tries each move on the same guesses and the same luck, so that luck cancels out between them. */
export function flatSearch(game: ImaginedGame, moves: readonly Move[]): Search {
  const usualMove = game.quickMove(game.turnOf(game.playerId))
  const usual: Candidate = { move: usualMove, behind: 0, outcomes: [] }
  const others = rankedMoves(game, moves)
    .filter(({ move }) => moveKey(move) !== moveKey(usualMove))
    .slice(0, game.weights ? POLICY_MOVES_TRIED : undefined)
    .map(({ move, behind }): Candidate => ({ move, behind, outcomes: [] }))
  let candidates = [usual, ...others]

  let spread = LEAST_SPREAD
  let horizon: number | undefined
  let hasLookedAhead = !game.canEstimate
  const worth = ({ outcomes, behind }: Candidate) =>
    meanOf(outcomes).mean - HANDICAP * spread * behind
  const leader = () => candidates.reduce((a, b) => (worth(b) > worth(a) ? b : a))
  const leadsBy = (errors: number, a: Candidate, b: Candidate) => {
    const { error } = meanOf(a.outcomes.map((outcome, round) => outcome - (b.outcomes[round] ?? 0)))
    return worth(a) - worth(b) > errors * error
  }

  return {
    *step() {
      if (candidates.length === 1) return 0
      game.guess()
      const goBack = game.bookmark()
      if (!hasLookedAhead) {
        hasLookedAhead = true
        yield* game.playOut(NEAR_THE_END)
        if (game.state.result) horizon = 2 * NEAR_THE_END
      }
      for (const { move, outcomes } of candidates) {
        goBack()
        game.play(move, game.playerId)
        yield
        const outcome = yield* game.playOut(horizon)
        outcomes.push(outcome[game.playerId] ?? 0)
      }
      const imagined = candidates.length
      if (usual.outcomes.length > 1)
        spread = Math.max(
          LEAST_SPREAD,
          meanOf(usual.outcomes).error * Math.sqrt(usual.outcomes.length),
        )
      if (candidates[0] && candidates[0].outcomes.length % ROUNDS_BETWEEN_CUTS === 0) {
        const ahead = leader()
        candidates = candidates.filter((other) => !leadsBy(ERRORS_TO_DROP, ahead, other))
      }
      return imagined
    },
    best: () =>
      (candidates.includes(usual) && !leadsBy(ERRORS_TO_SWITCH, leader(), usual) ? usual : leader())
        .move,
  }
}

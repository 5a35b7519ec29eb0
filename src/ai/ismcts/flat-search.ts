import type { Move } from '../../engine/index.ts'
import type { Work } from '../../engine/run/work.ts'
import { meanOf } from '../statistics.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { MOST_SCORED } from './quick-move.ts'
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
/** With no policy to rank them, a longer list is tried in a random order, and no more than the most. */
const MOVES_TRIED = { inOrder: 64, most: 1000 }
/** The first round leaves out the moves that it has not reached by this share of the limit. */
const FIRST_ROUND_SHARE = 1 / 4

interface Candidate {
  readonly move: Move
  /** How much lower the policy scores it than its best move. */
  readonly behind: number
  readonly outcomes: number[]
}

/** Tries each move on the same guesses and the same luck, so that luck cancels out between them. */
export function* flatSearch(
  game: ImaginedGame,
  moves: readonly Move[],
  limit: number,
): Work<Search> {
  const quickMove = game.quickMove(game.turnOf(game.playerId))
  yield game.bill()
  const isShuffled = !game.policy && moves.length > MOVES_TRIED.inOrder
  const ranked = yield* rankedMoves(
    game,
    isShuffled ? game.random.shuffle(moves).slice(0, MOVES_TRIED.most) : moves,
  )
  // The quick move may be a rollout's, or the policy's choice among only some of very many.
  const isQuickEnough = !game.policy || (!game.hasRollout && moves.length <= MOST_SCORED)
  const usualMove = isQuickEnough ? quickMove : (ranked[0]?.move ?? quickMove)
  const usualKey = moveKey(usualMove)
  const usual: Candidate = { move: usualMove, behind: 0, outcomes: [] }
  const others = ranked
    .slice(0, MOVES_TRIED.most)
    .filter(({ move }) => moveKey(move) !== usualKey)
    .slice(0, game.policy ? POLICY_MOVES_TRIED : undefined)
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
      yield* game.guess()
      const goBack = game.bookmark()
      if (!hasLookedAhead) {
        hasLookedAhead = true
        yield* game.playOut(NEAR_THE_END)
        if (game.state.result) horizon = 2 * NEAR_THE_END
      }
      const round: number[] = []
      const lastStart =
        usual.outcomes.length > 0 ? Infinity : game.spent + FIRST_ROUND_SHARE * limit
      for (const { move } of candidates) {
        if (game.spent > lastStart) break
        goBack()
        game.play(move, game.playerId)
        yield game.bill()
        const outcome = yield* game.playOut(horizon)
        round.push(outcome[game.playerId] ?? 0)
      }
      // Only whole rounds count, so that a search that is cut short still compares like with like.
      candidates = candidates.slice(0, round.length)
      round.forEach((outcome, index) => void candidates[index]?.outcomes.push(outcome))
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

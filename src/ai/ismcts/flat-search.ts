import type { Move } from '../../engine/index.ts'
import { meanOf } from '../statistics.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { keyOf, type Search } from './search.ts'

const ROUNDS_BETWEEN_CUTS = 16
/** In standard errors: how far behind a move is dropped, and how far ahead it replaces the usual one. */
const HOPELESS = 2.5
const CONVINCING = 1

interface Candidate {
  readonly move: Move
  readonly outcomes: number[]
}

/** Tries each move on the same guesses and the same luck, so that luck cancels out between them. */
export function flatSearch(game: ImaginedGame, moves: readonly Move[]): Search {
  const usualMove = game.quickMove(game.turnOf(game.playerId))
  const usual: Candidate = { move: usualMove, outcomes: [] }
  const others = moves.filter((move) => keyOf(move) !== keyOf(usualMove))
  let candidates = [usual, ...others.map((move): Candidate => ({ move, outcomes: [] }))]

  const sum = ({ outcomes }: Candidate) => outcomes.reduce((total, outcome) => total + outcome, 0)
  const leader = () => candidates.reduce((a, b) => (sum(b) > sum(a) ? b : a))
  const leadsBy = (errors: number, a: Candidate, b: Candidate) => {
    const { mean, error } = meanOf(
      a.outcomes.map((outcome, round) => outcome - (b.outcomes[round] ?? 0)),
    )
    return mean > errors * error
  }

  return {
    *step() {
      if (candidates.length === 1) return 0
      game.guess()
      const goBack = game.bookmark()
      for (const { move, outcomes } of candidates) {
        goBack()
        game.play(move, game.playerId)
        yield
        const outcome = yield* game.playOut()
        outcomes.push(outcome[game.playerId] ?? 0)
      }
      const imagined = candidates.length
      if (candidates[0] && candidates[0].outcomes.length % ROUNDS_BETWEEN_CUTS === 0) {
        const ahead = leader()
        candidates = candidates.filter((other) => !leadsBy(HOPELESS, ahead, other))
      }
      return imagined
    },
    best: () =>
      (candidates.includes(usual) && !leadsBy(CONVINCING, leader(), usual) ? usual : leader()).move,
  }
}

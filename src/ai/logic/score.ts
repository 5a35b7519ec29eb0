import type { GameLogic } from './game-logic.ts'
import { checkEstimate } from './settings.ts'

/** A forced win in `n` moves scores `WIN_SCORE - n`, and such a loss the negative of that. */
export const WIN_SCORE = 1_000_000_000

const MAX_ESTIMATE = WIN_SCORE / 2

/** The score for `player` of a game that ended `ply` moves into the search. */
export function finalScore({ winner }: GameLogic, player: number, ply: number): number {
  if (!winner) return 0
  return winner === player ? WIN_SCORE - ply : ply - WIN_SCORE
}

/** A heuristic's value as a score, which never passes for a forced win or loss. */
export function estimatedScore(estimate: number): number {
  // Adding zero turns -0 into 0.
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, checkEstimate(estimate))) + 0
}

/** Whether a score is a forced win or loss. */
export function isDecisive(score: number): boolean {
  return Math.abs(score) > MAX_ESTIMATE
}

/** A score as seen from `plies` moves earlier, where its win or loss is that much further off. */
export function shiftByPlies(score: number, plies: number): number {
  return isDecisive(score) ? score - Math.sign(score) * plies : score
}

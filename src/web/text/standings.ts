import type { GameResult } from '../../engine/core/game-state.ts'

/** The scores, best first. In some games the best is the lowest, which only the winners tell. */
export function standings({ winners, scores = {}, sharedScore }: GameResult): [string, number][] {
  // The headline has the one score of those who play together.
  if (sharedScore !== undefined) return []
  const ranked = Object.entries(scores).sort(([, a], [, b]) => b - a)
  const hasWon = (at: number) => winners.some((id) => id === ranked.at(at)?.[0])
  return hasWon(-1) && !hasWon(0) ? ranked.reverse() : ranked
}

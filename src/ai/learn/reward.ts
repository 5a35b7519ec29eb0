import type { GameResult } from '../../engine/index.ts'
import { isDrawn } from '../../engine/state/results.ts'

/**
 * What a game was worth to a player, from 0 to 1. A margin counts too, since a beginner wins too seldom to learn from
 * wins. A game for `stakes` is worth its score and nothing else, without bound, or a large loss would look like a small one.
 */
export function rewardOf(
  result: GameResult | null,
  playerIds: readonly string[],
  playerId: string,
  stakes?: number,
): number {
  // A game that was given up must not pay better than one that is fought out.
  if (!result) return 0.25
  const { winners, scores, sharedScore, outOf } = result
  if (sharedScore !== undefined) return outOf ? sharedScore / outOf : squash(sharedScore / 10)
  if (stakes && scores) return 0.5 + (scores[playerId] ?? 0) / (2 * stakes)
  const won = isDrawn(result, playerIds.length) ? 0.5 : Number(winners.includes(playerId))
  if (!scores) return won
  const mean = (ids: readonly string[]) =>
    ids.reduce((sum, id) => sum + (scores[id] ?? 0), 0) / Math.max(1, ids.length)
  const others = playerIds.filter((id) => id !== playerId)
  // In some games the lowest score wins.
  const direction = winners.length > 0 && mean(winners) < mean(playerIds) ? -1 : 1
  const scale =
    1 + playerIds.reduce((sum, id) => sum + Math.abs(scores[id] ?? 0), 0) / playerIds.length
  return (won + squash((direction * (mean([playerId]) - mean(others))) / scale)) / 2
}

/** Any number as a share from 0 to 1, with 0 at a half. */
export function squash(margin: number): number {
  return (1 + margin / (1 + Math.abs(margin))) / 2
}

/** A `score` of this much counts as three chances in four. */
const SCORE_SCALE = 4

/** What a lead by a game's `search.score` is worth, from 0 to 1. */
export function rewardOfLead(lead: number): number {
  return squash(lead / SCORE_SCALE)
}

/** The same, as the log of its odds. */
export function logOddsOfLead(lead: number): number {
  const reward = rewardOfLead(lead)
  return Math.log(reward / (1 - reward))
}

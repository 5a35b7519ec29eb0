// The ways in which a game can say how it came out.
import { getPlayer } from '../player/player-changes.ts'
import { getTeam } from '../view/audience.ts'
import type { GameResult, GameState } from './game-state.ts'

/** What `ctx.finish` takes: the winners, a winning team, a ranking, or one score for all. */
export type Outcome =
  | GameResult
  | { readonly team: string; readonly scores?: Readonly<Record<string, number>> }
  | {
      /** From first place to last. Players in one list are level. */
      readonly ranking: readonly (string | readonly string[])[]
      readonly scores?: Readonly<Record<string, number>>
    }
  | {
      readonly sharedScore: number
      readonly outOf?: number
      /** By default, whether the score is `outOf`. */
      readonly won?: boolean
    }

/** An outcome with its winners worked out. */
export function resultOf(state: GameState, outcome: Outcome): GameResult {
  if ('winners' in outcome) return outcome
  const playerIds = state.players.map(({ id }) => id)
  if ('team' in outcome)
    return { winners: getTeam(state.visibility.teams, outcome.team).members, ...outcome }
  if ('ranking' in outcome) {
    const ranking = outcome.ranking
      .map((place) => [place].flat())
      .filter((place) => place.length > 0)
    const ranked = ranking.flat().map((id) => getPlayer(state, id).id)
    if (ranked.length !== playerIds.length || new Set(ranked).size < ranked.length) {
      throw new Error(
        `A ranking must name each of ${playerIds.join(', ')} once, not ${ranked.join(', ')}`,
      )
    }
    return { winners: ranking[0] ?? [], ...outcome, ranking }
  }
  if (!('sharedScore' in outcome))
    throw new TypeError('finish needs winners, team, ranking or sharedScore')
  const { sharedScore, outOf = 0 } = outcome
  if (!Number.isFinite(sharedScore) || !Number.isFinite(outOf))
    throw new TypeError(
      `sharedScore and outOf must be numbers, not ${sharedScore} and ${outcome.outOf}`,
    )
  const { won = outcome.sharedScore === outcome.outOf, ...shared } = outcome
  const scores = Object.fromEntries(playerIds.map((id) => [id, shared.sharedScore]))
  return { winners: won ? playerIds : [], scores, ...shared }
}

/** Whether several players ended level: nobody won, or everybody. Playing together is never a draw. */
export function isDrawn({ winners, sharedScore }: GameResult, playerCount: number): boolean {
  return sharedScore === undefined && playerCount > 1 && winners.length % playerCount === 0
}

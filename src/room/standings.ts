// Whether a game is rated, and how its players rank.
import type { GameResult } from '../engine/index.ts'
import type { Outcome } from '../protocol/rating-schemas.ts'
import type { RoomState } from './ports.ts'
import { hasDroppedOut } from './presence.ts'
import type { Claim, FormerHolder, RoomRecord } from './record.ts'

/** Players who won or lost together. A lower `rank` is better, and equal ranks are a tie. */
export interface Side<Member> {
  readonly members: readonly Member[]
  readonly rank: number
  readonly outcome: Outcome
}

/** Someone who played a game from its deal. */
export interface Contestant {
  readonly playerId: string
  /** They resigned, forfeited, or were away at the end. */
  readonly hasLeft: boolean
}

/** A finished game as it is rated. It is plain data, so it can outlast its room. */
export interface RatedGame {
  readonly roomId: string
  readonly game: string
  readonly isListed: boolean
  readonly startedAt: number
  readonly finishedAt: number
  readonly sides: readonly Side<Contestant & { readonly userId: string; readonly name: string }>[]
}

/** Whether a game with these seats counts: only accounts, two or more, and a deal that nobody chose. */
export function isRateable(record: RoomRecord): boolean {
  const ids = startersOf(record).map(({ userId }) => userId)
  return (
    !record.seeded && ids.length > 1 && !ids.includes(undefined) && new Set(ids).size === ids.length
  )
}

/** A room's game as it is rated, if it has finished and counts. */
export function ratedGameOf(room: RoomState): RatedGame | undefined {
  const { record, match } = room
  const result = match?.state.result
  if (!match || !result || match.position.endReason !== undefined || !isRateable(record))
    return undefined
  const contestants = startersOf(record).map((claim) => {
    const { playerId, userId = '', name } = claim
    const seat = record.seats.find((each) => each === claim)
    // Someone whom the rules have put out need not stay to the end.
    const isOut =
      match.state.eliminated?.includes(playerId) && !match.state.resigned?.includes(playerId)
    return { playerId, userId, name, hasLeft: !seat || (hasDroppedOut(room, seat) && !isOut) }
  })
  const teams = Object.values(match.state.visibility.teams ?? {}).map(({ members }) => members)
  const sides = rankSides(contestants, result, teams)
  if (!sides) return undefined
  const { id: roomId, game, listed: isListed, startedAt = 0 } = record
  return { roomId, game, isListed, startedAt, finishedAt: match.position.movedAt, sides }
}

/**
 * Sorts players into sides, best first: winners, then by the ranking or the scores, and last those who
 * left, each alone. It returns nothing for a game that was not a contest.
 */
export function rankSides<Member extends Contestant>(
  contestants: readonly Member[],
  result: GameResult,
  teams: readonly (readonly string[])[],
): Side<Member>[] | undefined {
  if (result.sharedScore !== undefined || result.reason === 'abandoned') return undefined
  const teamsOf = ({ playerId }: Member) => teams.filter((team) => team.includes(playerId))
  const hasWon = ({ playerId }: Member) => result.winners.includes(playerId)
  const stayers = contestants.filter(({ hasLeft }) => !hasLeft)
  const byTeam = teams.map((team) => stayers.filter(({ playerId }) => team.includes(playerId)))
  const areSides =
    contestants.every((each) => teamsOf(each).length === 1) &&
    byTeam.every((members) => members.every(hasWon) || !members.some(hasWon))
  const groups = areSides
    ? byTeam.filter((members) => members.length > 0)
    : stayers.map((each) => [each])
  const placeOf = placing(result)
  const keys = groups.map((members) =>
    members.some(hasWon)
      ? Number.NEGATIVE_INFINITY
      : Math.min(...members.map(({ playerId }) => placeOf(playerId))),
  )
  const isDraw = stayers.length === contestants.length && keys.every((key) => key === keys[0])
  const sides: Side<Member>[] = [
    ...groups.map((members, at) => ({
      members,
      rank: keys.filter((other) => other < (keys[at] ?? 0)).length,
      outcome: isDraw
        ? ('drew' as const)
        : members.some(hasWon)
          ? ('won' as const)
          : ('lost' as const),
    })),
    ...contestants
      .filter(({ hasLeft }) => hasLeft)
      .map((each) => ({ members: [each], rank: groups.length, outcome: 'left' as const })),
  ]
  return sides.length > 1 && groups.length > 0 ? sides.sort((a, b) => a.rank - b.rank) : undefined
}

/** A number that is lower for a better place. In some games the lowest score wins, as the winners show. */
function placing({ ranking, scores, winners }: GameResult): (playerId: string) => number {
  if (ranking) {
    return (id) => {
      const place = ranking.findIndex((tied) => tied.includes(id))
      return place < 0 ? ranking.length : place
    }
  }
  const all = Object.values(scores ?? {})
  const best = scores?.[winners[0] ?? '']
  const sign = best === Math.max(...all) ? -1 : best === Math.min(...all) ? 1 : 0
  return (id) => sign * (scores?.[id] ?? 0)
}

/** Those who were dealt in, whether or not they still hold their seats. */
function startersOf({ seats, formerHolders = [] }: RoomRecord): Claim[] {
  return [...seats, ...formerHolders].filter(({ joinedLate }: FormerHolder) => !joinedLate)
}

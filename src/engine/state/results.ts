// The ways in which a game can say how it came out, and who wins when the named winners are out.

import { getTeam } from './audience.ts'
import type { GameResult, GameState } from './game-state.ts'
import { getPlayer, remainingPlayers } from './player-changes.ts'

/** How a game stands: each player's score, or the one score of a cooperative game. */
export type Standings = Pick<GameResult, 'scores' | 'sharedScore' | 'outOf' | 'breakdown'>

type Details = Pick<GameResult, 'scores' | 'reason' | 'breakdown'>

/**
 * What `ctx.finish` takes: the winners, a winning team, a ranking, scores to rank by, or one score
 * for all. Any of them may have a `reason` and a `breakdown`.
 *
 * The result keeps these fields, and always has `winners`. A ranking names every player once, and
 * the result has a list for each place. A shared score is each player's score, and is never a draw:
 * everybody wins if `won`, and otherwise nobody.
 *
 * Those who are eliminated or have resigned come last, the resigned lowest unless they had already
 * been eliminated. If only they are named as winners, the next best by the ranking, the scores or
 * the sides wins, or else nobody. Sides are teams that split the table: one that holds everyone, or
 * overlaps an earlier one, is only an audience.
 *
 * The engine ends a game itself:
 * - when one player or side is left, who wins, with the reason `elimination` or `resignation`;
 * - when resignations leave one player of a cooperative game, or all are out: with the shared score
 *   so far and no winner, as `abandoned` or `elimination`;
 * - when the last person leaves a table of several bots: with no winner, as `abandoned`.
 */
export type Outcome =
  | GameResult
  | (Details & { readonly team: string })
  | (Details & {
      /** From first place to last. Players in one list are level. */
      readonly ranking: readonly (string | readonly string[])[]
    })
  | (Details & {
      readonly scores: Readonly<Record<string, number>>
      /** Players are ranked by their scores, from this end. Equal scores share a place. */
      readonly best: 'highest' | 'lowest'
    })
  | (Omit<Details, 'scores'> & {
      readonly sharedScore: number
      readonly outOf?: number
      /** By default, whether the score is `outOf`. */
      readonly won?: boolean
    })

/** An outcome with its winners worked out. */
export function resultOf(state: GameState, outcome: Outcome): GameResult {
  checkDetails(state, outcome)
  if ('winners' in outcome) return outcome
  const playerIds = state.players.map(({ id }) => id)
  if ('team' in outcome)
    return { winners: getTeam(state.visibility.teams, outcome.team).members, ...outcome }
  if ('best' in outcome) {
    const { best, ...details } = outcome
    const isScored = (id: string) => Number.isFinite(details.scores?.[id])
    if ((best !== 'highest' && best !== 'lowest') || !playerIds.every(isScored))
      throw new TypeError("finish needs a score for each player, and best: 'highest' or 'lowest'")
    const places = highestFirst(details.scores)
    return resultOf(state, { ranking: best === 'highest' ? places : places.reverse(), ...details })
  }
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
    throw new TypeError('finish needs winners, team, ranking, scores with best, or sharedScore')
  const { sharedScore, outOf = 0 } = outcome
  if (!Number.isFinite(sharedScore) || !Number.isFinite(outOf))
    throw new TypeError(
      `sharedScore and outOf must be numbers, not ${sharedScore} and ${outcome.outOf}`,
    )
  const { won = outcome.sharedScore === outcome.outOf, ...shared } = outcome
  const scores = Object.fromEntries(playerIds.map((id) => [id, shared.sharedScore]))
  return { winners: won ? playerIds : [], scores, ...shared }
}

function checkDetails(state: GameState, { reason, breakdown = {} }: Details): void {
  if (reason !== undefined && typeof reason !== 'string')
    throw new TypeError("finish takes a text as its reason, such as 'checkmate'")
  for (const [playerId, parts] of Object.entries(breakdown)) {
    getPlayer(state, playerId)
    if (typeof parts !== 'object' || !Object.values(parts).every(Number.isFinite))
      throw new TypeError(`${playerId}'s breakdown must be numbers by name, such as { roads: 2 }`)
  }
}

/** A result that only those who are still in can win. */
export function amongRemaining(state: GameState, given: GameResult): GameResult {
  const remaining = remainingPlayers(state)
  const isIn = (id: string) => remaining.includes(id)
  const result = given.ranking ? { ...given, ranking: outLast(state, given.ranking) } : given
  const winners = given.winners.filter(isIn)
  if (winners.length > 0 || given.winners.length === 0) return { ...result, winners }

  const { team: _, ...rest } = result
  const team = lastSide(state)
  if (team !== undefined) return { ...rest, team, winners: remaining }
  const places = result.ranking ?? rankingByScores(given)
  const best = places.map((place) => place.filter(isIn)).find(({ length }) => length > 0) ?? []
  const side = given.team === undefined ? undefined : sideOf(state, best)
  if (side) return { ...rest, team: side.name, winners: side.members.filter(isIn) }
  if (best.length > 0) return { ...rest, winners: best }
  // Where only one side has a name, all the others are the other side.
  const isOnlyTeam =
    given.team !== undefined && Object.keys(state.visibility.teams ?? {}).length === 1
  return isOnlyTeam
    ? { ...rest, winners: remaining }
    : { ...rest, winners: [], reason: 'abandoned' }
}

/**
 * The places, with the eliminated below all who are in, and the first to resign lowest of all. The
 * eliminated have nothing left to give up, so leaving costs them no place.
 */
export function outLast(
  { resigned = [], eliminated = [] }: GameState,
  places: readonly (readonly string[])[],
): string[][] {
  const gaveUp = resigned.filter((id) => !eliminated.includes(id))
  const stayed = places.map((place) => place.filter((id) => !gaveUp.includes(id)))
  return [
    ...stayed.map((place) => place.filter((id) => !eliminated.includes(id))),
    ...stayed.map((place) => place.filter((id) => eliminated.includes(id))),
    ...gaveUp.map((id) => [id]).reverse(),
  ].filter(({ length }) => length > 0)
}

/** The winners' own scores tell whether high or low is better. If they do not, there are no places. */
function rankingByScores({ winners, scores = {} }: GameResult): string[][] {
  const places = highestFirst(scores)
  const won = (place: readonly string[] = []) => place.some((id) => winners.includes(id))
  const [isHighBest, isLowBest] = [won(places[0]), won(places.at(-1))]
  if (isHighBest === isLowBest) return []
  return isHighBest ? places : places.reverse()
}

function highestFirst(scores: Readonly<Record<string, number>>): string[][] {
  const values = [...new Set(Object.values(scores))].sort((a, b) => b - a)
  return values.map((value) => Object.keys(scores).filter((id) => scores[id] === value))
}

/** The team that all who are still in belong to, where the teams split the table into sides. */
export function lastSide(state: GameState): string | undefined {
  return sideOf(state, remainingPlayers(state))?.name
}

/** The side that holds all these players. A team that overlaps an earlier one is only an audience. */
function sideOf(state: GameState, playerIds: readonly string[]) {
  const { players, visibility, joinedLate } = state
  const sides: { name: string; members: readonly string[] }[] = []
  const taken = new Set<string>()
  for (const [name, { members }] of Object.entries(visibility.teams ?? {})) {
    if (members.length === players.length || members.some((id) => taken.has(id))) continue
    sides.push({ name, members })
    for (const id of members) taken.add(id)
  }
  // Someone who came late may have left again before they had a team.
  const isSplit = players.every(({ id }) => taken.has(id) || joinedLate?.includes(id))
  if (!isSplit || playerIds.length === 0) return undefined
  return sides.find(({ members }) => playerIds.every((id) => members.includes(id)))
}

/** Whether several players ended level: nobody won, or everybody. Playing together is never a draw. */
export function isDrawn(
  { winners, sharedScore, reason }: GameResult,
  playerCount: number,
): boolean {
  if (sharedScore !== undefined || reason === 'abandoned') return false
  return playerCount > 1 && winners.length % playerCount === 0
}

// When resignations and eliminations leave no contest, the engine ends the game itself.

/** What has just thinned the table. A game is `abandoned` when no person is left to play it. */
export type Loss = 'resignation' | 'elimination' | 'abandoned'

/**
 * How a game ends now, if it cannot go on. `standings` are the game's own, if it declares them.
 * Without them, `playsTogether` is asked whether the players are rivals at all.
 */
export function earlyOutcome(
  state: GameState,
  loss: Loss,
  standings: Standings | undefined,
  playsTogether: () => boolean,
): Outcome | undefined {
  const remaining = remainingPlayers(state)
  const team = lastSide(state)
  const isDecided = remaining.length <= 1 || team !== undefined
  if (!isDecided && loss !== 'abandoned') return undefined

  const { sharedScore } = standings ?? {}
  if (sharedScore !== undefined) {
    // The last of a party may still win for it, but nobody need play on alone for those who gave up.
    const hasGivenUp = (state.resigned?.length ?? 0) >= state.players.length - 1
    const goesOn = remaining.length > 0 && (loss === 'elimination' || !hasGivenUp)
    if (goesOn && loss !== 'abandoned') return undefined
    const reason = loss === 'elimination' ? loss : 'abandoned'
    return { ...standings, sharedScore, won: false, reason }
  }
  if (!isDecided || (!standings && loss !== 'elimination' && playsTogether()))
    return { ...standings, winners: [], reason: 'abandoned' }

  const reason = loss === 'elimination' ? loss : 'resignation'
  if (team !== undefined) return { ...standings, team, reason }
  if (state.players.length <= 2 || remaining.length === 0)
    return { ...standings, winners: remaining, reason }
  const lastOutFirst = (state.eliminated ?? []).map((id) => [id]).reverse()
  return { ...standings, ranking: outLast(state, [remaining, ...lastOutFirst]), reason }
}

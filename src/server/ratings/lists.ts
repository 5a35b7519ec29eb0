// Leaderboards and profiles, read from D1.
import { ApiError } from '../../protocol/api-error.ts'
import type { Outcome, RatingAnswer } from '../../protocol/rating-schemas.ts'
import { parseCursor } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'
import { shownRating } from './rate.ts'

const LEADERS_PER_PAGE = 50
const GAMES_PER_PAGE = 20
const PROVISIONAL_GAMES = 5

/** Those who are not banned, under their account's name of today or else their latest seat's. */
const PLAYERS = `(SELECT user_id, handle, coalesce(a.name, p.name) AS name FROM decklet_players p
  LEFT JOIN decklet_accounts a ON a.id = user_id
  WHERE user_id NOT IN (SELECT user_id FROM decklet_bans))`

interface Player {
  readonly user_id: string
  readonly handle: string
  readonly name: string
}

interface Standing {
  readonly game: string
  readonly mu: number
  readonly games: number
}

interface Result {
  readonly game: string
  readonly number: number
  readonly room_id: string
  readonly player_id: string
  readonly finished_at: number
  readonly outcome: Outcome
  readonly mu_before: number
  readonly mu: number
}

/** A page of a game's players, best first, after the first `skipped`. */
export async function leaderboard(
  database: Database,
  game: string,
  askerId: string | undefined,
  skipped: number,
): Promise<RatingAnswer<'leaderboard'>> {
  const rows = await database.query<Player & Standing>(
    `SELECT * FROM decklet_ratings CROSS JOIN ${PLAYERS} USING (user_id)
      WHERE game = ? ORDER BY mu DESC LIMIT ? OFFSET ?`,
    ...[game, LEADERS_PER_PAGE + 1, skipped],
  )
  const players = rows.slice(0, LEADERS_PER_PAGE).map((row, at) => {
    const { handle, name, user_id } = row
    return { handle, name, ...standingOf(row), rank: skipped + at + 1, isYou: user_id === askerId }
  })
  return {
    players,
    ...(rows.length > LEADERS_PER_PAGE && { cursor: `${skipped + LEADERS_PER_PAGE}` }),
  }
}

/** A player's ratings, and a page of their rated games. The handle `me` is the asker's. */
export async function profile(
  database: Database,
  handle: string,
  asker: { readonly id: string; readonly name?: string | undefined } | null,
  cursor: string | undefined,
): Promise<RatingAnswer<'profile'>> {
  const [column, value] = handle === 'me' ? ['user_id', asker?.id ?? ''] : ['handle', handle]
  const [player] = await database.query<Player>(
    `SELECT * FROM ${PLAYERS} WHERE ${column} = ?`,
    value,
  )
  if (!player && handle === 'me') return { handle, name: asker?.name ?? '', ratings: [], games: [] }
  if (!player) throw new ApiError('NOT_FOUND', 'there is no such player')
  const [ratings, rows] = await Promise.all([
    database.query<Standing>(
      'SELECT * FROM decklet_ratings WHERE user_id = ? ORDER BY games DESC',
      player.user_id,
    ),
    database.query<Result & { is_open: number; others: string }>(
      `SELECT *, (SELECT is_listed FROM decklet_rated WHERE room_id = own.room_id)
          OR EXISTS (SELECT 1 FROM decklet_results WHERE room_id = own.room_id AND +user_id = ?2) AS is_open,
        (SELECT json_group_array(json_object('handle', handle, 'name', name))
          FROM decklet_results CROSS JOIN ${PLAYERS} USING (user_id)
          WHERE room_id = own.room_id AND user_id != ?1) AS others
        FROM decklet_results own WHERE user_id = ?1 AND (finished_at, game || number) < (?3, ?4)
        ORDER BY finished_at DESC, game || number DESC LIMIT ?5`,
      ...[player.user_id, asker?.id ?? '', ...parseCursor(cursor), GAMES_PER_PAGE + 1],
    ),
  ])
  const last = rows.length > GAMES_PER_PAGE ? rows[GAMES_PER_PAGE - 1] : undefined
  return {
    handle: player.handle,
    name: player.name,
    ratings: ratings.map((each) => ({ game: each.game, ...standingOf(each) })),
    games: rows.slice(0, GAMES_PER_PAGE).map((row) => ({
      game: row.game,
      finishedAt: row.finished_at,
      outcome: row.outcome,
      ...changeOf(row),
      others: JSON.parse(row.others),
      ...(row.is_open ? { roomId: row.room_id } : {}),
    })),
    // It must not hold a room's id.
    ...(last && { cursor: `${last.finished_at}.${last.game}${last.number}` }),
  }
}

/** What a room's game did to its players' ratings. It is empty until the game has been rated. */
export async function ratingChanges(
  database: Database,
  roomId: string,
): Promise<RatingAnswer<'changes'>> {
  const rows = await database.query<Result>(
    'SELECT * FROM decklet_results WHERE room_id = ?',
    roomId,
  )
  return { changes: rows.map((row) => ({ playerId: row.player_id, ...changeOf(row) })) }
}

function standingOf({ mu, games }: Standing): {
  rating: number
  games: number
  isProvisional: boolean
} {
  return { rating: shownRating(mu), games, isProvisional: games < PROVISIONAL_GAMES }
}

function changeOf({ mu_before, mu }: Result): { before: number; after: number } {
  return { before: shownRating(mu_before), after: shownRating(mu) }
}

// Turns a finished game into new ratings.
import { type Rating, rate, rating } from 'openskill'
import { randomSecret } from '../../engine/utils/hash.ts'
import type { RatedGame } from '../../room/standings.ts'
import type { Database, Statement } from '../database/database.ts'

/** A rating as people see it: 1500 at first, and some 50 more after a first win. */
export function shownRating(mu: number): number {
  return Math.round(1500 + 20 * (mu - rating().mu))
}

/**
 * The ratings after a game. openskill adds up a side's players, but the rules have balanced sides of
 * different sizes already, so each is first filled up with average players of its own.
 */
export function rateSides(sides: readonly (readonly Rating[])[], rank: number[]): Rating[][] {
  const size = Math.max(...sides.map(({ length }) => length))
  const filled = sides.map((side) => {
    const mean = (key: keyof Rating) => side.reduce((sum, each) => sum + each[key], 0) / side.length
    return Array.from(
      { length: size },
      (_, at) => side[at] ?? { mu: mean('mu'), sigma: mean('sigma') },
    )
  })
  return rate(filled, { rank }).map((side, at) => side.slice(0, sides[at]?.length))
}

/** Rates a game, unless it has been. It throws if another game of one of its players got in between. */
export async function rateGame(database: Database, rated: RatedGame): Promise<void> {
  const { roomId, game, isListed, finishedAt, sides } = rated
  const players = sides.flatMap(({ members, outcome }) =>
    members.map((each) => ({ ...each, outcome })),
  )
  const latest = `SELECT number, mu, sigma FROM decklet_results WHERE user_id = ? AND game = ?
    ORDER BY number DESC LIMIT 1`
  const [earlier = [], ...rows] = await database.batch<Rating & { number: number }>([
    [
      'SELECT 1 FROM decklet_rated WHERE room_id = ?1 UNION ALL SELECT 1 FROM decklet_results WHERE room_id = ?1',
      roomId,
    ],
    ...players.map(({ userId }): Statement => [latest, userId, game]),
  ])
  if (earlier.length > 0) return
  const before = new Map(players.map(({ userId }, at) => [userId, rows[at]?.[0]]))
  const after = rateSides(
    sides.map(({ members }) => members.map(({ userId }) => before.get(userId) ?? rating())),
    sides.map(({ rank }) => rank),
  ).flat()
  await database.batch([
    ['INSERT INTO decklet_rated VALUES (?, ?)', roomId, Number(isListed)],
    ...players.flatMap(({ userId, playerId, name, outcome }, at): Statement[] => {
      const old = before.get(userId) ?? { ...rating(), number: 0 }
      const { mu, sigma } = after[at] ?? old
      const number = old.number + 1
      return [
        [
          'INSERT INTO decklet_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
          ...[userId, game, number, roomId, playerId, finishedAt, outcome, old.mu, mu, sigma],
        ],
        ['REPLACE INTO decklet_ratings VALUES (?, ?, ?, ?)', userId, game, mu, number],
        [
          `INSERT INTO decklet_players VALUES (?, ?, ?)
            ON CONFLICT (user_id) DO UPDATE SET name = excluded.name WHERE name != excluded.name`,
          ...[userId, randomSecret().slice(0, 16), name],
        ],
      ]
    }),
  ])
}

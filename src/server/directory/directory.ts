import { hashText } from '../../engine/utils/hash.ts'
import type { DayCount, RoomFilter, RoomSummary, RoomSummaryPage } from '../../protocol/admin.ts'
import type { RoomUser } from '../../room/summaries.ts'
import type { Config } from '../config.ts'
import { parseCursor } from '../database/cursor.ts'
import { Database, type Statement } from '../database/database.ts'
import type { ServerEnv } from '../env.ts'

/** What a room reports of itself. */
export interface DirectoryEntry {
  readonly summary: RoomSummary
  readonly users: readonly RoomUser[]
}

/** The places, in a list from `hashedUsers`, of those who were erased after they came to the room. */
const ERASED_USERS = `SELECT key FROM json_each(?) CROSS JOIN decklet_erased
  ON user_hash = value ->> 0 WHERE erased_at >= value ->> 1`

/**
 * An index of a site's rooms, in D1. It is updated after the rooms are, so it may be out of date.
 */
export class Directory {
  readonly #database: Database

  constructor(config: Config, env: ServerEnv) {
    this.#database = new Database(config, env)
  }

  /** Stores a room's entry, unless a later revision has overtaken it or it names an erased user. */
  async put({ summary, users }: DirectoryEntry, revision: number): Promise<void> {
    const { roomId, game, status, createdAt, startedAt } = summary
    await this.#database.query(
      `INSERT INTO decklet_rooms SELECT ?, ?, ?, ?, ?, ?, ?, ? WHERE NOT EXISTS (${ERASED_USERS})
        ON CONFLICT DO UPDATE SET
        (revision, status, users, summary) =
        (excluded.revision, excluded.status, excluded.users, excluded.summary),
        started_on = coalesce(started_on, excluded.started_on)
        WHERE excluded.revision >= revision`,
      ...[roomId, revision, game, status, createdAt, startedAt === null ? null : dayOf(startedAt)],
      ...[JSON.stringify(users.map(({ userId }) => userId)), JSON.stringify(summary)],
      hashedUsers(users),
    )
  }

  /** Notes that a user is erased, for the rooms that have yet to report. Only a hash is kept. */
  async noteErased(userId: string, time: number): Promise<void> {
    await this.#database.query(
      `INSERT INTO decklet_erased VALUES (?, ?)
        ON CONFLICT DO UPDATE SET erased_at = max(erased_at, excluded.erased_at)`,
      hashOfUser(userId),
      time,
    )
  }

  /** The id of one of a room's users who has been erased since they came to it, if any has. */
  async firstErased(users: readonly RoomUser[]): Promise<string | undefined> {
    if (users.length === 0) return undefined
    const [first] = await this.#database.query<{ key: number }>(ERASED_USERS, hashedUsers(users))
    return first && users[first.key]?.userId
  }

  /** Those of these users who have been erased at or after a time. */
  async erasedSince(userIds: readonly string[], since: number): Promise<Set<string | undefined>> {
    const users = hashedUsers(userIds.map((userId) => ({ userId, since })))
    const erased = await this.#database.query<{ key: number }>(ERASED_USERS, users)
    return new Set(erased.map(({ key }) => userIds[key]))
  }

  /** Drops a room's entry, unless it is of a later revision: the room may have been restored. */
  async remove(roomId: string, revision: number): Promise<void> {
    const entry = 'FROM decklet_rooms WHERE id = ? AND revision <= ?'
    const note = `INSERT OR IGNORE INTO decklet_counted SELECT id ${entry} AND started_on NOT NULL`
    await this.#database.query(note, roomId, revision)
    await this.#database.query(`DELETE ${entry}`, roomId, revision)
  }

  async page(filter: Omit<RoomFilter, 'name'>, size: number): Promise<RoomSummaryPage> {
    const { user, game, status, cursor } = filter
    const conditions: Statement[] = []
    if (game !== undefined) conditions.push(['game = ?', game])
    if (status !== undefined) conditions.push(['status = ?', status])
    if (user !== undefined) conditions.push(['user_id = ? AND place < ?', user, cursor ?? '~'])
    else conditions.push(['(created_at, id) < (?, ?)', ...parseCursor(cursor)])
    const where = conditions.map(([sql]) => sql).join(' AND ')
    const rows = await this.#database.query<{ summary: string; cursor: string }>(
      user === undefined
        ? `SELECT summary, printf('%d.%s', created_at, id) AS cursor FROM decklet_rooms
            WHERE ${where} ORDER BY created_at DESC, id DESC LIMIT ?`
        : `SELECT summary, place AS cursor FROM decklet_members CROSS JOIN decklet_rooms
            ON id = room_id WHERE ${where} ORDER BY place DESC LIMIT ?`,
      ...conditions.flatMap(([, ...values]) => values),
      size + 1,
    )
    const rooms = rows.slice(0, size).map(({ summary }): RoomSummary => JSON.parse(summary))
    const last = rows.length > size ? rows[size - 1] : undefined
    return last ? { rooms, cursor: last.cursor } : { rooms }
  }

  /** The games that started on each day from this time on. Deleting a room does not lower them. */
  days(from: number): Promise<DayCount[]> {
    return this.#database.query(
      'SELECT * FROM decklet_days WHERE day >= ? ORDER BY day, game',
      dayOf(from),
    )
  }
}

function hashOfUser(userId: string): string {
  return hashText(JSON.stringify(['erased', userId]))
}

function hashedUsers(users: readonly RoomUser[]): string {
  return JSON.stringify(users.map(({ userId, since }) => [hashOfUser(userId), since]))
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

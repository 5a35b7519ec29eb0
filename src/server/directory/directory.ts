import type { DayCount, RoomFilter, RoomSummary, RoomSummaryPage } from '../../protocol/admin.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { ServerEnv } from '../env.ts'
import { SCHEMA } from './schema.ts'

/** What a room reports of itself. */
export interface DirectoryEntry {
  readonly summary: RoomSummary
  readonly users: readonly string[]
}

type Value = string | number | null

/**
 * An index of a site's rooms, in D1. It is updated after the rooms are, so it may be out of date.
 */
export class Directory {
  readonly #database: D1Database

  constructor({ DECKLET_DIRECTORY }: ServerEnv) {
    if (!DECKLET_DIRECTORY) {
      const message = 'this server has no directory: bind a D1 database as DECKLET_DIRECTORY'
      throw new ApiError('UNAVAILABLE', message)
    }
    this.#database = DECKLET_DIRECTORY
  }

  /** Stores a room's entry, unless a later revision has overtaken it. */
  async put({ summary, users }: DirectoryEntry, revision: number): Promise<void> {
    const { roomId, game, status, createdAt, startedAt } = summary
    await this.#query(
      `INSERT INTO decklet_rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
        (revision, status, started_on, users, summary) =
        (excluded.revision, excluded.status, excluded.started_on, excluded.users, excluded.summary)
        WHERE excluded.revision >= revision`,
      ...[roomId, revision, game, status, createdAt, startedAt === null ? null : dayOf(startedAt)],
      ...[JSON.stringify(users), JSON.stringify(summary)],
    )
  }

  /** Drops a room's entry, unless it is of a later revision: the room may have been restored. */
  async remove(roomId: string, revision: number): Promise<void> {
    await this.#query('DELETE FROM decklet_rooms WHERE id = ? AND revision <= ?', roomId, revision)
  }

  async page(filter: RoomFilter, size: number): Promise<RoomSummaryPage> {
    const { user, game, status, cursor } = filter
    const conditions: [sql: string, ...values: Value[]][] = []
    if (game !== undefined) conditions.push(['game = ?', game])
    if (status !== undefined) conditions.push(['status = ?', status])
    if (user !== undefined) conditions.push(['user_id = ? AND place < ?', user, cursor ?? '~'])
    else conditions.push(['(created_at, id) < (?, ?)', ...parseCursor(cursor)])
    const where = conditions.map(([sql]) => sql).join(' AND ')
    const rows = await this.#query<{ summary: string; cursor: string }>(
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
    return this.#query('SELECT * FROM decklet_days WHERE day >= ? ORDER BY day, game', dayOf(from))
  }

  /** Runs a statement, and makes the tables first if it finds none. */
  async #query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    const database = this.#database
    const statement = database.prepare(sql).bind(...values)
    try {
      return (await statement.all<Row>()).results
    } catch (error) {
      if (!/no such table/.test(String(error))) throw error
      await database.batch(SCHEMA.map((each) => database.prepare(each)))
      return (await statement.all<Row>()).results
    }
  }
}

/** A cursor that lists only the rooms made at or before this time. */
export function cursorAt(time: number): string {
  return `${Math.max(0, Math.floor(time))}.~`
}

function parseCursor(cursor = cursorAt(Number.MAX_SAFE_INTEGER)): [createdAt: number, id: string] {
  const [, time, id] = cursor.match(/^(\d+)\.([^.]+)$/) ?? []
  if (time && id) return [Number(time), id]
  throw new ApiError('BAD_REQUEST', 'cursor: must be what the page before returned')
}

function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

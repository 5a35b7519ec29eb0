import type { OpenRoom, RoomPage } from '../../protocol/http.ts'
import type { RoomRecord } from '../../room/record.ts'

const ROOMS_PER_PAGE = 50
const HOLD_MS = 10_000
/** A row stays this long after it has expired, so that a late report cannot list its room again. */
const KEEP_EXPIRED_MS = 60_000

/** What a room reports of itself. */
export interface Listing {
  readonly room: OpenRoom
  /** Rises with each change, so that reports may arrive in any order. */
  readonly revision: number
  /** The room has a quick match's settings. */
  readonly isMatchable: boolean
  /** Until when everyone in the room counts as present. Rooms of the first release leave it out. */
  readonly matchableUntil?: number
  /** Until when at least one person in the room counts as present. */
  readonly expiresAt: number
}

// Each index entry is billed as a row, but without these indexes a request would scan every room.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (
    key TEXT PRIMARY KEY, revision INTEGER, capacity INTEGER, free INTEGER, matchable INTEGER,
    expiresAt INTEGER, holds TEXT, room TEXT
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS unconfirmed (id TEXT PRIMARY KEY, expiresAt INTEGER, record TEXT) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS open ON rooms (key) WHERE free > 0;
  CREATE INDEX IF NOT EXISTS matchable ON rooms (capacity, key) WHERE matchable AND free > 0`

/** `matchable` is the time until which a quick match may be sent there, or 0. */
const MATCHABLE = 'rooms INDEXED BY matchable WHERE matchable AND free > 0'

type Row = { key: string; revision: number; free: number; holds: string; room: string }

/**
 * One game's open rooms, and the seats that are held for players whom a quick match has sent there.
 */
export class Listings {
  readonly #sql: SqlStorage

  constructor(sql: SqlStorage) {
    this.#sql = sql
    sql.exec(SCHEMA)
  }

  update({ room, revision, isMatchable, expiresAt, matchableUntil = expiresAt }: Listing): void {
    const key = keyOf(room)
    const [old] = this.#sql.exec<Row>('SELECT * FROM rooms WHERE key = ?', key).toArray()
    if (old && old.revision > revision) return
    if (old?.revision === 0) this.#sql.exec('DELETE FROM unconfirmed WHERE id = ?', room.roomId)
    // Whoever has just sat down is taken to be the first for whom a seat was held.
    const holds = old ? liveHolds(old).slice(Math.max(0, old.free - room.free)) : []
    this.#sql.exec(
      'REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      ...[key, revision, room.capacity, room.free, isMatchable ? matchableUntil : 0],
      room.free > 0 ? expiresAt : Date.now(),
      ...[JSON.stringify(holds), JSON.stringify(room)],
    )
  }

  /**
   * Lists a room that is not stored yet, holds a seat in it, and returns its id. Its record is kept
   * until the room reports, so that whoever is sent there first can store it.
   */
  open(listing: Listing, record: RoomRecord): string {
    this.update(listing)
    const text = JSON.stringify(record)
    this.#sql.exec('REPLACE INTO unconfirmed VALUES (?, ?, ?)', record.id, listing.expiresAt, text)
    this.#hold(keyOf(listing.room), [])
    return record.id
  }

  /** The record of a room that was opened here, and has not reported yet. */
  unconfirmedRecord(roomId: string): RoomRecord | undefined {
    const query = 'SELECT record FROM unconfirmed WHERE id = ?'
    const [row] = this.#sql.exec<{ record: string }>(query, roomId).toArray()
    return row && JSON.parse(row.record)
  }

  /** Drops what has expired. No reader sees those rows, so this only saves space. */
  sweep(): void {
    this.#sql.exec('DELETE FROM rooms WHERE expiresAt <= ?', Date.now() - KEEP_EXPIRED_MS)
    this.#sql.exec('DELETE FROM unconfirmed WHERE expiresAt <= ?', Date.now())
  }

  page(cursor = '~'): RoomPage {
    const query = `SELECT key, room FROM rooms INDEXED BY open
      WHERE key < ? AND free > 0 AND expiresAt > ? ORDER BY key DESC LIMIT ?`
    const rows = this.#sql.exec<Row>(query, cursor, Date.now(), ROOMS_PER_PAGE + 1).toArray()
    return mergePages([{ rooms: rows.map(({ room }) => JSON.parse(room)) }])
  }

  /** Holds a seat for one more player in the oldest room that has one, and returns that room's id. */
  holdSeat(capacity: number | undefined): string | undefined {
    const capacities = capacity === undefined ? this.#capacities() : [capacity]
    const [row] = capacities
      .flatMap((each) => this.#oldestWithSeat(each) ?? [])
      .sort((a, b) => (a.key < b.key ? -1 : 1))
    if (!row) return undefined
    this.#hold(row.key, liveHolds(row))
    return (JSON.parse(row.room) as OpenRoom).roomId
  }

  #hold(key: string, others: readonly number[]): void {
    const holds = JSON.stringify([...others, Date.now() + HOLD_MS])
    this.#sql.exec('UPDATE rooms SET holds = ? WHERE key = ?', holds, key)
  }

  #oldestWithSeat(capacity: number): Row | undefined {
    const query = `SELECT * FROM ${MATCHABLE} AND capacity = ?1 AND matchable > ?2
      AND free > (SELECT count(*) FROM json_each(holds) WHERE value > ?2) ORDER BY key LIMIT 1`
    return this.#sql.exec<Row>(query, capacity, Date.now()).toArray()[0]
  }

  /** The sizes that matchable rooms come in, at one row read for each. */
  #capacities(above = 0): number[] {
    const query = `SELECT capacity FROM ${MATCHABLE} AND capacity > ? ORDER BY capacity LIMIT 1`
    const [next] = this.#sql.exec<{ capacity: number }>(query, above).toArray()
    return next ? [next.capacity, ...this.#capacities(next.capacity)] : []
  }
}

/** The newest rooms of these pages, as one page. */
export function mergePages(pages: readonly RoomPage[]): RoomPage {
  const all = pages.flatMap(({ rooms }) => rooms).sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1))
  const rooms = all.slice(0, ROOMS_PER_PAGE)
  const last = rooms.at(-1)
  const hasMore = all.length > rooms.length || pages.some(({ cursor }) => cursor)
  return last && hasMore ? { rooms, cursor: keyOf(last) } : { rooms }
}

/** Rows sort by age. */
function keyOf({ createdAt, roomId }: OpenRoom): string {
  return `${String(createdAt).padStart(15, '0')}.${roomId}`
}

function liveHolds({ holds }: Row): number[] {
  return (JSON.parse(holds) as number[]).filter((until) => until > Date.now())
}

import type { ReplayAction } from '../../engine/index.ts'
import { ApiError } from '../../protocol/api-error.ts'
import { type RoomStore, TooLargeError } from '../../room/ports.ts'
import {
  advance,
  type LoggedMove,
  type LogRow,
  type Position,
  replayAction,
} from '../../room/position.ts'
import { type RoomRecord, STORAGE_FORMAT } from '../../room/record.ts'
import type { History } from '../../room/steps.ts'
import { SqlChat } from './sql-chat.ts'
import { createTables, dropTables, type Table } from './tables.ts'
import type { Tombstone } from './tombstone.ts'

const TOMBSTONE_KEY = 'tombstone'

const MOVES_PER_SNAPSHOT = 100

/** A batch of moves ends at this many, or at this many characters. */
const BATCH = { moves: 500, characters: 64_000 }

/** A room in its Durable Object's SQLite. */
export class SqlStore implements RoomStore, History {
  readonly chat: SqlChat
  readonly #storage: DurableObjectStorage
  readonly #sql: SqlStorage

  constructor(storage: DurableObjectStorage) {
    this.chat = new SqlChat(storage)
    this.#storage = storage
    this.#sql = storage.sql
  }

  atomically(writes: () => void): void {
    this.#storage.transactionSync(writes)
  }

  create(record: RoomRecord): void {
    this.atomically(() => {
      createTables(this.#sql)
      this.saveRecord(record)
    })
  }

  /** What the room takes up. */
  get bytes(): number {
    return this.#sql.databaseSize
  }

  /** Drops the room, and all that is kept beside its tables. */
  drop(): void {
    dropTables(this.#sql)
    for (const [key] of [...this.#storage.kv.list()]) this.#storage.kv.delete(key)
  }

  /** Drops the room, and leaves only this. */
  replaceWith(tombstone: Tombstone): void {
    this.atomically(() => {
      this.drop()
      this.updateTombstone(tombstone)
    })
  }

  updateTombstone(tombstone: Tombstone): void {
    this.#storage.kv.put(TOMBSTONE_KEY, tombstone)
  }

  loadTombstone(): Tombstone | undefined {
    return this.#storage.kv.get(TOMBSTONE_KEY)
  }

  /** It only reads, so asking for a room that does not exist stores nothing. */
  loadRecord(): RoomRecord | undefined {
    const tables = this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'room'").toArray()
    if (tables.length === 0) return undefined
    const record = this.#json<RoomRecord>('SELECT record FROM room')
    if (record?.format === STORAGE_FORMAT) return record
    throw new ApiError(
      'UNAVAILABLE',
      `this room is stored in format ${record?.format}, which is newer than the server`,
    )
  }

  saveRecord(record: RoomRecord): void {
    this.#sql.exec('REPLACE INTO room VALUES (1, ?)', JSON.stringify(record))
  }

  append(row: LogRow, position: Position): void {
    if (row.seq % MOVES_PER_SNAPSHOT > 0 && position.snapshot.state.status === 'playing') {
      this.#insert(row)
      return
    }
    this.atomically(() => {
      this.#insert(row)
      this.savePosition(position)
    })
  }

  savePosition(position: Position): void {
    this.#write('REPLACE INTO snapshots VALUES (?, ?)', position.seq, JSON.stringify(position))
  }

  /** The position after a move, by default the last: the snapshot before it, and the rows since. */
  loadPosition(seq = Number.MAX_SAFE_INTEGER): Position | undefined {
    const query = 'SELECT position FROM snapshots WHERE seq <= ? ORDER BY seq DESC LIMIT 1'
    let position = this.#json<Position>(query, seq)
    if (!position) return undefined
    for (const row of this.rows(position.seq, seq)) position = advance(position, row)
    return position
  }

  nextSnapshotSeq(after: number): number | undefined {
    return this.#json<number>('SELECT seq FROM snapshots WHERE seq > ? ORDER BY seq LIMIT 1', after)
  }

  *rows(after: number, through: number): Generator<LogRow> {
    const query = 'SELECT seq, move, events, patch FROM log WHERE seq > ? AND seq <= ? ORDER BY seq'
    const rows = this.#sql.exec(query, after, through).raw<[number, string, string, string]>()
    for (const [seq, move, events, patch] of rows) {
      yield { seq, move: JSON.parse(move), events: JSON.parse(events), patch: JSON.parse(patch) }
    }
  }

  *events(after: number, through: number): Generator<Pick<LogRow, 'seq' | 'events'>> {
    const query = 'SELECT seq, events FROM log WHERE seq > ? AND seq <= ? ORDER BY seq'
    for (const [seq, events] of this.#sql.exec(query, after, through).raw<[number, string]>()) {
      yield { seq, events: JSON.parse(events) }
    }
  }

  *moves(after = 0): Generator<{ seq: number; move: LoggedMove; characters: number }> {
    const query = 'SELECT seq, move FROM log WHERE seq > ? ORDER BY seq'
    for (const [seq, move] of this.#sql.exec(query, after).raw<[number, string]>()) {
      yield { seq, move: JSON.parse(move), characters: move.length }
    }
  }

  /** A table's rows after one key, up to and including another. */
  *rawRows(
    table: Table,
    after: number,
    through: number,
  ): Generator<[key: number, ...SqlStorageValue[]]> {
    const query = `SELECT * FROM ${table} WHERE rowid > ? AND rowid <= ? ORDER BY rowid`
    yield* this.#sql.exec(query, after, through).raw<[number, ...SqlStorageValue[]]>()
  }

  /** A table's last key, or -1. */
  lastKey(table: Table): number {
    return this.#json<number | null>(`SELECT max(rowid) FROM ${table}`) ?? -1
  }

  /** A batch of the moves after one `seq`, as a replay lists them. It is empty at the end. */
  actions(after: number): ReplayAction[] {
    const actions: ReplayAction[] = []
    let characters = 0
    for (const row of this.moves(after)) {
      actions.push(replayAction(row.seq, row.move))
      characters += row.characters
      if (characters > BATCH.characters || actions.length === BATCH.moves) break
    }
    return actions
  }

  #insert({ seq, move, events, patch }: LogRow): void {
    const columns = [move, events, patch].map((value) => JSON.stringify(value))
    this.#write('INSERT INTO log VALUES (?, ?, ?, ?)', seq, ...columns)
  }

  #write(query: string, ...bindings: (number | string)[]): void {
    try {
      this.#sql.exec(query, ...bindings)
    } catch (cause) {
      if (!/SQLITE_TOOBIG/.test(String(cause))) throw cause
      throw new TooLargeError("A game's state, and a move's changes, must each be under 2 MB", {
        cause,
      })
    }
  }

  #json<Value>(query: string, ...bindings: number[]): Value | undefined {
    const [row] = this.#sql.exec(query, ...bindings).raw<[string | number]>()
    return row && JSON.parse(String(row[0]))
  }
}

import type { ChatMessage } from '../../protocol/messages.ts'
import type { ChatStore, Viewer } from '../../room/ports.ts'
import { IDS_REMEMBERED } from '../../room/position.ts'
import { inBatches, type Row } from './tables.ts'

/** A row's key is its time in microseconds, which leaves room for several in one millisecond. */
const KEYS_PER_MS = 1000

/** A tally is stored this often, so that a room that wakes need not count all of its chat. */
const LINES_PER_TALLY = 100
const TALLY_KEY = 'chat-tally'

/** A page, and the line that tells whether there is another. */
const LINES_AT_A_TIME = 51

/** How many lines a seat has sent, and the latest of their ids, newest first. */
interface Sender {
  readonly count: number
  readonly acks: readonly (readonly [id: string, seq: number])[]
}

/** Every sender's figures, up to and including the row with the key `through`. */
interface Tally {
  readonly senders: Record<string, Sender>
  through: number
}

const NO_LINES: Sender = { count: 0, acks: [] }

/** A room's chat, in its Durable Object's SQLite. */
export class SqlChat implements ChatStore {
  readonly #sql: SqlStorage
  readonly #kv: SyncKvStorage
  #tally: Tally | undefined
  #linesSinceStored = 0

  constructor(storage: DurableObjectStorage) {
    this.#sql = storage.sql
    this.#kv = storage.kv
  }

  append(message: ChatMessage, seq: number): void {
    const { from, to, at } = message
    // The tally is written first, so that the line is not stored if either write fails.
    this.#currentTally()
    if (this.#linesSinceStored >= LINES_PER_TALLY) this.#storeTally()
    this.#sql.exec(
      'INSERT INTO chat SELECT max(?, coalesce(max(key) + 1, 0)), ?, ?, ?, ? FROM chat',
      at * KEYS_PER_MS,
      from,
      to ? `,${[from, ...to]},` : null,
      seq,
      JSON.stringify(message),
    )
  }

  readableBy(viewer: Viewer, before?: number): Iterable<ChatMessage> {
    return this.#newestFirst(`,${viewer},`, before)
  }

  /** Every line from before a time, private ones too, newest first. */
  everyLine(before?: number): Iterable<ChatMessage> {
    return this.#newestFirst(',', before)
  }

  /** Deletes what a seat said under an id, and returns it. Sending it again does not bring it back. */
  deleteLine(from: string, id: string): ChatMessage[] {
    this.#storeTally()
    const query = "DELETE FROM chat WHERE sender = ? AND message ->> 'id' = ? RETURNING message"
    const rows = [...this.#sql.exec(query, from, id).raw<[string]>()]
    return rows.map(([message]) => JSON.parse(message))
  }

  deleteLinesFrom(playerId: string): void {
    this.#sql.exec('DELETE FROM chat WHERE sender = ?', playerId)
    this.#kv.delete(TALLY_KEY)
    this.#tally = undefined
    this.#linesSinceStored = 0
  }

  acknowledged(from: string, id: string): number | undefined {
    return this.#sender(from).acks.find(([known]) => known === id)?.[1]
  }

  latestAt(): number {
    const query = 'SELECT coalesce(max(key), 0) AS key FROM chat'
    return Math.floor(this.#sql.exec<{ key: number }>(query).one().key / KEYS_PER_MS)
  }

  countFrom(from: string): number {
    return this.#sender(from).count
  }

  forgetSeat(playerId: string): void {
    this.deleteLinesFrom(playerId)
    const query = 'UPDATE chat SET readers = replace(readers, ?1, ?2) WHERE instr(readers, ?1)'
    this.#sql.exec(query, `,${playerId},`, ',')
  }

  /** The lines that are public, or whose list of readers has this in it. */
  *#newestFirst(reader: string, before = Number.MAX_SAFE_INTEGER): Generator<ChatMessage> {
    const query = `SELECT key, message FROM chat
      WHERE key < ? AND (readers IS NULL OR instr(readers, ?)) ORDER BY key DESC LIMIT ?`
    const rows = inBatches(LINES_AT_A_TIME, before * KEYS_PER_MS, (from, size) =>
      this.#sql.exec(query, from, reader, size).raw<Row>(),
    )
    for (const [, message] of rows) yield JSON.parse(String(message))
  }

  #storeTally(): void {
    this.#kv.put(TALLY_KEY, this.#currentTally())
    this.#linesSinceStored = 0
  }

  #sender(from: string): Sender {
    return this.#currentTally().senders[from] ?? NO_LINES
  }

  /** The last tally, brought up to date with the rows since. */
  #currentTally(): Tally {
    this.#tally ??= this.#kv.get<Tally>(TALLY_KEY) ?? { senders: {}, through: -1 }
    const tally = this.#tally
    const query = 'SELECT key, sender, seq, message FROM chat WHERE key > ? ORDER BY key'
    const rows = this.#sql.exec(query, tally.through).raw<[number, string, number, string]>()
    for (const [key, from, seq, message] of rows) {
      const { count, acks } = tally.senders[from] ?? NO_LINES
      const earlier = acks.slice(0, IDS_REMEMBERED - 1)
      tally.senders[from] = { count: count + 1, acks: [[JSON.parse(message).id, seq], ...earlier] }
      tally.through = key
      this.#linesSinceStored++
    }
    return tally
  }
}

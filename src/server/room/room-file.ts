// A whole room as lines of JSON: its record, then each stored row, and last a hash of all that.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import { isRecord } from '../../engine/utils/json.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { RoomState } from '../../room/ports.ts'
import { type RoomRecord, STORAGE_FORMAT } from '../../room/record.ts'
import type { SqlStore } from './sql-store.ts'
import { TABLES, type Table } from './tables.ts'

const FILE_FORMAT = 1
const ROW_TABLES = ['log', 'snapshots', 'chat'] as const
const CHUNK_CHARACTERS = 64_000

/** A row has at most 2 MB, and escaping can double that. */
const LONGEST_LINE = 8 * 1024 * 1024

/** Receives the parts of a file as they are read. */
export interface RoomFileReader {
  record(record: RoomRecord): void
  row(table: Table, values: readonly SqlStorageValue[]): void
}

/** The room as it is now. Rows are read as the client takes them, so memory does not grow with the game. */
export function writeRoomFile(room: RoomState, store: SqlStore): ReadableStream<Uint8Array> {
  const header = { format: FILE_FORMAT, record: room.record }
  const ends = ROW_TABLES.map((table) => ({ table, last: store.lastKey(table) }))
  const encoder = new TextEncoder()

  function* chunks(): Generator<string> {
    yield lineOf(header)
    for (const { table, last } of ends) {
      let chunk = ''
      for (const row of store.rawRows(table, -1, last)) {
        chunk += lineOf([table, ...row])
        if (chunk.length < CHUNK_CHARACTERS) continue
        yield chunk
        chunk = ''
      }
      if (chunk !== '') yield chunk
    }
  }

  const source = chunks()
  const hash = sha256.create()
  return new ReadableStream({
    type: 'bytes',
    pull(controller) {
      if (room.isClosed) throw new Error('The room was deleted or replaced during its export')
      const { done, value } = source.next()
      const bytes = encoder.encode(done ? lineOf({ sha256: bytesToHex(hash.digest()) }) : value)
      if (!done) hash.update(bytes)
      controller.enqueue(bytes)
      if (done) controller.close()
    },
  })
}

/**
 * Reads a file, and returns its hash. If it is damaged this throws, and the reader must discard its
 * parts.
 */
export async function readRoomFile(
  file: ReadableStream<Uint8Array>,
  reader: RoomFileReader,
): Promise<string> {
  const hash = sha256.create()
  const encoder = new TextEncoder()
  let stated: unknown
  let number = 0
  for await (const line of linesOf(file)) {
    const value = parseLine(line, ++number)
    if (stated !== undefined) throw damaged('it goes on after its hash')
    if (number === 1) reader.record(recordIn(value))
    else if (isRecord(value)) stated = value.sha256 ?? null
    else if (isRow(value)) reader.row(value[0], value.slice(1))
    else throw damaged(`line ${number} is not a row`)
    if (stated === undefined) hash.update(encoder.encode(`${line}\n`))
  }
  if (stated === undefined) throw damaged('it is cut short')
  const actual = bytesToHex(hash.digest())
  if (stated !== actual) throw damaged('its hash does not match')
  return actual
}

/** The error for a file that cannot be restored. */
export function damaged(problem: string): ApiError {
  return new ApiError('BAD_REQUEST', `this is not a whole room's file: ${problem}`)
}

function lineOf(value: object): string {
  return `${JSON.stringify(value)}\n`
}

async function* linesOf(file: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let rest = ''
  for await (const chunk of file) {
    const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split('\n')
    const lines = [rest + first, ...others]
    rest = lines.pop() ?? ''
    if (rest.length > LONGEST_LINE) throw damaged('a line is too long')
    yield* lines
  }
  if (rest !== '') yield rest
}

function parseLine(line: string, number: number): unknown {
  try {
    return JSON.parse(line)
  } catch {
    throw damaged(`line ${number} is not JSON`)
  }
}

function recordIn(header: unknown): RoomRecord {
  if (!isRecord(header) || !isRecord(header.record)) throw damaged('it does not begin with a room')
  if (header.format === FILE_FORMAT && header.record.format === STORAGE_FORMAT) {
    return header.record as object as RoomRecord
  }
  throw new ApiError('BAD_REQUEST', 'this file is in a format that is newer than the server')
}

function isRow(value: unknown): value is [Table, ...SqlStorageValue[]] {
  if (!Array.isArray(value)) return false
  const table = ROW_TABLES.find((name) => name === value[0])
  return table !== undefined && value.length === 1 + TABLES[table].length
}

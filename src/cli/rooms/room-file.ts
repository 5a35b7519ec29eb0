// A room's file is lines of JSON. The first has the room's record, and the last a checksum of the rest.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { createGunzip } from 'node:zlib'
import { isRecord } from '../../engine/utils/json.ts'

const FORMAT = 1
const GZIP = Buffer.from([0x1f, 0x8b])
const LAST_LINE = /^\{"sha256":"([0-9a-f]{64})"\}\n$/
const LAST_LINE_BYTES = '{"sha256":""}\n'.length + 64
/** More than a row of a room's storage can hold. */
const FIRST_LINE_BYTES = 4_000_000

/** The room id and the checksum that an intact file holds. */
export interface RoomFile {
  readonly roomId: string
  readonly sha256: string
}

/** A file's bytes, unzipped if it is gzipped. */
export async function* readRoomFile(path: string): AsyncGenerator<Buffer> {
  const isZipped = GZIP.equals(await buffer(createReadStream(path, { end: 1 })))
  const file = createReadStream(path)
  // An error in either stream reaches the reader of the last.
  yield* isZipped ? pipeline(file, createGunzip(), () => {}) : file
}

/** Reads a file through, a piece at a time. It throws unless it is a room's, and whole. */
export async function checkRoomFile(path: string): Promise<RoomFile> {
  const hash = createHash('sha256')
  let head = Buffer.alloc(0)
  let tail = Buffer.alloc(0)
  for await (const chunk of readRoomFile(path)) {
    if (!head.includes('\n') && head.length < FIRST_LINE_BYTES) head = Buffer.concat([head, chunk])
    const unhashed = Buffer.concat([tail, chunk])
    hash.update(unhashed.subarray(0, -LAST_LINE_BYTES))
    tail = unhashed.subarray(-LAST_LINE_BYTES)
  }
  const roomId = roomIdIn(head.toString('utf8', 0, head.indexOf('\n')))
  const [, sha256] = LAST_LINE.exec(tail.toString()) ?? []
  if (sha256 === undefined) throw new Error('it is cut short')
  if (sha256 !== hash.digest('hex')) throw new Error('it does not match its checksum')
  return { roomId, sha256 }
}

function roomIdIn(firstLine: string): string {
  let value: unknown
  try {
    value = JSON.parse(firstLine)
  } catch {}
  const { format, record } = isRecord(value) ? value : {}
  if (typeof format === 'number' && format > FORMAT) {
    throw new Error(`it has format ${format}, which needs a newer decklet`)
  }
  if (format === FORMAT && isRecord(record) && typeof record.id === 'string') return record.id
  throw new Error("it does not begin as a room's file does")
}

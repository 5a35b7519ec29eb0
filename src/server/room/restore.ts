import { ApiError } from '../../protocol/api-error.ts'
import { isOverdue } from '../../room/clock.ts'
import type { RoomRecord } from '../../room/record.ts'
import type { Room } from '../../room/room.ts'
import { damaged, readRoomFile } from './room-file.ts'
import { SqlStore } from './sql-store.ts'
import { createTables, dropTables, TABLE_NAMES } from './tables.ts'

/** The rows wait under these names until the whole file has been read. */
const INCOMING = 'incoming_'
const SOURCE_KEY = 'restored-from'

/** Which room a file must hold, and whether it may replace one. */
export interface RestoreTarget {
  readonly roomId: string
  readonly overwrite: boolean
}

/**
 * Stores a room from its file, all at once or not at all. It returns false if this very file was
 * stored before. `onReplaced` runs straight after storing it, before any other event.
 */
export async function restoreRoom(
  storage: DurableObjectStorage,
  file: ReadableStream<Uint8Array>,
  { roomId, overwrite }: RestoreTarget,
  onReplaced: () => void,
): Promise<boolean> {
  const { sql, kv } = storage
  const store = new SqlStore(storage)
  dropTables(sql, INCOMING)
  try {
    const keepsExistingRoom = !overwrite && store.loadRecord() !== undefined
    createTables(sql, INCOMING)
    const { record, hash } = await stageRows(sql, file, roomId, keepsExistingRoom)
    if (keepsExistingRoom && kv.get(SOURCE_KEY) === hash) return false
    if (keepsExistingRoom)
      throw new ApiError('WRONG_STATUS', 'a room has this id: ask to overwrite it')
    store.atomically(() => {
      // The lobby and the directory go by revision, and may have heard a later one than the file's.
      const revision = Math.max(Date.now(), 1 + (store.loadRecord()?.revision ?? 0))
      store.drop()
      for (const name of TABLE_NAMES) sql.exec(`ALTER TABLE ${INCOMING}${name} RENAME TO ${name}`)
      const unreported = { listedAs: undefined, indexedAs: undefined, directoryRetry: undefined }
      store.saveRecord({ ...record, ...unreported, revision })
      kv.put(SOURCE_KEY, hash)
      checkOpens(store, record)
    })
    onReplaced()
    return true
  } finally {
    dropTables(sql, INCOMING)
  }
}

/** Restarts a clock that ran out while the room was in a file, when nobody could move. */
export function restartOverdueClock(room: Room): void {
  if (isOverdue(room)) room.update({ ...room.record, resumedAt: room.host.now() })
}

async function stageRows(
  sql: SqlStorage,
  file: ReadableStream<Uint8Array>,
  roomId: string,
  skipsRows: boolean,
): Promise<{ record: RoomRecord; hash: string }> {
  let record: RoomRecord | undefined
  const hash = await readRoomFile(file, {
    record(given) {
      if (given.id !== roomId) throw new ApiError('BAD_REQUEST', 'this file holds another room')
      record = given
    },
    row(table, values) {
      if (skipsRows) return
      try {
        sql.exec(`INSERT INTO ${INCOMING}${table} VALUES (${values.map(() => '?')})`, ...values)
      } catch (error) {
        if (!/SQLITE_(CONSTRAINT|MISMATCH|TOOBIG)/.test(String(error))) throw error
        throw damaged(`a row of its ${table} does not fit`)
      }
    },
  })
  if (!record) throw damaged('it is empty')
  return { record, hash }
}

function checkOpens(store: SqlStore, { seats, reservations }: RoomRecord): void {
  if (![seats, reservations].every(Array.isArray)) throw damaged('it has no seats')
  try {
    store.loadPosition()
  } catch {
    throw damaged('its moves do not fit its game')
  }
}

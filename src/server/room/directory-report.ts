import { hashText } from '../../engine/utils/hash.ts'
import { errorEntry } from '../../room/log.ts'
import type { Report, RoomState } from '../../room/ports.ts'
import type { RoomRecord } from '../../room/record.ts'
import { summaryOf, usersOf } from '../../room/summaries.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Directory, type DirectoryEntry } from '../directory/directory.ts'
import type { ServerEnv } from '../env.ts'

/** Erases a user from the room, which then reports again. */
export type EraseUser = (userId: string) => Promise<unknown>

/** Keeps a room's entry in the directory current, and carries out the erasures that it missed. */
export function directoryReport(config: Config, env: ServerEnv, eraseUser: EraseUser): Report {
  let last: { record: RoomRecord; status: string; digest: string } | undefined

  /** Changes whenever the entry does. It is asked for after every move, so it is remembered. */
  function digestOf(room: RoomState): string {
    const { record, status } = room
    if (last?.record !== record || last.status !== status) {
      // A jurisdiction has a database of its own, which has yet to hear of an older room.
      const text = JSON.stringify({ ...entryOf(room), jurisdiction: config.jurisdiction })
      last = { record, status, digest: hashText(text).slice(0, 16) }
    }
    return last.digest
  }

  return {
    retryField: 'directoryRetry',
    pendingSince: (room) =>
      findDatabase(config, env) && room.record.indexedAs !== digestOf(room) ? 0 : undefined,
    async send(room) {
      const { id, revision } = room.record
      const indexedAs = digestOf(room)
      const entry = entryOf(room)
      try {
        const directory = new Directory(config, env)
        await directory.put(entry, revision)
        // The room was deleted meanwhile, and this may have landed after its removal.
        if (room.isClosed) await directory.remove(id, revision)
        const erasedId = await directory.firstErased(entry.users)
        if (erasedId === undefined || room.isClosed) return { indexedAs }
        await eraseUser(erasedId)
        room.host.log({ level: 'info', event: 'admin.eraseUser' })
        // The report that follows the erasure has taken this one's place.
        return undefined
      } catch (error) {
        room.host.log(errorEntry('directory.failed', error))
        return undefined
      }
    },
  }
}

function entryOf(room: RoomState): DirectoryEntry {
  return { summary: summaryOf(room), users: usersOf(room) }
}

// The operations that span many rooms. A request's subrequests are limited, so each works by pages.
import type { Batch, Purge, RoomFilter, RoomSummary } from '../../protocol/admin.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { cursorAt } from '../database/cursor.ts'
import { Database } from '../database/database.ts'
import { Directory } from '../directory/directory.ts'
import type { ServerEnv } from '../env.ts'
import { saveBan } from '../reports/reports.ts'
import { isRoomNotFound, RoomStub } from '../room/room-stub.ts'
import { eraseFromTables } from './people-tables.ts'

const ROOMS_PER_BATCH = 20

interface Cursor {
  readonly cursor?: string | undefined
}

/** Each method handles one page of rooms, logs it, and returns how many rooms it changed. */
export interface Batches {
  deleteRooms(which: Purge & Cursor): Promise<Batch>
  removeUser(user: { readonly userId: string } & Cursor): Promise<Batch>
  ban(
    user: { readonly userId: string; readonly name?: string | undefined } & Cursor,
  ): Promise<Batch>
  eraseUser(user: { readonly userId: string } & Cursor): Promise<Batch>
}

/** The batch operations, for one Worker's bindings. */
export function createBatches(config: Config, env: ServerEnv): Batches {
  async function eachRoom(
    filter: RoomFilter,
    logged: { event: string } & Record<string, unknown>,
    change: (room: RoomStub, listed: RoomSummary) => Promise<boolean>,
  ): Promise<Batch> {
    const { rooms, ...next } = await new Directory(config, env).page(filter, ROOMS_PER_BATCH)
    const changes = rooms.map(async (listed) => {
      const room = new RoomStub(config, env, listed.roomId)
      const isChanged = await ignoreMissingRoom(config, env, room.id, change(room, listed))
      if (isChanged) config.log({ level: 'info', ...logged, roomId: listed.roomId })
      return isChanged
    })
    // All are awaited before one's failure is thrown, so that none is cut off.
    await Promise.allSettled(changes)
    const count = (await Promise.all(changes)).filter(Boolean).length
    config.log({ level: 'info', ...logged, rooms: count })
    return { rooms: count, ...next }
  }

  function removeUser(event: string, { userId, cursor }: { userId: string } & Cursor) {
    return eachRoom({ user: userId, cursor }, { event, userId }, async (room, { seats }) => {
      const isDone = seats.some((seat) => (seat.userId ?? seat.guestId) === userId && seat.removed)
      return !isDone && room.ask('removeUser', { userId })
    })
  }

  return {
    deleteRooms({ status, olderThanSeconds, game, cursor }) {
      const only = { status, olderThanSeconds }
      const filter = {
        status,
        game,
        cursor: cursor ?? cursorAt(Date.now() - 1000 * olderThanSeconds),
      }
      return eachRoom(filter, { event: 'admin.deleteRooms', ...only }, (room) =>
        room.ask('delete', only),
      )
    },
    removeUser: (user) => removeUser('admin.removeUser', user),
    async ban({ name, ...user }) {
      // First, so that they cannot join another room meanwhile.
      await saveBan(new Database(config, env), user.userId, name)
      return removeUser('admin.ban', user)
    },
    async eraseUser({ userId, cursor }) {
      const directory = new Directory(config, env)
      const filter = { user: userId, cursor }
      // First, so that a room either is listed below or finds the note when it reports.
      await directory.noteErased(userId, Date.now())
      const asked = new Set<string>()
      // The log must not keep the id that is being erased.
      const batch = await eachRoom(filter, { event: 'admin.eraseUser' }, (room, { roomId }) => {
        asked.add(roomId)
        return room.ask('eraseUser', { userId })
      })
      // A room answers even if its report has failed.
      const { rooms: left } = await directory.page(filter, ROOMS_PER_BATCH)
      if (left.some(({ roomId }) => asked.has(roomId))) {
        throw new ApiError('UNAVAILABLE', 'the directory still names this user: erase them again')
      }
      // Last, so that someone who is deleting their own account stays signed in until it is done.
      if (batch.cursor === undefined) await eraseFromTables(new Database(config, env), userId)
      return batch
    },
  }
}

/**
 * Awaits a call to a room. If the room does not exist, it drops the directory's entry and returns
 * nothing.
 */
export async function ignoreMissingRoom<Answer>(
  config: Config,
  env: ServerEnv,
  roomId: string,
  call: Promise<Answer>,
): Promise<Answer | undefined> {
  const revision = Date.now()
  try {
    return await call
  } catch (error) {
    if (!isRoomNotFound(error)) throw error
    // A failure can be ignored: a deleted room retries its own removal from the directory.
    if (findDatabase(config, env))
      await new Directory(config, env).remove(roomId, revision).catch(() => {})
    return undefined
  }
}

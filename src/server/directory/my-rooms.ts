import type { RoomSummary } from '../../protocol/admin.ts'
import type { MyRoom, MyRoomPage } from '../../protocol/http.ts'
import type { Person } from '../../room/joining.ts'
import { errorEntry } from '../../room/log.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import { isRoomNotFound, RoomStub } from '../room/room-stub.ts'
import { Directory } from './directory.ts'

const ROOMS_PER_PAGE = 20

/**
 * A page of a user's rooms. Moves never reach the directory, so only a room knows whose turn it is.
 * Those that are `held` are not asked, since the page follows them itself.
 */
export async function myRooms(
  config: Config,
  env: ServerEnv,
  userId: string,
  { cursor, held = '' }: { cursor?: string | undefined; held?: string | undefined },
): Promise<MyRoomPage> {
  const page = await new Directory(config, env).page({ user: userId, cursor }, ROOMS_PER_PAGE)
  async function current(listed: RoomSummary): Promise<MyRoom | undefined> {
    if (listed.status === 'finished' || held.includes(listed.roomId))
      return asListed(listed, userId)
    try {
      return await new RoomStub(config, env, listed.roomId).ask('asRoomOf', { userId })
    } catch (error) {
      // One room that cannot answer must not hide the others.
      return isRoomNotFound(error) ? undefined : asListed(listed, userId)
    }
  }
  const rooms = await Promise.all(page.rooms.map(current))
  return { ...page, rooms: rooms.filter((room) => room !== undefined) }
}

/**
 * Tells a person's latest unfinished rooms what has changed about them. It never fails: a room that
 * misses this learns it when they next take their seat.
 */
export async function tellRooms(config: Config, env: ServerEnv, person: Person): Promise<void> {
  try {
    const user = person.userId ?? person.guestId
    const { rooms } = await new Directory(config, env).page({ user }, ROOMS_PER_PAGE)
    const unfinished = rooms.filter(({ status }) => status !== 'finished')
    await Promise.allSettled(
      unfinished.map(({ roomId }) => new RoomStub(config, env, roomId).ask('recognise', person)),
    )
  } catch (error) {
    config.log(errorEntry('directory.failed', error))
  }
}

function asListed(summary: RoomSummary, userId: string): MyRoom | undefined {
  const { roomId, game, status, capacity, result, createdAt } = summary
  const own = summary.seats.find(
    (seat) => (seat.userId ?? seat.guestId) === userId && !seat.removed,
  )
  if (!own) return undefined
  const { playerId } = own
  const seats = summary.seats.map(({ playerId, name, bot }) => ({ playerId, name, bot }))
  const turn = { waitingFor: [], deadline: null }
  return { roomId, game, status, playerId, capacity, seats, ...turn, result, createdAt }
}

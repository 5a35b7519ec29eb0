// The rooms that the site knows to be the signed-in user's, whichever device took the seat.
import { DeckletError, type MyRoom } from '../../client/index.ts'
import { client } from './api.ts'

/**
 * The user's unfinished rooms, and their latest finished ones. A guest has none. It returns
 * `undefined` if the site cannot say, as when it has no directory.
 */
export async function accountRooms(): Promise<MyRoom[] | undefined> {
  const rooms: MyRoom[] = []
  let cursor: string | undefined
  try {
    do {
      const page = await client.myRooms({ cursor })
      rooms.push(...page.rooms)
      cursor = page.cursor
    } while (cursor !== undefined && rooms.at(-1)?.status !== 'finished')
    return rooms
  } catch (error) {
    return error instanceof DeckletError && error.code === 'UNAUTHENTICATED' ? [] : undefined
  }
}

/** The user's seat in a room, unless it is only kept for them. */
export function ownSeat(
  room: Pick<MyRoom, 'seats' | 'playerId'> | undefined,
): MyRoom['seats'][number] | undefined {
  return room?.seats.find(({ playerId }) => playerId === room.playerId)
}

/** Whether the user has sat down in a room. */
export function isSeatedIn(rooms: readonly MyRoom[] | undefined, roomId: string): boolean {
  return ownSeat(rooms?.find((room) => room.roomId === roomId)) !== undefined
}

// The rooms that the site knows to be this person's, whichever device took the seat.

import { withQuery } from '../../client/http.ts'
import { DeckletError, type MyRoom } from '../../client/index.ts'
import type { MyRoomPage } from '../../protocol/http.ts'
import { http } from './api.ts'
import { whenKnown } from './me.ts'
import { lastSighting } from './sightings.ts'
import { savedKeys } from './storage.ts'

const HELD_NAMED = 50

/**
 * The person's unfinished rooms, and their latest finished ones. It returns `undefined` if the site
 * cannot say, as when it has no directory.
 */
export async function accountRooms(): Promise<MyRoom[] | undefined> {
  const me = await whenKnown()
  if (me?.isBanned || (me?.kind === 'guest' && !me.hasDatabase)) return []
  // The site need not wake a room to say whose turn it is, where this page follows it anyway.
  const held = savedKeys('seat:')
    .map((key) => key.slice('seat:'.length))
    .filter((roomId) => !lastSighting(roomId)?.hasEnded)
    .slice(0, HELD_NAMED)
    .join()
  const rooms: MyRoom[] = []
  let cursor: string | undefined
  try {
    do {
      const page = await http<MyRoomPage>(
        withQuery('/my/rooms', { cursor, held: held || undefined }),
      )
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

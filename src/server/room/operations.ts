import type { Ending } from '../../engine/rules/built-in-actions.ts'
import type { Purge, RoomDetails } from '../../protocol/admin.ts'
import { ApiError } from '../../protocol/api-error.ts'
import { firstChatPage, readersOf } from '../../room/chat.ts'
import { type Person, recognise } from '../../room/joining.ts'
import { kick, mute, personAt, removeUser, withoutUser } from '../../room/moderation.ts'
import { activeAt, detailsOf, myRoomOf, summaryOf, usersOf } from '../../room/summaries.ts'
import type { HostedRoom } from './hosted-room.ts'
import { writeRoomFile } from './room-file.ts'

interface OfUser {
  readonly userId: string
}

/**
 * What the Worker asks of a room for the site itself. None of it counts as a visit. As with
 * `requests`, a repeat changes nothing, and no name or input may change.
 */
export const operations = {
  summary: ({ room }: HostedRoom) => summaryOf(room),
  asRoomOf: ({ room }: HostedRoom, { userId }: OfUser) => myRoomOf(room, userId),
  export: ({ room, store }: HostedRoom) => writeRoomFile(room, store),

  /** Someone has made an account, or asked for notices. */
  recognise({ room }: HostedRoom, person: Person): void {
    for (const { playerId } of room.record.seats) room.update(recognise(room, playerId, person))
  },

  async details(
    hosted: HostedRoom,
    { before }: { before?: number | undefined },
  ): Promise<RoomDetails> {
    const { room, store } = hosted
    const { messages: chat, cursor } = firstChatPage(store.chat.everyLine(before))
    const details = { ...detailsOf(room), bytes: store.bytes, chat }
    await hosted.updateLobbyAndDirectory()
    return cursor === undefined ? details : { ...details, chatCursor: cursor }
  },

  kick(hosted: HostedRoom, { playerId, since }: { playerId: string; since?: number | undefined }) {
    const seat = personAt(hosted.room.record, playerId, since)
    if (seat) kick(hosted.room, seat)
    return hosted.updateLobbyAndDirectory()
  },

  mute(
    { room }: HostedRoom,
    { playerId, muted }: { playerId: string; muted?: boolean | undefined },
  ) {
    const seat = personAt(room.record, playerId)
    if (!seat) throw new ApiError('BAD_REQUEST', `playerId: nobody is sitting at ${playerId}`)
    mute(room, seat, muted ?? true)
  },

  deleteChatLine({ room, store, sockets }: HostedRoom, { from, id }: { from: string; id: string }) {
    for (const line of store.chat.deleteLine(from, id)) {
      sockets.sendChat({ type: 'chatDeleted', from, id }, readersOf(room.record, line))
    }
  },

  end(hosted: HostedRoom, ending: Ending): Promise<void> {
    hosted.room.end(ending)
    return hosted.updateLobbyAndDirectory()
  },

  /** Returns whether that changed anything, as `eraseUser` and `delete` do. */
  async removeUser(hosted: HostedRoom, { userId }: OfUser): Promise<boolean> {
    const { room } = hosted
    const before = room.record
    removeUser(room, userId)
    const isChanged = room.record !== before
    await hosted.updateLobbyAndDirectory()
    return isChanged
  },

  async eraseUser(hosted: HostedRoom, { userId }: OfUser): Promise<boolean> {
    const { room, store, sockets } = hosted
    const isKnown = usersOf(room).some((user) => user.userId === userId)
    // The chat goes first: once the id has gone, a repeat could not find it.
    for (const { playerId: from } of removeUser(room, userId)) {
      store.chat.deleteLinesFrom(from)
      sockets.sendChat({ type: 'chatDeleted', from }, readersOf(room.record, { from }))
    }
    // The directory may name them though the room does not, so it is told afresh either way.
    room.update({ ...withoutUser(room.record, userId), indexedAs: undefined })
    await hosted.updateLobbyAndDirectory()
    return isKnown
  },

  /** The directory may be behind, so the room checks `only` itself. */
  delete({ room }: HostedRoom, only?: Omit<Purge, 'game'>): boolean {
    const age = Date.now() - activeAt(room)
    if (only && (room.status !== only.status || age < 1000 * only.olderThanSeconds)) return false
    room.delete('deleted')
    return true
  },
}

/** The operations that a room takes, by name. */
export type Operations = typeof operations

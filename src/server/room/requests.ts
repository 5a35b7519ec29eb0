import type { GameDefinition } from '../../engine/index.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { Joined, LeaveRequest, PlaceRequest, StartRequest } from '../../protocol/http.ts'
import { type ActionMessage, KEY_PREFIX, type SayMessage } from '../../protocol/messages.ts'
import { playersWhoForfeit, replaceAbsent } from '../../room/absence.ts'
import { chatPage } from '../../room/chat.ts'
import { documents, eventPage } from '../../room/documents.ts'
import { keepSeatFor, type Person } from '../../room/joining.ts'
import { planRematch } from '../../room/new-room.ts'
import type { Viewer } from '../../room/ports.ts'
import { presentUntil, welcomeBack } from '../../room/presence.ts'
import { findSeat } from '../../room/record.ts'
import { barHolder, changeSeat, type SeatRequest } from '../../room/seating.ts'
import { choosePlace, closeSeats, shufflePlaces } from '../../room/starting.ts'
import { stepPage } from '../../room/steps.ts'
import { type HostedRoom, requireSeat } from './hosted-room.ts'
import { replayOf } from './replay-stream.ts'

/** The viewer who made a request, and their token. */
export interface Asker {
  readonly viewer: Viewer
  readonly token: string | undefined
}

interface OtherSeat {
  readonly playerId: string
}

/** Requires a seat's token, and counts against that seat's rate limit. It returns the player's id. */
function requireSender(hosted: HostedRoom, { viewer }: Asker, message?: object): string {
  const playerId = requireSeat(viewer)
  hosted.countMessage(playerId, message && JSON.stringify(message).length)
  return playerId
}

function gameToStart({ room: { status, host } }: HostedRoom): GameDefinition {
  if (host.game && status === 'waiting') return host.game
  throw new ApiError('WRONG_STATUS', 'the game has started')
}

/**
 * What the Worker asks of a room for a player or a spectator. A repeat changes nothing, so the
 * Worker may retry. During a deploy the Worker may be older or newer than the room, so no name or
 * input here may change.
 */
export const requests = {
  async join(hosted: HostedRoom, _: Asker, seatRequest: SeatRequest): Promise<Joined> {
    const joined = hosted.room.join(seatRequest)
    hosted.noteVisit(joined.playerId)
    await hosted.updateLobby()
    return joined
  },

  async leave(hosted: HostedRoom, asker: Asker, request?: LeaveRequest): Promise<void> {
    const playerId = requireSender(hosted, asker)
    if (request?.ifWaiting && hosted.room.status !== 'waiting')
      throw new ApiError('WRONG_STATUS', 'the game has started')
    hosted.room.leave(playerId)
    await hosted.updateLobby()
  },

  return(hosted: HostedRoom, asker: Asker): void {
    const playerId = requireSender(hosted, asker)
    hosted.rollCall.vouchFor(playerId)
    hosted.room.update(welcomeBack(hosted.room, playerId))
  },

  /** From the lobby. */
  othersAreWaiting({ room }: HostedRoom): void {
    if (room.status === 'waiting' && !room.record.othersAreWaiting)
      room.update({ ...room.record, othersAreWaiting: true })
  },

  async start(hosted: HostedRoom, asker: Asker, { bots = false }: StartRequest): Promise<void> {
    const { room } = hosted
    if (requireSender(hosted, asker) !== room.record.host) {
      throw new ApiError('FORBIDDEN', 'only the host may start the game')
    }
    if (!room.host.game || room.status !== 'waiting') return
    room.update(closeSeats(room.record, room.host.game, bots, Date.now()))
    await hosted.updateLobby()
  },

  place(hosted: HostedRoom, asker: Asker, place: PlaceRequest): void {
    const { room } = hosted
    room.update(choosePlace(room.record, gameToStart(hosted), requireSender(hosted, asker), place))
  },

  shuffle(hosted: HostedRoom, asker: Asker): void {
    const { room } = hosted
    room.update(shufflePlaces(room.record, gameToStart(hosted), requireSender(hosted, asker)))
  },

  keep(
    hosted: HostedRoom,
    asker: Asker,
    person: Person & { replaces?: boolean | undefined },
  ): void {
    hosted.room.update(keepSeatFor(hosted.room, requireSender(hosted, asker), person))
  },

  async remove(hosted: HostedRoom, asker: Asker, { playerId }: OtherSeat): Promise<void> {
    const { room } = hosted
    const { record } = room
    if (requireSender(hosted, asker) !== record.host) {
      throw new ApiError('FORBIDDEN', 'only the host may remove someone')
    }
    if (room.status !== 'waiting') throw new ApiError('WRONG_STATUS', 'the game has started')
    if (playerId === record.host)
      throw new ApiError('BAD_REQUEST', 'playerId: must be another seat')
    const seat = findSeat(record, playerId)
    if (!seat) return
    // Only someone who is present is barred. One who was merely absent may come back.
    const isUnwanted = !seat.bot && presentUntil(room, seat) > Date.now()
    room.vacate(playerId, 'removed', isUnwanted ? barHolder(record, seat) : record)
    await hosted.updateLobby()
  },

  async rename(
    hosted: HostedRoom,
    asker: Asker,
    { name, userId }: Pick<SeatRequest, 'name' | 'userId'>,
  ): Promise<void> {
    const { room } = hosted
    const playerId = requireSender(hosted, asker)
    if (room.status !== 'waiting') throw new ApiError('WRONG_STATUS', 'the game has started')
    const owner = findSeat(room.record, playerId)?.userId
    if (owner !== undefined && owner !== userId) {
      throw new ApiError('FORBIDDEN', "sign in to change this seat's name")
    }
    room.update(changeSeat(room.record, playerId, { name }))
    await hosted.updateLobby()
  },

  resign: (hosted: HostedRoom, asker: Asker) => hosted.room.resign(requireSender(hosted, asker)),

  replace(hosted: HostedRoom, asker: Asker, { playerId }: OtherSeat): void {
    const { room } = hosted
    const askerId = requireSender(hosted, asker)
    room.update(replaceAbsent(room, askerId, playerId))
    room.update(welcomeBack(room, askerId))
  },

  claim(hosted: HostedRoom, asker: Asker): void {
    const { room } = hosted
    const askerId = requireSender(hosted, asker)
    for (const playerId of playersWhoForfeit(room, askerId)) {
      if (room.status === 'playing') room.resign(playerId, 'absent')
    }
    room.update(welcomeBack(room, askerId))
  },

  planRematch: (hosted: HostedRoom, asker: Asker, input?: { rotates: true }) =>
    planRematch(hosted.room, requireSender(hosted, asker), input?.rotates ?? false),

  /** Of two rematches that were made at once, the first stands. The other never starts, and expires. */
  setRematch({ room }: HostedRoom, _: Asker, roomId: string): string {
    if (!room.record.rematch) room.update({ ...room.record, rematch: roomId })
    return room.record.rematch ?? roomId
  },

  socketKey(hosted: HostedRoom, asker: Asker): string {
    hosted.countMessage(asker.viewer ?? 'spectators')
    return KEY_PREFIX + hosted.socketKeys.issue(asker.token)
  },

  action: (hosted: HostedRoom, asker: Asker, message: Omit<ActionMessage, 'type'>) =>
    hosted.room.act(requireSender(hosted, asker, message), message),
  whyNot: (hosted: HostedRoom, asker: Asker, message: Pick<ActionMessage, 'action'>) =>
    hosted.room.whyNot(requireSender(hosted, asker, message), message.action),
  say: (hosted: HostedRoom, asker: Asker, message: Omit<SayMessage, 'type'>) =>
    hosted.chatFilter.say(requireSender(hosted, asker, message), message),
  hint: (hosted: HostedRoom, asker: Asker) => hosted.room.hint(requireSender(hosted, asker)),

  document: ({ room }: HostedRoom, { viewer }: Asker) => documents(room)(viewer),
  events: ({ room, store }: HostedRoom, { viewer }: Asker, query: { after?: number }) =>
    eventPage(room, store, viewer, query.after),
  chat: ({ store }: HostedRoom, { viewer }: Asker, query: { before?: number }) =>
    chatPage(store.chat, viewer, query.before),
  steps: (
    { room, store }: HostedRoom,
    { viewer }: Asker,
    query: { seat?: string; after?: number },
  ) => stepPage(room, store, viewer, query.seat, query.after),
  replay: (hosted: HostedRoom, { viewer }: Asker) => replayOf(hosted, viewer),
}

/** The requests that a room takes, by name. */
export type Requests = typeof requests

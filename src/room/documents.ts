// What a viewer is shown of a room as it is now.
import { eventsIn } from '../engine/state/event.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import type { EventPage } from '../protocol/http.ts'
import type { RoomEvent, RoomInfo, SeatDocument, SeatInfo } from '../protocol/seat-document.ts'
import { graceEndsAt } from './absence.ts'
import { bankEndsAt, turnDeadline } from './clock.ts'
import { lateSeats } from './joining.ts'
import { describeError } from './log.ts'
import type { RoomState, RoomStore, Viewer } from './ports.ts'
import { hasResigned, hasStandIns, isPlayedByBot, isRunning } from './presence.ts'
import { placeOf, type RoomRecord, type SeatRecord } from './record.ts'
import { awaitedGuests } from './seating.ts'
import { ratedGameOf } from './standings.ts'
import { hostStarts } from './starting.ts'

const MOVES_PER_PAGE = 500
/** Characters of JSON. */
const EVENT_PAGE_SIZE = 500_000
const RECENT_EVENTS_SIZE = 100_000

/** Makes seat documents of the room as it is now. They share the part that is the same for all. */
export function documents(room: RoomState): (viewer: Viewer) => SeatDocument {
  const { match } = room
  const info = roomInfo(room)
  return (viewer) => ({
    seq: match?.position.seq ?? 0,
    you: viewer,
    room: info,
    view: match?.viewFor(viewer) ?? null,
    legal:
      match && info.status === 'playing' && !hasResigned(room, viewer)
        ? match.legalActions(viewer)
        : [],
  })
}

/** The rules in brief for a room's options, where they differ from the game's usual ones. */
export function ownHowToPlay(
  { game, log }: RoomState['host'],
  { options }: RoomRecord,
): readonly string[] | undefined {
  try {
    const points = game?.howToPlayWith?.(options)
    return jsonEqual(points, game?.howToPlay) ? undefined : points
  } catch (error) {
    log({ level: 'error', event: 'game.threw', error: describeError(error) }, error)
    return undefined
  }
}

/** What a viewer was told of the latest moves: as many whole moves as are small enough to send. */
export function recentEvents({ match }: RoomState, viewer: Viewer): RoomEvent[] {
  const told: RoomEvent[] = []
  let size = 0
  for (const move of [...(match?.recent ?? [])].reverse()) {
    const events = eventsIn([move], viewer)
    size += JSON.stringify(events).length
    if (size > RECENT_EVENTS_SIZE) break
    told.unshift(...events)
  }
  return told
}

/** What a viewer was told after a move. Without `after`, the deal is included. */
export function eventPage(
  { match }: RoomState,
  store: RoomStore,
  viewer: Viewer,
  after = -1,
): EventPage {
  const events: RoomEvent[] = []
  let through = Math.max(after, -1) + MOVES_PER_PAGE
  let size = 0
  for (const move of store.events(after, through)) {
    const told = eventsIn([move], viewer)
    events.push(...told)
    size += JSON.stringify(told).length
    if (size < EVENT_PAGE_SIZE) continue
    through = move.seq
    break
  }
  return through < (match?.position.seq ?? -1) ? { events, cursor: through } : { events }
}

function roomInfo(room: RoomState): RoomInfo {
  const { record, match, stopReason, host } = room
  const endReason = match?.position.endReason
  const fault = host.fault?.()
  const freeLate = lateSeats(room).length
  const reserved = awaitedGuests(record).map(({ playerId, name, formerId }) => ({
    playerId,
    name,
    ...(formerId && { formerId }),
  }))
  return {
    id: record.id,
    game: record.game,
    options: match?.state.options ?? record.options,
    capacity: record.capacity,
    host: record.host,
    status: room.status,
    seats: record.seats.map((seat) => seatInfo(room, seat)),
    deadline: turnDeadline(room) ?? null,
    turnSeconds: record.turnSeconds,
    fairness: { commitment: record.commitment, seeded: record.seeded },
    reveal: record.reveal,
    ...(room.howToPlay && { howToPlay: room.howToPlay }),
    ...(!hasStandIns(room) && { standIns: false }),
    ...(host.game?.bots === false && { bots: false }),
    ...(!match && hostStarts(host.game, record) && { hostStarts: true }),
    ...(freeLate > 0 && { freeLate }),
    ...(ratedGameOf(room) && { isRated: true }),
    ...(record.quickMatch && { quickMatch: true }),
    ...(record.othersAreWaiting && { othersAreWaiting: true }),
    ...(record.rematchOf !== undefined && { rematchOf: record.rematchOf }),
    ...(reserved.length > 0 && { reserved }),
    ...(record.rematch !== undefined && { rematch: record.rematch }),
    ...(stopReason !== undefined && { stopReason }),
    ...(room.status === 'playing' && !isRunning(room) && { paused: true }),
    ...(record.timeBank && { timeBank: record.timeBank }),
    ...(fault && { fault }),
    ...(endReason !== undefined && { endReason }),
  }
}

function seatInfo(room: RoomState, seat: SeatRecord): SeatInfo {
  const { playerId, name, bot } = seat
  const connected = bot || room.host.connections.isConnected(playerId)
  const since = room.record.vacatedAt?.[playerId]
  const graceEnd = connected ? undefined : graceEndsAt(room, seat)
  const bank = room.match?.position.banks?.byPlayer[playerId]
  const bankEnd = bank && bankEndsAt(room, playerId)
  return {
    playerId,
    name,
    bot,
    connected,
    ...(!room.match && placeOf(seat)),
    ...(since !== undefined && { since }),
    ...(hasResigned(room, playerId) && { resigned: true }),
    ...(seat.away && { away: true }),
    ...(!bot && isPlayedByBot(room, seat) && { standIn: true }),
    ...(graceEnd !== undefined && { graceEndsAt: graceEnd }),
    ...(seat.removed && { removed: true }),
    ...(bank && { bankMs: bank.leftMs }),
    ...(bankEnd !== undefined && { bankEndsAt: bankEnd }),
  }
}

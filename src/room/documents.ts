// What a viewer is shown of a room as it is now.
import { eventsIn } from '../engine/event/move-events.ts'
import type { EventPage } from '../protocol/http.ts'
import type { RoomEvent, RoomInfo, SeatDocument } from '../protocol/seat-document.ts'
import { deadlineOf } from './clock.ts'
import type { RoomState, RoomStore, Viewer } from './ports.ts'
import { isPlayedByBot } from './presence.ts'
import { awaitedGuests } from './seating.ts'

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
    legal: match && info.status === 'playing' ? match.legalActions(viewer) : [],
  })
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
  const reserved = awaitedGuests(record).map(({ playerId, name }) => ({ playerId, name }))
  return {
    id: record.id,
    game: record.game,
    options: match?.state.options ?? record.options,
    capacity: record.capacity,
    host: record.host,
    status: room.status,
    seats: record.seats.map((seat) => ({
      playerId: seat.playerId,
      name: seat.name,
      bot: seat.bot,
      connected: seat.bot || host.connections.isConnected(seat.playerId),
      ...(seat.away && { away: true, ...(isPlayedByBot(room, seat) && { standIn: true }) }),
    })),
    deadline: deadlineOf(room) ?? null,
    turnSeconds: record.turnSeconds,
    fairness: { commitment: record.commitment, seeded: record.seeded },
    ...(reserved.length > 0 && { reserved }),
    ...(record.rematch !== undefined && { rematch: record.rematch }),
    ...(stopReason !== undefined && { stopReason }),
  }
}

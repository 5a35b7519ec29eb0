// Who should be sent a push notice, and when. It follows from what is stored, as clocks do.
import type { NoticeKind } from '../protocol/push-schemas.ts'
import type { RoomState } from './ports.ts'
import { hasDroppedOut, presentUntil } from './presence.ts'
import { type Claim, peopleIn } from './record.ts'
import { awaitedGuests } from './seating.ts'

/** A page that is being reloaded is back by then. */
const PAUSE_MS = 3000

/** A notice that has yet to reach someone. */
export interface DueNotice {
  readonly to: Claim
  readonly kind: NoticeKind
  /** Names what it tells of. A start and the first turn share one, so they make one notice. */
  readonly seq: number
  readonly dueAt: number
}

/** The notices for those who asked for them and are not looking. */
export function dueNotices(room: RoomState): DueNotice[] {
  const { notices = {} } = room.record
  return news(room).flatMap((notice) => {
    const last = notices[notice.to.playerId]
    if (last?.seq === notice.seq) return last.pending ? { ...notice, dueAt: last.pending.at } : []
    return last && last.seq > notice.seq ? [] : notice
  })
}

function news(room: RoomState): DueNotice[] {
  const { record, match, status, host } = room
  if (status === 'waiting') {
    const invited = awaitedGuests(record).filter(({ wantsNotices }) => wantsNotices)
    return invited.map((to) => ({ to, kind: 'rematch', seq: -1, dueAt: record.createdAt }))
  }
  if (status !== 'playing' || !match) return []
  const { turn } = match.position
  const { startedAt = 0 } = record
  return peopleIn(record).flatMap((seat): DueNotice | [] => {
    const { playerId, wantsNotices, seenAt = 0 } = seat
    if (!wantsNotices || host.connections.isConnected(playerId) || hasDroppedOut(room, seat))
      return []
    if (match.state.waitingFor.includes(playerId)) {
      return { to: seat, kind: 'turn', seq: turn.seq, dueAt: Math.max(turn.at, seenAt) + PAUSE_MS }
    }
    const hasMissedStart = presentUntil(room, seat) < startedAt
    return hasMissedStart ? { to: seat, kind: 'start', seq: 0, dueAt: startedAt } : []
  })
}

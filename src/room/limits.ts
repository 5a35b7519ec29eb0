// What keeps one seat, or a forgotten room, from using up what the others need.
import { nextTimeout } from './clock.ts'
import type { Step } from './match.ts'
import type { RoomState } from './ports.ts'
import { isAnyPlayerConnected, isDeserted } from './presence.ts'
import { peopleIn } from './record.ts'

/**
 * Whether a seat has made too many idle moves, which are moves that do not end its turn. Without a
 * limit, one seat could use up `movesPerRoom` and stop the game. It applies once the seat has spent
 * half of its share of the room's moves on them. Each turn then allows a twentieth of its share of
 * what remains, so that some always remain.
 */
export function isOverIdleLimit({ record, match, host }: RoomState, playerId: string): boolean {
  const idle = match?.position.idleMoves?.[playerId]
  if (!match || idle?.turn !== match.position.turn.seq) return false
  const { movesPerRoom } = host.limits
  return (
    idle.total > movesPerRoom / record.seats.length / 2 &&
    idle.inTurn > (movesPerRoom - match.position.seq) / record.seats.length / 20 &&
    peopleIn(record).length > 1
  )
}

/** Whether this move is an idle one by a seat that is over its limit. */
export function isExcessIdleMove(room: RoomState, { row, position }: Step): boolean {
  const playerId = row.move?.playerId
  if (!playerId || position.idleMoves === room.match?.position.idleMoves) return false
  return isOverIdleLimit(room, playerId)
}

/** When the room is to be deleted, if ever. It assumes that no bot is about to move. */
export function expiresAt(room: RoomState): number | undefined {
  const { match, record, status } = room
  const { waitingSeconds, finishedSeconds, abandonedSeconds } = room.host.retention
  if (!match) return after(record.seatedAt, waitingSeconds)
  const { movedAt } = match.position
  if (status === 'finished') return after(movedAt, finishedSeconds)
  if (!Number.isFinite(abandonedSeconds)) return undefined
  const visits = record.seats.map(({ seenAt = 0 }) => seenAt)
  const time = after(Math.max(movedAt, ...visits), abandonedSeconds)
  if (status === 'stopped' || isDeserted(room)) return time
  return isAnyPlayerConnected(room) || nextTimeout(room) ? undefined : time
}

function after(time: number, seconds: number): number | undefined {
  return Number.isFinite(seconds) ? time + 1000 * seconds : undefined
}

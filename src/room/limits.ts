// What keeps one seat, or a forgotten room, from using up what the others need.
import { nextTimeout } from './clock.ts'
import type { Step } from './match.ts'
import type { RoomState } from './ports.ts'
import { isAnyPlayerConnected, isDeserted } from './presence.ts'
import { peopleIn } from './record.ts'

/**
 * Whether a seat's moves that pass nothing on would stop the game for everyone, if more were taken.
 * That is only once it has used half of its share of the room's moves so. From then on it gets a
 * twentieth of its share of what is left each turn, so that some are always left.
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

/** Whether a person's move is one more of such a flood. */
export function isExcessIdleMove(room: RoomState, { row, position }: Step): boolean {
  const playerId = row.move?.playerId
  if (!playerId || position.idleMoves === room.match?.position.idleMoves) return false
  return isOverIdleLimit(room, playerId)
}

/** When a room in which no bot is due is to be deleted, if ever. */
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

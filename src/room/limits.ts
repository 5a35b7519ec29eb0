// What keeps one seat, or a forgotten room, from using up what the others need.
import { deadlineOf } from './clock.ts'
import type { Step } from './match.ts'
import type { RoomState } from './ports.ts'
import { isAnyPlayerConnected, isDeserted } from './presence.ts'

/**
 * Whether a move is part of a flood that would stop the game for everyone. It is only once its seat
 * has used half of its share of the room's moves to pass nothing on. From then on the seat gets a
 * twentieth of its share of what is left each turn, so that some are always left.
 */
export function isFlooding({ record, match, host }: RoomState, { row, position }: Step): boolean {
  const playerId = row.move?.playerId ?? ''
  const idle = position.idleMoves?.[playerId]
  if (!idle || idle === match?.position.idleMoves?.[playerId]) return false
  const { seats } = record
  const { movesPerRoom } = host.limits
  return (
    idle.total - 1 > movesPerRoom / seats.length / 2 &&
    idle.inTurn - 1 > (movesPerRoom - position.seq) / seats.length / 20 &&
    seats.filter(({ bot }) => !bot).length > 1
  )
}

/** When a room in which no bot is due is to be deleted, if ever. */
export function expiresAt(room: RoomState): number | undefined {
  const { match, record, status } = room
  const { waitingSeconds, finishedSeconds, abandonedSeconds } = room.host.retention
  if (!match) return after(record.seatedAt, waitingSeconds)
  const { movedAt } = match.position
  if (status === 'finished') return after(movedAt, finishedSeconds)
  const time = after(Math.max(movedAt, record.visitedAt ?? 0), abandonedSeconds)
  if (time === undefined || status === 'stopped' || isDeserted(record)) return time
  return isAnyPlayerConnected(room) || deadlineOf(room) !== undefined ? undefined : time
}

function after(time: number, seconds: number): number | undefined {
  return Number.isFinite(seconds) ? time + 1000 * seconds : undefined
}

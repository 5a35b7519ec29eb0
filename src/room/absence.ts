// What the others may do about someone who is not there. Changes are returned as a new record.
import { ApiError } from '../protocol/api-error.ts'
import { nextTimeout } from './clock.ts'
import type { RoomState } from './ports.ts'
import {
  hasDroppedOut,
  hasResigned,
  hasStandIns,
  isEliminated,
  isSomeoneReady,
  PRESENCE_MS,
  presentUntil,
} from './presence.ts'
import { findSeat, peopleIn, type RoomRecord, type SeatRecord } from './record.ts'
import { changeSeat } from './seating.ts'

/** Someone who is connected may be thinking, so their grace period is this many times longer. */
const CONNECTED_GRACE_FACTOR = 10

/** Someone who is absent from a room that has not started, and when the room acts on that. */
export interface NoShow {
  readonly dueAt: number
  readonly absentId: string
  /** Someone who is present. They become the host, if the absent person was. */
  readonly presentId: string
}

/** If the game is waiting for this person with no clock: when the others may go on without them. */
export function graceEndsAt(room: RoomState, seat: SeatRecord): number | undefined {
  const { match, record, host } = room
  const { playerId } = seat
  if (!match || room.status !== 'playing' || seat.bot || hasDroppedOut(room, seat)) return undefined
  if (!match.state.waitingFor.includes(playerId) || nextTimeout(room)) return undefined
  if (peopleIn(record).length < 2 || !Number.isFinite(host.limits.graceSeconds)) return undefined
  const { turn, pacedAt = turn.at, idleMoves } = match.position
  const isConnected = host.connections.isConnected(playerId)
  if (!isConnected && isSomeoneReady(room)) return undefined
  const since = Math.max(
    turn.shared && !isConnected ? turn.at : pacedAt,
    record.resumedAt ?? 0,
    seat.seenAt ?? 0,
    idleMoves?.[playerId]?.at ?? 0,
  )
  return since + 1000 * host.limits.graceSeconds * (isConnected ? CONNECTED_GRACE_FACTOR : 1)
}

/** Marks someone whose grace is over as away, so that a bot or the clock plays until they are back. */
export function replaceAbsent(room: RoomState, askerId: string, playerId: string): RoomRecord {
  checkPlaying(room, askerId)
  const seat = findSeat(room.record, playerId)
  if (!seat || seat.bot || playerId === askerId) {
    throw new ApiError('BAD_REQUEST', 'playerId: must be another person at this table')
  }
  if (hasDroppedOut(room, seat)) return room.record
  if (!isPastGrace(room, seat)) {
    throw new ApiError('FORBIDDEN', 'the game has not been waiting for that player for long enough')
  }
  return changeSeat(room.record, playerId, { away: true })
}

/**
 * Returns the other people, who forfeit if this player claims the game. Throws unless all have
 * gone.
 */
export function playersWhoForfeit(room: RoomState, askerId: string): string[] {
  checkPlaying(room, askerId)
  const { host, record } = room
  if (hasStandIns(room)) {
    throw new ApiError('FORBIDDEN', 'in this game a bot plays for someone who has gone')
  }
  if (isEliminated(room, askerId)) throw new ApiError('FORBIDDEN', 'you are out of the game')
  // The eliminated are never awaited, so their grace would never end.
  const others = peopleIn(record).filter(
    ({ playerId }) =>
      playerId !== askerId && !hasResigned(room, playerId) && !isEliminated(room, playerId),
  )
  const hasGone = (seat: SeatRecord) =>
    !host.connections.isConnected(seat.playerId) &&
    (seat.away
      ? (seat.seenAt ?? 0) + 1000 * host.limits.graceSeconds <= host.now()
      : isPastGrace(room, seat))
  if (!others.every(hasGone)) {
    throw new ApiError('FORBIDDEN', 'the others have not all been gone for long enough')
  }
  return others.map(({ playerId }) => playerId)
}

/**
 * Before the start, an absent host's role passes to someone who is there. A quick match is between
 * strangers, so there any absent person's seat is freed.
 */
export function nextNoShow(room: RoomState): NoShow | undefined {
  const { record, host } = room
  if (room.status !== 'waiting') return undefined
  const people = peopleIn(record)
  const noShows = people.flatMap((seat) => {
    const { playerId: absentId, seenAt = record.seatedAt } = seat
    const matters = record.quickMatch || absentId === record.host
    if (!matters || host.connections.isConnected(absentId)) return []
    const dueAt = seenAt + PRESENCE_MS
    const present = people.find((other) => presentUntil(room, other) > Math.max(dueAt, host.now()))
    return present ? { dueAt, absentId, presentId: present.playerId } : []
  })
  return noShows.sort((a, b) => a.dueAt - b.dueAt)[0]
}

function isPastGrace(room: RoomState, seat: SeatRecord): boolean {
  return (graceEndsAt(room, seat) ?? Number.POSITIVE_INFINITY) <= room.host.now()
}

function checkPlaying(room: RoomState, askerId: string): void {
  if (room.status !== 'playing') throw new ApiError('WRONG_STATUS', 'no game is under way')
  if (hasResigned(room, askerId)) throw new ApiError('FORBIDDEN', 'you have resigned')
}

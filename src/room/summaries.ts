// What the operator, the app and a signed-in user are told of a room. None of it is a card or a secret.
import type { RoomDetails, RoomSummary, SeatSummary } from '../protocol/admin.ts'
import type { MyRoom } from '../protocol/http.ts'
import { nextTimeout } from './clock.ts'
import type { RoomState } from './ports.ts'
import { hasResigned } from './presence.ts'
import { personOf, type SeatRecord } from './record.ts'
import { awaitedGuests } from './seating.ts'

/**
 * A room as the directory lists it. Of all the moves, only the one that ends the game changes it.
 */
export function summaryOf({ record, match, status, stopReason }: RoomState): RoomSummary {
  const { id: roomId, game, capacity, createdAt } = record
  const result = match?.state.result ?? null
  const endReason = match?.position.endReason
  return {
    roomId,
    game,
    status,
    capacity,
    seats: record.seats.map(seatSummary),
    createdAt,
    startedAt: match ? (record.startedAt ?? record.seatedAt) : null,
    finishedAt: match && result ? match.position.movedAt : null,
    result,
    ...(stopReason !== undefined && { stopReason }),
    ...(endReason !== undefined && { endReason }),
  }
}

/** A user or a guest whose id a room holds, and since when. */
export interface RoomUser {
  readonly userId: string
  readonly since: number
}

/** The users whose id a room holds, in a seat or not. */
export function usersOf({ record }: RoomState): RoomUser[] {
  const claims = [
    ...record.seats,
    ...record.reservations,
    ...(record.barred ?? []),
    ...(record.formerHolders ?? []),
  ]
  const times = new Map<string, number>()
  for (const claim of claims) {
    const [userId, claimedAt] = [personOf(claim), claim.claimedAt ?? record.createdAt]
    if (userId !== undefined) times.set(userId, Math.min(claimedAt, times.get(userId) ?? claimedAt))
  }
  return [...times].map(([userId, since]) => ({ userId, since }))
}

/** When a move was last made or, before the deal, when someone last came or went. */
export function activeAt({ match, record }: RoomState): number {
  return match?.position.movedAt ?? record.seatedAt
}

/** A room as the operator sees it, without the fields that come from the store. */
export function detailsOf(room: RoomState): Omit<RoomDetails, 'bytes' | 'chat'> {
  const { record, match, host } = room
  const seats = record.seats.map((seat) => ({
    ...seatSummary(seat),
    connected: seat.bot || host.connections.isConnected(seat.playerId),
    awaited: match?.state.waitingFor.includes(seat.playerId) ?? false,
    since: record.vacatedAt?.[seat.playerId] ?? 0,
    ...(seat.away && { away: seat.away }),
    ...(hasResigned(room, seat.playerId) && { resigned: true as const }),
    ...(seat.muted && { muted: seat.muted }),
  }))
  return {
    ...summaryOf(room),
    seats,
    options: match?.state.options ?? record.options,
    turnSeconds: record.turnSeconds,
    ...(record.timeBank && { timeBank: record.timeBank }),
    moves: match?.position.seq ?? 0,
    activeAt: activeAt(room),
  }
}

/** A room as `GET /api/my/rooms` lists it, if the user has a seat or a reservation in it. */
export function myRoomOf(room: RoomState, userId: string): MyRoom | undefined {
  const { record, match, status } = room
  const claims = [...record.seats.filter(({ removed }) => !removed), ...awaitedGuests(record)]
  const ownClaim = claims.find((claim) => personOf(claim) === userId)
  if (!ownClaim) return undefined
  return {
    roomId: record.id,
    game: record.game,
    status,
    playerId: ownClaim.playerId,
    capacity: record.capacity,
    seats: record.seats.map(({ playerId, name, bot }) => ({
      playerId,
      name,
      bot,
      ...(hasResigned(room, playerId) && { resigned: true as const }),
    })),
    waitingFor: status === 'playing' ? (match?.state.waitingFor ?? []) : [],
    deadline: nextTimeout(room)?.at ?? null,
    result: match?.state.result ?? null,
    createdAt: record.createdAt,
  }
}

function seatSummary(seat: SeatRecord): SeatSummary {
  const { playerId, name, bot, userId = null, guestId, removed } = seat
  return { playerId, name, bot, userId, ...(guestId && { guestId }), ...(removed && { removed }) }
}

// What the operator may do to the people in a room.
import { ApiError } from '../protocol/api-error.ts'
import { type Claim, findSeat, personOf, type RoomRecord, type SeatRecord } from './record.ts'
import type { Room } from './room.ts'
import { barHolder, changeSeat, freeSeats, holderOf } from './seating.ts'

/** What an erased user's seat is called. */
const ERASED_NAME = 'Deleted user'

/** The person in a seat, unless it is free or has changed hands after `since`. */
export function personAt(
  record: RoomRecord,
  playerId: string,
  since?: number,
): SeatRecord | undefined {
  const seat = findSeat(record, playerId)
  if (!seat && !freeSeats(record).includes(playerId)) {
    const taken = record.seats.map((each) => each.playerId).join(', ') || 'none'
    throw new ApiError(
      'BAD_REQUEST',
      `playerId: there is no such seat; the taken ones are ${taken}`,
    )
  }
  if (since !== undefined && since !== (record.vacatedAt?.[playerId] ?? 0)) return undefined
  if (seat?.bot) throw new ApiError('BAD_REQUEST', `playerId: ${playerId} is a bot`)
  return seat
}

/** Removes a person permanently. Before the deal their seat is freed, and after it they resign. */
export function kick(room: Room, seat: SeatRecord): void {
  const { playerId } = seat
  const { record } = room
  if (!room.match) {
    const reservations = record.reservations.filter((each) => each.playerId !== playerId)
    room.vacate(playerId, 'kicked', barHolder({ ...record, reservations }, seat))
  } else if (!seat.removed) {
    const changes = { removed: true, tokenHashes: [], away: undefined } as const
    room.update(changeSeat(barHolder(record, seat), playerId, changes))
    room.host.connections.close(playerId, 'kicked')
  }
}

/** Stops a person from chatting, or lets them again. */
export function mute(room: Room, seat: SeatRecord, isMuted: boolean): void {
  if (isMuted === (seat.muted ?? false)) return
  room.update(changeSeat(room.record, seat.playerId, { muted: isMuted || undefined }))
}

/** Kicks a user, and frees the seat that is kept for them. It returns the seats that they keep. */
export function removeUser(room: Room, userId: string): SeatRecord[] {
  const seats = room.record.seats.filter((seat) => personOf(holderOf(room.record, seat)) === userId)
  for (const seat of seats) {
    // The seat must name its user itself, since the reservation is about to go.
    if (personOf(seat) !== userId) room.update(changeSeat(room.record, seat.playerId, { userId }))
    kick(room, { ...seat, userId })
  }
  const { record } = room
  const reservation = record.reservations.find((each) => personOf(each) === userId)
  if (reservation) {
    const reservations = record.reservations.filter((each) => personOf(each) !== userId)
    room.update({ ...(seats.length > 0 ? record : barHolder(record, reservation)), reservations })
  }
  return room.record.seats.filter((seat) => personOf(seat) === userId)
}

/** The record without a removed user's name and id. A game's moves hold neither. */
export function withoutUser(record: RoomRecord, userId: string): RoomRecord {
  const isTheirs = (claim: Claim) => personOf(claim) === userId
  const { barred = [], formerHolders } = record
  if (![...record.seats, ...barred, ...(formerHolders ?? [])].some(isTheirs)) return record
  return {
    ...record,
    seats: record.seats.map((seat) =>
      isTheirs(seat) ? { ...seat, name: ERASED_NAME, userId: undefined, guestId: undefined } : seat,
    ),
    barred: barred.filter((claim) => !isTheirs(claim)),
    ...(formerHolders && { formerHolders: formerHolders.filter((claim) => !isTheirs(claim)) }),
  }
}

// Sitting down, before the start or after it. Changes are returned as a new record.
import type { Joined } from '../protocol/http.ts'
import type { RoomState } from './ports.ts'
import { hasResigned, isEliminated } from './presence.ts'
import { findSeat, peopleIn, personOf, placeOf, type RoomRecord } from './record.ts'
import {
  changeSeat,
  freeSeats,
  noteVacated,
  openSeats,
  type SeatRequest,
  takeSeat,
} from './seating.ts'

const MAX_FORMER_HOLDERS = 100

/** What the site knows of a person, for each seat of theirs. */
export type Person = Pick<SeatRequest, 'userId' | 'guestId' | 'wantsNotices'>

/** The seats that anyone may take in a game under way, those that were given up first. */
export function lateSeats(room: RoomState): string[] {
  return room.status === 'playing' ? [...givenUpSeats(room), ...openSeats(room.record)] : []
}

/** Seats someone, or finds their seat. With `isArriving`, the game has yet to be told. */
export function planJoin(
  room: RoomState,
  request: SeatRequest,
): { record: RoomRecord; joined: Joined; isArriving: boolean } {
  const { record: before, match, host, status } = room
  const open = lateSeats(room)
  const late = match && { open, free: status === 'playing' ? [...open, ...freeSeats(before)] : [] }
  const { record: seated, isNew, ...joined } = takeSeat(before, request, host.now(), late)
  const { playerId } = joined
  const isArriving = Boolean(isNew && match)
  const known = isNew ? seated : recognise({ record: seated, status }, playerId, request)
  const record = isArriving ? asLateArrival(before, known, playerId, host.now()) : known
  const isLate = findSeat(record, playerId)?.joinedLate
  return { record, joined: { ...joined, ...(isLate && { isLate }) }, isArriving }
}

/**
 * Brings a seat up to date with its person, who may have made an account or asked for notices. A
 * finished game stays as it was, so that nobody can have a win rated after the fact.
 */
export function recognise(
  { record, status }: Pick<RoomState, 'record' | 'status'>,
  playerId: string,
  { userId, guestId, wantsNotices }: Person,
): RoomRecord {
  const seat = findSeat(record, playerId)
  if (!seat || status === 'finished' || personOf(seat) !== (userId ?? guestId)) return record
  const changes = {
    ...(userId !== undefined && seat.userId === undefined && { userId, guestId: undefined }),
    ...(wantsNotices && !seat.wantsNotices && { wantsNotices }),
  }
  return Object.keys(changes).length > 0 ? changeSeat(record, playerId, changes) : record
}

/**
 * Gives a seat to the person who holds its token, if it is nobody's. With `replaces`, a guest's seat
 * too, as when that guest signs in to an account that they had already.
 */
export function keepSeatFor(
  room: RoomState,
  playerId: string,
  { replaces, ...person }: Person & { readonly replaces?: boolean | undefined },
): RoomRecord {
  const { record, status, host } = room
  const seat = findSeat(record, playerId)
  const guestId = person.userId ?? person.guestId
  const isFree = seat?.userId === undefined && (seat?.guestId === undefined || replaces)
  const hasSeat = record.seats.some((other) => personOf(other) === guestId)
  const kept =
    isFree && !hasSeat ? changeSeat(record, playerId, { guestId, claimedAt: host.now() }) : record
  return recognise({ record: kept, status }, playerId, person)
}

function givenUpSeats(room: RoomState): string[] {
  if (!room.host.game?.plugins.some(({ takeOver }) => takeOver)) return []
  const ids = peopleIn(room.record).map(({ playerId }) => playerId)
  return ids.filter((id) => hasResigned(room, id) && !isEliminated(room, id))
}

/** A replay needs what a seat brought to the deal, so that stays with the seat, whoever holds it. */
function asLateArrival(
  before: RoomRecord,
  seated: RoomRecord,
  playerId: string,
  now: number,
): RoomRecord {
  const former = findSeat(before, playerId)
  const changes = {
    joinedLate: true,
    entropy: former?.entropy ?? '',
    ...placeOf(former ?? {}),
  } as const
  const record = changeSeat(seated, playerId, changes)
  if (!former) return record
  const { name, tokenHashes, userId, guestId, claimedAt, joinedLate } = former
  const holder = { playerId, name, tokenHashes, userId, guestId, claimedAt, joinedLate }
  return {
    ...noteVacated(record, playerId, now),
    formerHolders: [...(before.formerHolders ?? []), holder].slice(-MAX_FORMER_HOLDERS),
    reservations: record.reservations.filter((each) => each.playerId !== playerId),
  }
}

// Who sits where. Each function returns a new record, or the same one if nothing changes.

import { hashText } from '../engine/utils/hash.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { Joined, JoinRequest } from '../protocol/http.ts'
import {
  type Claim,
  personOf,
  placeOf,
  type Reservation,
  type RoomRecord,
  type SeatRecord,
} from './record.ts'

const MAX_TOKENS_PER_SEAT = 16
const MAX_BARRED = 50

/** A join as the room receives it. The Worker adds a key if there is none, so that it can retry. */
export interface SeatRequest extends JoinRequest {
  readonly key: string
  readonly userId?: string | undefined
  readonly guestId?: string | undefined
  readonly wantsNotices?: true | undefined
}

/** The id of the player in a seat, counted from 0. */
export function playerIdAt(index: number): string {
  return `p${index + 1}`
}

/** The ids of the seats that nobody has taken, reserved ones included. */
export function freeSeats({ capacity, seats }: RoomRecord): string[] {
  if (seats.length >= capacity) return []
  const all = Array.from({ length: capacity }, (_, index) => playerIdAt(index))
  return all.filter((id) => !seats.some(({ playerId }) => playerId === id))
}

/** The reservations whose seats are still free. */
export function awaitedGuests(record: RoomRecord): Reservation[] {
  const free = freeSeats(record)
  return record.reservations.filter(({ playerId }) => free.includes(playerId))
}

/** The ids of the seats that anyone may take. */
export function openSeats(record: RoomRecord): string[] {
  return freeSeats(record).filter((id) => !record.reservations.some((r) => r.playerId === id))
}

/** The id of the player who holds a token, or `null` (a spectator) for no token. */
export function viewerFor(record: RoomRecord, token: string | undefined): string | null {
  if (token === undefined) return null
  const seat = claimedBy(record.seats, token)
  if (!seat) throw new ApiError('BAD_TOKEN', 'this token opens no seat in this room')
  return seat.playerId
}

/**
 * The claim that says whose a seat is. Version 0.1 stored no user in a seat that was taken by
 * invitation, but its reservation still has one.
 */
export function holderOf({ reservations }: RoomRecord, seat: SeatRecord): Claim {
  if (seat.bot || personOf(seat) !== undefined) return seat
  return reservations.find(({ playerId }) => playerId === seat.playerId) ?? seat
}

/** Seats someone in the first of `available`, or in a seat kept for them, or finds the one that they have. */
export function takeSeat(
  record: RoomRecord,
  seatRequest: SeatRequest,
  now: number,
  available: { open: readonly string[]; free: readonly string[] } = {
    open: openSeats(record),
    free: freeSeats(record),
  },
): { record: RoomRecord; isNew?: true } & Joined {
  const { name, key, userId, guestId, invitation } = seatRequest
  const personId = userId ?? guestId
  // One key always gives one token, so a repeated join finds its seat and writes nothing.
  const token = hashText(JSON.stringify(['token', record.id, userId, key]))
  const hash = hashText(token)
  const reservation = claimedBy(record.reservations, invitation, personId)
  const ownSeat =
    claimedBy(record.seats, token, personId) ??
    record.seats.find(({ playerId, bot }) => playerId === reservation?.playerId && !bot)
  if (ownSeat && !ownSeat.removed) {
    const { playerId, tokenHashes } = ownSeat
    if (tokenHashes.includes(hash)) return { record, playerId, token }
    const changes = { tokenHashes: [...tokenHashes, hash].slice(-MAX_TOKENS_PER_SEAT) }
    return { record: changeSeat(record, playerId, changes), playerId, token }
  }

  if (ownSeat || claimedBy(record.barred ?? [], token, personId)) {
    throw new ApiError('FORBIDDEN', 'you have been removed from this room')
  }
  if (claimedBy(record.formerHolders ?? [], token, personId)) {
    throw new ApiError('FORBIDDEN', 'you gave up your seat in this game; you can still watch')
  }
  const playerId = reservation?.playerId ?? available.open[0]
  if (!playerId || !available.free.includes(playerId)) {
    throw new ApiError('ROOM_FULL', 'every seat is taken or reserved; you can still watch')
  }
  const entropy = record.seeded ? '' : (seatRequest.entropy ?? '')
  // An invitation is an account's own token, so the seat stays that account's without a sign-in.
  const invited = userId === undefined && reservation?.userId !== undefined && reservation
  const claimedAt = personId === undefined ? undefined : now
  const holder = invited || { name, userId, guestId, claimedAt }
  const seat: SeatRecord = {
    playerId,
    name: holder.name,
    bot: false,
    tokenHashes: [hash],
    entropy,
    userId: holder.userId,
    guestId: holder.guestId,
    claimedAt: holder.claimedAt,
    seenAt: now,
    muted: reservation?.muted,
    wantsNotices: seatRequest.wantsNotices,
    ...placeOf(reservation ?? {}),
  }
  const others = record.seats.filter((other) => other.playerId !== playerId)
  return { record: withSeats(record, [...others, seat], now), playerId, token, isNew: true }
}

/** Frees a seat, before the start. */
export function vacateSeat(record: RoomRecord, playerId: string, now: number): RoomRecord {
  const reservations = record.reservations.filter((r) => r.firm || r.playerId !== playerId)
  const seats = record.seats.filter((seat) => seat.playerId !== playerId)
  return withSeats(noteVacated({ ...record, reservations }, playerId, now), seats, now)
}

/** Notes that a seat changes hands. */
export function noteVacated(record: RoomRecord, playerId: string, now: number): RoomRecord {
  const at = Math.max(now, ...Object.values(record.vacatedAt ?? {}).map((time) => time + 1))
  return { ...record, vacatedAt: { ...record.vacatedAt, [playerId]: at } }
}

/** Keeps a seat's holder from sitting down again with the same key or account. */
export function barHolder(
  record: RoomRecord,
  { playerId, name, tokenHashes, userId, guestId, claimedAt }: Claim,
): RoomRecord {
  const claim = { playerId, name, tokenHashes, userId, guestId, claimedAt }
  const barred = [...(record.barred ?? []), claim]
  return { ...record, barred: barred.slice(-MAX_BARRED) }
}

/** Puts a bot in each of these seats. */
export function seatBots(
  record: RoomRecord,
  playerIds: readonly string[],
  now: number,
): RoomRecord {
  const names = Array.from({ length: record.capacity }, (_, index) => `Bot ${index + 1}`)
  const unused = names.filter(
    (name) => !record.seats.some((seat) => seat.bot && seat.name === name),
  )
  const bots = playerIds.map((playerId, index) => {
    return { playerId, name: unused[index] ?? 'Bot', bot: true, tokenHashes: [], entropy: '' }
  })
  return withSeats(record, [...record.seats, ...bots], now)
}

/** Keeps the first free seats for these users. */
export function reserveForUsers(
  record: RoomRecord,
  users: readonly { readonly id: string; readonly name?: string | undefined }[],
): RoomRecord {
  const free = freeSeats(record)
  const reservations = users.map(({ id: userId, name = '' }, index) => {
    const playerId = free[index]
    if (!playerId) throw new ApiError('BAD_REQUEST', `reserve: only ${free.length} seats are free`)
    if (!userId || users.findIndex(({ id }) => id === userId) !== index) {
      throw new ApiError('BAD_REQUEST', 'reserve: each user needs an id, and may be listed once')
    }
    return { playerId, name, tokenHashes: [], userId, firm: true }
  })
  return { ...record, reservations }
}

/** Sets some fields of one seat. */
export function changeSeat(
  record: RoomRecord,
  playerId: string,
  changes: Partial<SeatRecord>,
): RoomRecord {
  const seats = record.seats.map((s) => (s.playerId === playerId ? { ...s, ...changes } : s))
  return { ...record, seats }
}

function claimedBy<C extends Claim>(
  claims: readonly C[],
  token: string | undefined,
  personId?: string,
): C | undefined {
  const hash = token === undefined ? '' : hashText(token)
  return claims.find(
    (claim) =>
      claim.tokenHashes.includes(hash) || (personId !== undefined && personOf(claim) === personId),
  )
}

function withSeats(record: RoomRecord, seats: SeatRecord[], now: number): RoomRecord {
  seats.sort((a, b) => Number(a.playerId.slice(1)) - Number(b.playerId.slice(1)))
  const people = seats.filter(({ bot }) => !bot).map(({ playerId }) => playerId)
  const host = people.find((playerId) => playerId === record.host) ?? people[0] ?? null
  return { ...record, seats, host, seatedAt: now, isStartAsked: undefined }
}

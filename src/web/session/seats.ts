import { createHttp, roomPath } from '../../client/http.ts'
import { DeckletError, type MatchRequest, type Ticket } from '../../client/index.ts'
import { t } from '../text/language.ts'
import { accountRooms, isSeatedIn } from './account.ts'
import { client } from './api.ts'
import { whenKnown } from './me.ts'
import { oneTabAtATime } from './one-tab.ts'
import { serverNow } from './server-time.ts'
import { load, onSavedElsewhere, save, savedKeys } from './storage.ts'

/** A seat as this browser keeps it. */
export interface HeldSeat extends Ticket {
  /** When it was taken, in epoch milliseconds. */
  readonly takenAt?: number
  /** The game's id, if a quick match found the seat. */
  readonly quickMatch?: string
}

const keyOf = (kind: string, roomId: string) => `${kind}:${roomId.toLowerCase()}`
const KEPT_PER_ROOM = [
  ...['seat', 'claimed', 'sighting', 'outcome'],
  ...['chat-read', 'muted', 'timeout-seen', 'last-move'],
]
const DISMISSED_KEPT = 100

/** The seat that this browser holds in a room. */
export function heldSeat(roomId: string): HeldSeat | undefined {
  return load(keyOf('seat', roomId))
}

/** Every seat that this browser holds. */
export function heldSeats(): HeldSeat[] {
  return savedKeys(keyOf('seat', '')).flatMap((key) => load<HeldSeat>(key) ?? [])
}

/** Calls back when another tab takes or forgets a seat. It returns the function that stops that. */
export function onSeatsChanged(listener: (roomId: string) => void): () => void {
  const prefix = keyOf('seat', '')
  return onSavedElsewhere((key) => key.startsWith(prefix) && listener(key.slice(prefix.length)))
}

/** Keeps a seat in this browser. One that it has already stays as it is, with its first entropy. */
export function keepSeat(ticket: HeldSeat): HeldSeat {
  const held = heldSeat(ticket.roomId)
  if (held?.token === ticket.token && held.playerId === ticket.playerId) return held
  const seat = { ...ticket, takenAt: serverNow() }
  save(keyOf('seat', ticket.roomId), seat)
  return seat
}

/** Forgets a seat, and what was noted about its room. */
export function forgetSeat(roomId: string): void {
  for (const kind of KEPT_PER_ROOM) save(keyOf(kind, roomId), undefined)
}

/** Forgets a seat, and keeps the site's list of the player's rooms from bringing it back. */
export function dismissSeat(roomId: string): void {
  forgetSeat(roomId)
  save('dismissed', [roomId, ...(load<string[]>('dismissed') ?? [])].slice(0, DISMISSED_KEPT))
}

/** The secret with which all of this browser's tabs join, so that a room gives them one seat. */
export function browserKey(): string {
  const key = load<string>('key') ?? randomText()
  save('key', key)
  return key
}

interface Joining {
  readonly invitation?: string | undefined
  /** Whether the seat that a join returned had been taken already, and so on another device. */
  wasTaken?(ticket: Ticket): boolean
}

/** Joins a room and keeps the seat. In a rematch, that is the seat reserved for this browser. */
export function takeSeat(
  roomId: string,
  name: string,
  { invitation, wasTaken }: Joining = {},
): Promise<HeldSeat> {
  return seating(async () => {
    const held = heldSeat(roomId)
    if (held) return held
    // Stored before asking, so that a reload in the middle of a join repeats it exactly.
    const earlier = load<{ key: string; entropy: string }>(keyOf('join', roomId))
    const secrets = earlier ?? {
      key: browserKey(),
      entropy: randomText(),
    }
    save(keyOf('join', roomId), secrets)
    const who = { name: nameOrGuest(name), ...secrets, ...(invitation && { invitation }) }
    const ticket = await client.join(roomId, who)
    const seat = keepJoined(ticket, !earlier && wasTaken?.(ticket) === true)
    save(keyOf('join', roomId), undefined)
    save(keyOf('invitation', roomId), undefined)
    return seat
  })
}

/**
 * Fetches and stores a seat that this person took on another device, or before storage was wiped. In a waiting room the
 * caller must know that they have one, or this takes a new seat.
 */
export function recoverSeat(roomId: string, name: string = t('Guest')): Promise<HeldSeat> {
  return seating(async () => {
    return (
      heldSeat(roomId) ?? keepJoined(await client.join(roomId, { name, key: browserKey() }), true)
    )
  })
}

/** Joins the rematch of an ended game, opening it if nobody has, and keeps the seat. */
export function takeRematchSeat(ended: Ticket, name: string): Promise<HeldSeat> {
  return seating(async () => {
    const before = await accountRooms()
    const ticket = await client.rematch(ended, { name, key: browserKey() })
    return keepJoined(ticket, isSeatedIn(before, ticket.roomId))
  })
}

/** Notes that a token claims a seat in a rematch, so that a plain link to it is enough. */
export function keepInvitation(rematchId: string, token: string): void {
  if (!heldSeat(rematchId)) save(keyOf('invitation', rematchId), token)
}

/** The token with which this browser may claim a reserved seat. */
export function invitationTo(roomId: string): string | undefined {
  return load(keyOf('invitation', roomId))
}

/**
 * Takes a seat with whoever else is looking for a game, and keeps it. A search that is open in
 * another tab is carried on, and one that was walked away from is given up.
 */
export function takeAnySeat(game: string, name: string): Promise<HeldSeat> {
  return seating(async () => {
    for (const seat of heldSeats().filter(mayBeSearching)) {
      const search = await quickMatchStatus(seat)
      if (search === 'open' && seat.quickMatch === game) return seat
      if (search === 'left') await giveUpSeat(seat, 'leave')
    }
    return matchAndKeep({ game, name })
  })
}

/** Gives up a quick match's seat for one beside the others who wait, unless its game has started. */
export function changeRooms(leaving: HeldSeat, request: MatchRequest): Promise<HeldSeat> {
  return seating(async () => {
    // Another tab may have moved already.
    const moved = heldSeats().find(({ quickMatch }) => quickMatch === request.game)
    if (moved && !heldSeat(leaving.roomId)) return moved
    return matchAndKeep(request, leaving)
  })
}

async function matchAndKeep(request: MatchRequest, leaving?: HeldSeat): Promise<HeldSeat> {
  const before = await accountRooms()
  const who = { name: nameOrGuest(request.name), key: browserKey() }
  const ticket = await client.quickMatch({ ...request, ...who, leaving })
  if (ticket === leaving) return leaving
  if (leaving) forgetSeat(leaving.roomId)
  return keepJoined({ ...ticket, quickMatch: request.game }, isSeatedIn(before, ticket.roomId))
}

/** Notes that a quick match has become a game, so that no later search asks after it. */
export function endSearch(roomId: string): void {
  const { quickMatch, ...seat } = heldSeat(roomId) ?? {}
  if (quickMatch) save(keyOf('seat', roomId), seat)
}

/** Leaves a waiting room or resigns a game, and forgets the seat. */
export async function giveUpSeat(
  { roomId, token }: Ticket,
  how: 'leave' | 'resign',
): Promise<void> {
  try {
    // Not through a connection, whose socket would tell the room that the player had come back.
    await createHttp({ url: location.origin })(`${roomPath(roomId)}/${how}`, { token, body: {} })
  } catch (error) {
    if (!isSeatGone(error)) throw error
  }
  forgetSeat(roomId)
}

/** Whether a failure means that there is no such seat any more. */
export function isSeatGone(error: unknown): boolean {
  return error instanceof DeckletError && ['BAD_TOKEN', 'ROOM_NOT_FOUND'].includes(error.code)
}

/** Whether a failure means that there is no such room. A restore may bring it back, seats and all. */
export function isRoomMissing(error: unknown): boolean {
  return error instanceof DeckletError && error.code === 'ROOM_NOT_FOUND'
}

/** What a room is told to call someone who typed this. */
export function nameOrGuest(typed: string): string {
  return /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(typed) ? typed.trim() : t('Guest')
}

// A room deals from a seat's first entropy, so a later device's would fail the replay's check.
function keepJoined(ticket: HeldSeat, wasTaken: boolean): HeldSeat {
  return keepSeat(wasTaken ? { ...ticket, saved: { ...ticket.saved, entropy: '' } } : ticket)
}

function mayBeSearching({ quickMatch }: HeldSeat): boolean {
  return quickMatch !== undefined
}

async function quickMatchStatus({ roomId, token }: HeldSeat): Promise<'open' | 'left' | 'over'> {
  try {
    const { room, you } = await client.room(roomId, token)
    if (room.status === 'waiting') {
      return room.seats.some((seat) => seat.playerId === you && seat.connected) ? 'open' : 'left'
    }
    endSearch(roomId)
  } catch (error) {
    if (!isSeatGone(error)) throw error
    if (isRoomMissing(error)) endSearch(roomId)
    else forgetSeat(roomId)
  }
  return 'over'
}

/** Takes a seat once the site knows who this is, so that their cookie will find it again. */
async function seating(take: () => Promise<HeldSeat>): Promise<HeldSeat> {
  const me = await whenKnown()
  const seat = await oneTabAtATime('seats', take)
  if (me && me.kind !== 'nobody') save(keyOf('claimed', seat.roomId), true)
  return seat
}

// Not `randomUUID`, which also needs a secure context.
function randomText(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-')
}

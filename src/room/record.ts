// What a room stores besides its game. It changes with the seats, and never with a move.
import type { BotLevel } from '../engine/index.ts'
import type { Place } from '../engine/state/game-state.ts'
import type { TimeBank } from '../protocol/seat-document.ts'

/** The version of all that a room stores. */
export const STORAGE_FORMAT = 1

/** A room's settings, seats and secret. */
export interface RoomRecord {
  readonly format: typeof STORAGE_FORMAT
  /** Rises each time that the record is stored. */
  readonly revision: number
  readonly id: string
  readonly game: string
  /** As the game's schema returned them. */
  readonly options: Record<string, unknown>
  /** As they were asked for. Kept only where the schema would not return `options` unchanged. */
  readonly givenOptions?: object | undefined
  readonly capacity: number
  readonly botLevel: BotLevel
  readonly botDelayMs: number
  readonly turnSeconds: number | null
  readonly timeBank?: TimeBank | undefined
  readonly listed: boolean
  readonly reveal: boolean
  /** In a seeded room, the seed. */
  readonly secret: string
  readonly seeded: boolean
  readonly commitment: string
  /** The taken seats, in seat order. */
  readonly seats: readonly SeatRecord[]
  readonly host: string | null
  readonly reservations: readonly Reservation[]
  readonly createdAt: number
  /** When someone last came or went, before the start. */
  readonly seatedAt: number
  /** When the game last resumed, after a pause or a stop. */
  readonly resumedAt?: number
  /** By seat, when it last changed hands. No two times are equal. */
  readonly vacatedAt?: Readonly<Record<string, number>>
  /** Those whom the host or the operator removed, and who may not sit down again. */
  readonly barred?: readonly Claim[]
  /** Those who gave up a seat that someone else has since taken over. */
  readonly formerHolders?: readonly FormerHolder[]
  /** The host has asked for the deal. A change of seats withdraws that. */
  readonly isStartAsked?: true | undefined
  /** The room was opened by a quick match. */
  readonly quickMatch?: true
  /** The lobby knows of another room where people wait for the same game. It lasts until someone joins. */
  readonly othersAreWaiting?: true | undefined
  /**
   * In a room of bots that plays only while it is watched: the `seq` at a spectator's last visit.
   */
  readonly watchedSeq?: number
  /** The game was stopped when this record was stored, so that its resumption can be noticed. */
  readonly wasStopped?: true | undefined
  /** When the game was dealt. Rooms stored by the first release lack it. */
  readonly startedAt?: number
  /** The version of the game that dealt. */
  readonly startVersion?: string | undefined
  /** The edition of the engine's rulings that it was dealt under. The first is not stated. */
  readonly rulings?: number | undefined
  /** The id of the rematch's room. */
  readonly rematch?: string
  /** In a rematch, the id of the previous room. */
  readonly rematchOf?: string
  /** A digest of the last listing that the lobby received. */
  readonly listedAs?: string | undefined
  readonly listingRetry?: Retry | undefined
  /** A digest of the last entry that the directory received. */
  readonly indexedAs?: string | undefined
  readonly directoryRetry?: Retry | undefined
  /**
   * Each `...Taken` marks the event that a hook has received, and each `...Retry` its failed
   * attempts.
   */
  readonly startTaken?: true
  readonly startRetry?: Retry | undefined
  readonly stopTaken?: string
  readonly stopRetry?: Retry | undefined
  readonly desertionTaken?: string
  readonly desertionRetry?: Retry | undefined
  readonly resultTaken?: true
  readonly resultRetry?: Retry | undefined
  /** The game may count towards ratings, and has yet to. One dealt before there were any lacks it. */
  readonly awaitsRating?: true | undefined
  readonly ratingRetry?: Retry | undefined
  /** By seat, the last push notice that it was due. */
  readonly notices?: Readonly<Record<string, NoticeRecord>>
  readonly noticeRetry?: Retry | undefined
  /** A fault in the game's code halted it. Any other version of the game gets another try. */
  readonly halted?: { readonly reason: string; readonly gameVersion: string }
}

/** What proves a right to a seat. Only hashes are kept, so that stored data opens none. */
export interface Claim {
  readonly playerId: string
  readonly name: string
  readonly tokenHashes: readonly string[]
  readonly userId?: string | undefined
  /** The id of the guest who made the claim. If they make an account, it keeps that id. */
  readonly guestId?: string | undefined
  /** When that user or guest last made the claim. Without it, that is when the room was made. */
  readonly claimedAt?: number | undefined
  /** The operator has stopped them from chatting. It follows them into a rematch. */
  readonly muted?: true | undefined
  /** They have asked for push notices. Without this, a room would have to ask D1 at every turn. */
  readonly wantsNotices?: true | undefined
}

/** Someone whose seat was taken over. */
export interface FormerHolder extends Claim {
  readonly joinedLate?: true | undefined
}

/** A push notice to one person. */
export interface NoticeRecord {
  /** The first move of the turn that it tells of, or 0. */
  readonly seq: number
  /** While some of their browsers have yet to get it: when to try again, and those that have. */
  readonly pending?: Retry & { readonly reached: readonly string[] }
}

/** A taken seat. */
export interface SeatRecord extends Claim, Place {
  readonly bot: boolean
  readonly entropy: string
  /** Its person sat down after the deal. */
  readonly joinedLate?: true | undefined
  readonly away?: true | undefined
  /** The operator has removed its person, after the start. */
  readonly removed?: true
  /** When its person last asked for something, or closed their last socket. Kept only where it matters. */
  readonly seenAt?: number
  /** `seenAt` is when their last socket closed, so they no longer count as present. */
  readonly hasClosed?: true | undefined
  /** How many turns in a row have timed out, as of the move `seq`. */
  readonly missed?: { readonly turns: number; readonly seq: number } | undefined
}

/** A seat that is kept for someone while they are not in it. */
export interface Reservation extends Claim, Place {
  /** The app made this reservation, so the host may not start without its user. */
  readonly firm: boolean
  /** In a rematch, their seat in the room before. */
  readonly formerId?: string
}

/** How many attempts have been made, and when to make the next. */
export interface Retry {
  readonly attempts: number
  readonly at: number
}

/** The seat with this player id, if it is taken. */
export function findSeat({ seats }: RoomRecord, playerId: string | null): SeatRecord | undefined {
  return seats.find((seat) => seat.playerId === playerId)
}

/** The id of the user or the guest who made a claim, if the site knows them. */
export function personOf({ userId, guestId }: Claim): string | undefined {
  return userId ?? guestId
}

/** The team and the role that a seat has chosen, and nothing else of it. */
export function placeOf({
  team,
  role,
}: {
  team?: string | undefined
  role?: string | undefined
}): Place {
  return { ...(team !== undefined && { team }), ...(role !== undefined && { role }) }
}

/** The seats that are not bots. */
export function peopleIn({ seats }: RoomRecord): SeatRecord[] {
  return seats.filter(({ bot }) => !bot)
}

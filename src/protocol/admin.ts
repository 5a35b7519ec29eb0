// What a site's operator can ask for, and is told.
import type { GameResult } from '../engine/core/game-state.ts'
import type { ChatMessage } from './messages.ts'
import type { RoomStatus, TimeBank } from './seat-document.ts'

/** A taken seat, with its account. */
export interface SeatSummary {
  readonly playerId: string
  readonly name: string
  readonly bot: boolean
  readonly userId: string | null
  /** The operator has removed its person. */
  readonly removed?: true
}

/** A room as the directory lists it. Times are in epoch milliseconds. */
export interface RoomSummary {
  readonly roomId: string
  readonly game: string
  readonly status: RoomStatus
  readonly capacity: number
  readonly seats: readonly SeatSummary[]
  readonly createdAt: number
  readonly startedAt: number | null
  readonly finishedAt: number | null
  readonly result: GameResult | null
  readonly stopReason?: string
  /** The operator ended the game, and gave this reason. */
  readonly endReason?: string
}

/** Which rooms to list. */
export interface RoomFilter {
  readonly game?: string | undefined
  readonly status?: RoomStatus | undefined
  /** A user's id. Their rooms that have not finished come first. */
  readonly user?: string | undefined
  readonly cursor?: string | undefined
}

/** A page of the directory, newest first. `cursor` is the next page's `cursor`. */
export interface RoomSummaryPage {
  readonly rooms: readonly RoomSummary[]
  readonly cursor?: string
}

/** A seat as it is now. */
export interface SeatDetails extends SeatSummary {
  readonly connected: boolean
  readonly awaited: boolean
  /** Changes whenever the seat changes hands. */
  readonly since: number
  readonly away?: true
  readonly resigned?: true
  readonly muted?: true
}

/** A room as it is now. It holds no card, token or secret. */
export interface RoomDetails extends RoomSummary {
  readonly seats: readonly SeatDetails[]
  readonly options: Readonly<Record<string, unknown>>
  readonly turnSeconds: number | null
  readonly timeBank?: TimeBank
  readonly moves: number
  /** The time of the last move or, before the start, of the last change of seats. */
  readonly activeAt: number
  /** What it takes up in storage. */
  readonly bytes: number
  /** The latest lines, private ones included, oldest first. */
  readonly chat: readonly ChatMessage[]
  /** The `before` of the page of chat before this one. */
  readonly chatCursor?: number
}

/** Which rooms to delete. */
export interface Purge {
  readonly status: RoomStatus
  /** How long nothing must have happened in a room. */
  readonly olderThanSeconds: number
  readonly game?: string | undefined
}

/** How many rooms a request dealt with. With a `cursor`, send it again with that, to go on. */
export interface Batch {
  readonly rooms: number
  readonly cursor?: string
}

/** How many games of one kind started on a day, such as `2026-12-25`, in UTC. */
export interface DayCount {
  readonly day: string
  readonly game: string
  readonly games: number
}

/** What an operator can do. Each operation is logged, and is safe to repeat. */
export interface Admin {
  listRooms(filter?: RoomFilter): Promise<RoomSummaryPage>
  showRoom(roomId: string, chat?: { readonly before?: number | undefined }): Promise<RoomDetails>
  /** Removes a person for good. With the seat's `since`, it leaves anyone who sat down later. */
  kick(
    roomId: string,
    seat: { readonly playerId: string; readonly since?: number | undefined },
  ): Promise<void>
  /** Stops a seat from chatting or, with `muted: false`, lets it again. */
  mute(
    roomId: string,
    seat: { readonly playerId: string; readonly muted?: boolean | undefined },
  ): Promise<void>
  deleteChatLine(roomId: string, line: Pick<ChatMessage, 'from' | 'id'>): Promise<void>
  /** Finishes a game that is under way or stopped. By default nobody wins. */
  end(
    roomId: string,
    ending: { readonly reason: string; readonly result?: GameResult | undefined },
  ): Promise<void>
  /** The whole room as a file. It holds the room's secret and every hidden card. */
  exportRoom(roomId: string): Promise<ReadableStream<Uint8Array>>
  /** Makes a room from its file. `restored` is false if that had been done already. */
  restoreRoom(
    roomId: string,
    file: ReadableStream<Uint8Array>,
    options?: { readonly overwrite?: boolean | undefined },
  ): Promise<{ readonly restored: boolean }>
  deleteRoom(roomId: string): Promise<void>
  deleteRooms(which: Purge): Promise<{ readonly rooms: number }>
  /** Kicks a user from each of their rooms, and frees the seats that are kept for them. */
  removeUser(userId: string): Promise<{ readonly rooms: number }>
  /** Removes a user, and deletes their name, id and chat. Their games still verify. */
  eraseUser(userId: string): Promise<{ readonly rooms: number }>
  /** The last `days` days, 30 by default, oldest first. A day with no game is left out. */
  gamesPerDay(period?: { readonly days?: number | undefined }): Promise<readonly DayCount[]>
}

/** Runs one batch after another until none is left, and adds their rooms up. */
export async function allBatches(
  run: (cursor: string | undefined) => Promise<Batch>,
): Promise<{ rooms: number }> {
  let rooms = 0
  let cursor: string | undefined
  do {
    const batch = await run(cursor)
    rooms += batch.rooms
    cursor = batch.cursor
  } while (cursor !== undefined)
  return { rooms }
}

// What a site's operator can ask for, and is told.

import type { GameResult } from '../engine/state/game-state.ts'
import type { AnswerOf } from './answer-schemas.ts'
import type { ChatMessage } from './messages.ts'
import type { ReportAnswer } from './report-schemas.ts'
import type { RoomStatus } from './seat-document.ts'

/** A taken seat, with the id of the signed-in user who holds it. */
export interface SeatSummary extends AnswerOf<'seatSummary'> {}

/** A room as the directory lists it. Times are in epoch milliseconds. */
export interface RoomSummary extends AnswerOf<'roomSummary'> {}

/** Which rooms to list. */
export interface RoomFilter {
  readonly game?: string | undefined
  readonly status?: RoomStatus | undefined
  /** Lists only the rooms of the user with this id, unfinished ones first. */
  readonly user?: string | undefined
  /**
   * Lists only rooms in which a person's name has this in it, in any case. A page is then the
   * matches among 500 rooms, so it may be empty and still have a `cursor`.
   */
  readonly name?: string | undefined
  readonly cursor?: string | undefined
}

/** A page of rooms, newest first. If it has a `cursor`, pass that to get the next page. */
export interface RoomSummaryPage extends AnswerOf<'roomSummaries'> {}

/** A seat's current state, as the operator sees it. */
export interface SeatDetails extends AnswerOf<'seatDetails'> {}

/** A room's current state, as the operator sees it. It holds no card, token or secret. */
export interface RoomDetails extends AnswerOf<'roomDetails'> {}

/** Which rooms to delete. */
export interface Purge {
  readonly status: RoomStatus
  /** Only rooms with no move, or change of seats, for at least this long are deleted. */
  readonly olderThanSeconds: number
  readonly game?: string | undefined
}

/** How many rooms one request changed. If it has a `cursor`, repeat the request with it. */
export interface Batch extends AnswerOf<'batch'> {}

/** How many times a game was started on one UTC day, written like `2026-12-25`. */
export type DayCount = AnswerOf<'days'>['days'][number]

/** What one player has said of another. */
export interface PlayerReport extends ReportAnswer<'report'> {}

/** A page of the reports that wait for the operator, newest first. */
export interface ReportPage extends ReportAnswer<'reports'> {}

/** A page of those who are banned, newest first. */
export interface BanPage extends ReportAnswer<'bans'> {}

/** Some rows of accounts, ratings or the like. If it has a `cursor`, pass that to get more. */
export interface PeoplePage extends ReportAnswer<'people'> {}

interface Paging {
  readonly cursor?: string | undefined
}

/** The operations of a site's operator. Each is logged, and is safe to repeat. */
export interface Admin {
  /** Lists rooms from the directory, 50 a page, newest first. */
  listRooms(filter?: RoomFilter): Promise<RoomSummaryPage>
  /** Returns a room's seats, users and chat. `before` asks for an earlier page of chat. */
  showRoom(roomId: string, chat?: { readonly before?: number | undefined }): Promise<RoomDetails>
  /**
   * Removes a person from a room permanently. Before the deal their seat is freed; after it they
   * resign. If `since` is given and the seat has since changed hands, nothing happens.
   */
  kick(
    roomId: string,
    seat: { readonly playerId: string; readonly since?: number | undefined },
  ): Promise<void>
  /** Stops a seat from chatting, in a rematch too. `muted: false` allows it again. */
  mute(
    roomId: string,
    seat: { readonly playerId: string; readonly muted?: boolean | undefined },
  ): Promise<void>
  /** Deletes one line of chat, from storage and from connected clients. */
  deleteChatLine(roomId: string, line: Pick<ChatMessage, 'from' | 'id'>): Promise<void>
  /** Finishes a game that is under way or stopped. By default nobody wins. */
  end(
    roomId: string,
    ending: { readonly reason: string; readonly result?: GameResult | undefined },
  ): Promise<void>
  /** Streams the whole room as a file. It holds the room's secret and every hidden card. */
  exportRoom(roomId: string): Promise<ReadableStream<Uint8Array>>
  /**
   * Recreates a room from the file that `exportRoom` wrote. `restored` is false if this file had
   * been restored already. Replacing an existing room needs `overwrite`.
   */
  restoreRoom(
    roomId: string,
    file: ReadableStream<Uint8Array>,
    options?: { readonly overwrite?: boolean | undefined },
  ): Promise<{ readonly restored: boolean }>
  /** Deletes a room and closes its sockets. */
  deleteRoom(roomId: string): Promise<void>
  /** Deletes every room in the directory that matches, and returns how many there were. */
  deleteRooms(which: Purge): Promise<{ readonly rooms: number }>
  /** Kicks a user from their rooms in the directory, and frees the seats kept for them there. */
  removeUser(userId: string): Promise<{ readonly rooms: number }>
  /**
   * Does what `removeUser` does, and deletes the user's name, id, chat, account, ratings and reports.
   * Their games' replays still verify. `rooms` counts those that the directory lists: any other erases the user when it
   * next reports. For that the directory keeps the erasure's time and a SHA-256 of the id, and takes
   * no report that names the user from before then. A user who comes back can play as anyone can.
   */
  eraseUser(userId: string): Promise<{ readonly rooms: number }>
  /** Lists the reports that have not been dismissed, 50 a page. */
  listReports(page?: Paging): Promise<ReportPage>
  /** Deletes a report. */
  dismissReport(reportId: string): Promise<void>
  /**
   * Does what `removeUser` does, deletes the reports about them, and refuses them from then on.
   * `name` is what the list of bans calls them.
   */
  ban(
    userId: string,
    as?: { readonly name?: string | undefined },
  ): Promise<{ readonly rooms: number }>
  /** Lets a banned user play again. They do not get their seats back. */
  unban(userId: string): Promise<void>
  /** Lists those who are banned, 50 a page. */
  listBans(page?: Paging): Promise<BanPage>
  /** Reads accounts, passkeys, ratings, bans and push subscriptions, a page at a time. */
  exportPeople(page?: Paging): Promise<PeoplePage>
  /**
   * Stores a page that `exportPeople` gave at the time `savedAt`, and returns how many rows that
   * was. It leaves out anyone who has been erased since, and keeps the site's own rows unless it
   * may `overwrite` them.
   */
  restorePeople(
    page: Omit<PeoplePage, 'cursor'>,
    options: { readonly savedAt: number; readonly overwrite?: boolean | undefined },
  ): Promise<{ readonly rows: number }>
  /**
   * Counts the games started on each of the last `days` days (30 by default), oldest first. A day
   * with no game is left out.
   */
  gamesPerDay(period?: { readonly days?: number | undefined }): Promise<readonly DayCount[]>
}

/** Runs batches until none is left, and returns the total number of rooms. */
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

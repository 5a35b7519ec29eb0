// What a room is handed by its platform, and what its parts may read of it.
import type { GameDefinition } from '../engine/index.ts'
import type { ChatMessage } from '../protocol/messages.ts'
import type { RoomEvent, RoomInfo, RoomStatus, SeatDocument } from '../protocol/seat-document.ts'
import type { LogEntry } from './log.ts'
import type { Match } from './match.ts'
import type { LogRow, Position } from './position.ts'
import type { RoomRecord } from './record.ts'

/** A player's id, or `null` for a spectator. */
export type Viewer = string | null

/** Why a room is deleted: by retention, or by the operator. */
export type Deletion = 'expired' | 'deleted'

/** Why a viewer's connections are closed. */
export type Dismissal = 'left' | 'removed' | 'kicked' | Deletion

/** All that a room needs from outside. */
export interface RoomHost {
  /** Absent if the host no longer has the room's game. */
  readonly game: GameDefinition | undefined
  readonly store: RoomStore
  readonly connections: Connections
  readonly limits: Required<RoomLimits>
  readonly retention: Retention
  readonly reports: readonly Report[]
  /**
   * Whether a strong bot must take the same time whatever its cards, since others could time it.
   */
  readonly hidesBotPace: boolean
  now(): number
  /** `thrown` is what the game's code threw. It may name hidden cards, which the entry does not. */
  log(entry: LogEntry, thrown?: unknown): void
  /** Whether a room whose seats are all taken may deal. Once that changes, the host calls `update`. */
  mayDeal?(record: RoomRecord): boolean
  /** What to tell every viewer of an error in the rules. Only an author's own machine has one. */
  fault?(): RoomInfo['fault']
  /** A new turn has begun. */
  onTurn?(room: RoomState): void
  /** Deletes all that the room has stored. A host that keeps rooms for ever needs none. */
  delete?(room: RoomState, why: Deletion): void
}

/** A room as its parts and its host see it. Nothing here changes it. */
export interface RoomState {
  readonly record: RoomRecord
  /** Absent until the game starts. */
  readonly match: Match | undefined
  readonly status: RoomStatus
  readonly stopReason: string | undefined
  /** The room has been deleted or replaced, and must do nothing more. */
  readonly isClosed: boolean
  /** The rules in brief, where this room's options make them differ from the game's usual ones. */
  readonly howToPlay: readonly string[] | undefined
  readonly host: Pick<
    RoomHost,
    'game' | 'limits' | 'retention' | 'hidesBotPace' | 'now' | 'log' | 'fault'
  > & {
    readonly connections: Pick<Connections, 'isConnected'>
  }
}

/** A room's record, game and chat. Every write is synchronous, and throws if it fails. */
export interface RoomStore {
  readonly chat: ChatStore
  /** Runs several writes so that all of them are kept, or none. */
  atomically(writes: () => void): void
  saveRecord(record: RoomRecord): void
  /** Adds a row to the log. `position` is the result of that row. */
  append(row: LogRow, position: Position): void
  /** Stores a position that no row leads to, as after a migration. */
  savePosition(position: Position): void
  /** The position after the last move, once there is a game. */
  loadPosition(): Position | undefined
  /** The events of the moves after one `seq`, up to and including another. */
  events(after: number, through: number): Iterable<Pick<LogRow, 'seq' | 'events'>>
}

/** A room's lines of chat. */
export interface ChatStore {
  append(message: ChatMessage, seq: number): void
  /** What a viewer may read from before a time, newest first, read as it is needed. */
  readableBy(viewer: Viewer, before?: number): Iterable<ChatMessage>
  /** The `seq` that a seat's line with this id was acknowledged with, if there is one. */
  acknowledged(from: string, id: string): number | undefined
  countFrom(from: string): number
  /** The time of the last line, or 0. */
  latestAt(): number
  /** Drops all that a seat said or was told in private, so that its next holder inherits none of it. */
  forgetSeat(playerId: string): void
}

/** The connections of a room's players and spectators. */
export interface Connections {
  isConnected(viewer: Viewer): boolean
  /** Brings every viewer up to date. */
  publish(
    documentFor: (viewer: Viewer) => SeatDocument,
    eventsFor: (viewer: Viewer) => readonly RoomEvent[],
  ): void
  sendChat(message: ChatMessage, readers: readonly Viewer[]): void
  close(viewer: Viewer, why: Dismissal): void
}

/** An update for the lobby, the directory or a hook. It is sent again until it succeeds. */
export interface Report {
  /** The field of the record that counts its attempts. */
  readonly retryField: Extract<keyof RoomRecord, `${string}Retry`>
  /** The room does not expire until this has been delivered. */
  readonly keepsRoom?: true
  /** Since when there has been something to send, or `undefined` if there is nothing. */
  pendingSince(room: RoomState): number | undefined
  /** Returns the changes to the record that mark it as delivered, or `undefined` if it failed. */
  send(room: RoomState): Promise<Partial<RoomRecord> | undefined>
}

/** The limits that apply within one room. */
export interface RoomLimits {
  /** How many lines of chat one seat may send. */
  readonly chatPerSeat: number
  /** A game that reaches this many moves is stopped. */
  readonly movesPerRoom: number
  /** After this many timeouts in a row, a player counts as away. */
  readonly missedTurns: number
  /** How long a game with no clock waits for someone who has gone, before the others may go on. */
  readonly graceSeconds?: number
}

/** How long rooms are kept, in seconds. `Infinity` is for ever. */
export interface Retention {
  /** For a room that has not started, counted from when someone last joined or left. */
  readonly waitingSeconds: number
  /** For a finished game, counted from its last move. */
  readonly finishedSeconds: number
  /**
   * For a game that is stopped or that nobody is playing, counted from its last move or a player's
   * last visit.
   */
  readonly abandonedSeconds: number
}

import type { Move } from '../engine/action/action.ts'
import type { Patch } from './patch.ts'
import type { RoomEvent, SeatDocument } from './seat-document.ts'

/** The WebSocket subprotocol that a client offers and the server picks. */
export const SUBPROTOCOL = 'decklet.v1'

/** A seat offers a one-time key as a second subprotocol, behind this prefix. */
export const KEY_PREFIX = 'key.'

/** A seat may offer its token instead, behind this prefix, but request logs then hold it. */
export const TOKEN_PREFIX = 'token.'

/** Carries a seat's token, or `NO_TOKEN`, in a request whose `Authorization` is the app's own. */
export const TOKEN_HEADER = 'Decklet-Token'

/** What a spectator sends in `TOKEN_HEADER`. */
export const NO_TOKEN = 'none'

/** Why the server closed a socket. After `flooding`, `unresponsive` or `restarted` a client may dial again. */
export const CLOSE_CODES = {
  flooding: 1008,
  replaced: 4001,
  left: 4002,
  expired: 4003,
  unresponsive: 4004,
  removed: 4005,
  kicked: 4006,
  restarted: 1012,
} as const

/** A move. `id` is the sender's own, and `seq` names the document that it was chosen from. */
export interface ActionMessage {
  readonly type: 'action'
  readonly id: string
  readonly action: Move
  readonly seq?: number | undefined
}

/** Something that a seat says: to everyone, or only to the seats in `to`. */
export interface SayMessage {
  readonly type: 'chat'
  readonly id: string
  readonly text: string
  readonly to?: readonly string[] | undefined
  /** In place of `to`: a team that the sender is in, and whose members know each other. */
  readonly team?: string | undefined
  /** The latest `since` of any seat, as the sender saw them, or 0. It keeps a private line from a seat's next holder. */
  readonly asOf?: number | undefined
}

/** A line of chat. A private one lists the seats that it is `to`. */
export interface ChatMessage {
  readonly type: 'chat'
  readonly id: string
  readonly from: string
  readonly text: string
  readonly to?: readonly string[]
  /** It was said to this team, whose members were then `to`. */
  readonly team?: string
  readonly at: number
}

/** The operator has deleted the line with this `id` or, without one, every line `from` this seat. */
export interface ChatDeletedMessage {
  readonly type: 'chatDeleted'
  readonly from: string
  readonly id?: string
}

/** The first frame on every socket. */
export interface SyncMessage {
  readonly type: 'sync'
  readonly doc: SeatDocument
  readonly events: readonly RoomEvent[]
  readonly chat: readonly ChatMessage[]
}

/** Sets the document's `seq`, and patches the rest. */
export interface UpdateMessage {
  readonly type: 'update'
  readonly seq: number
  readonly patch: Patch
  readonly events: readonly RoomEvent[]
}

/** It is stored. */
export interface Ack {
  readonly type: 'ack'
  readonly id: string
  readonly seq: number
}

/** It was refused, and nothing changed. */
export interface Denial {
  readonly type: 'denied'
  readonly id: string
  readonly code: string
  readonly reason: string
}

/** A frame could not be taken. The socket stays open. `id` is the frame's, if it could be read. */
export interface ErrorMessage {
  readonly type: 'error'
  readonly code: ErrorCode
  readonly message: string
  readonly id?: string
}

/** Why a request or frame failed, with the HTTP status of each. */
export const ERROR_STATUS = {
  BAD_REQUEST: 400,
  UNKNOWN_GAME: 400,
  BAD_TOKEN: 401,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  ROOM_NOT_FOUND: 404,
  ROOM_FULL: 409,
  WRONG_STATUS: 409,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} as const

/** A key of `ERROR_STATUS`. */
export type ErrorCode = keyof typeof ERROR_STATUS

/** Whatever the server sends on a socket, but for `pong`. */
export type ServerMessage =
  SyncMessage | UpdateMessage | Ack | Denial | ChatMessage | ChatDeletedMessage | ErrorMessage

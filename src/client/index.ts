export type { BoardShape } from '../engine/board/board-look.ts'
export type { GameDetails } from '../engine/details/game-details.ts'
export type {
  DayCount,
  Purge,
  RoomFilter,
  RoomSummaryPage,
  SeatDetails,
  SeatSummary,
} from '../protocol/admin.ts'
export type {
  CreateRoomRequest,
  EventPage,
  GameInfo,
  Joined,
  MyRoom,
  MyRoomPage,
  OpenRoom,
  PlaceRequest,
  ReplayStep,
  RoomPage,
  RoomRequestFor,
  StartRequest,
  StepPage,
  Verdict,
} from '../protocol/http.ts'
export type { Ack, ChatMessage, Denial, ErrorCode } from '../protocol/messages.ts'
export type { Patch, PatchOperation } from '../protocol/patch.ts'
export type {
  RoomEvent,
  RoomInfo,
  RoomStatus,
  SeatDocument,
  SeatInfo,
  TimeBank,
} from '../protocol/seat-document.ts'
export { type Client, type ClientOptions, createClient } from './client.ts'
export type {
  Connection,
  ConnectionStatus,
  DocumentOf,
  MoveOf,
  RemoteConnection,
  RoomEventOf,
} from './connection.ts'
export { DeckletError } from './error.ts'
export type { HttpOptions } from './http.ts'
export type { JoinOptions, Ticket } from './join.ts'
export type { MatchRequest } from './quick-match.ts'
export type { Socket } from './reconnecting-socket.ts'

import type { Move } from '../engine/action/action.ts'
import type { Difficulty } from '../engine/bot/bot.ts'
import type { GameResult } from '../engine/core/game-state.ts'
import type { GameDefinition, TypesOf } from '../engine/game/game-definition.ts'
import type { View } from '../engine/view/view.ts'
import type { ChatMessage, ErrorCode } from './messages.ts'
import type { Patch } from './patch.ts'
import type { RoomEvent, RoomStatus, SeatInfo, TimeBank } from './seat-document.ts'

export type { GameInfo } from '../engine/game/game-info.ts'

/** The body of `POST /api/rooms`. */
export interface CreateRoomRequest<Options = Record<string, unknown>> {
  readonly game: string
  /** Everyone, bots included. By default the game's minimum. */
  readonly seats?: number | undefined
  /** How many of the last seats are bots. */
  readonly bots?: number | undefined
  readonly botLevel?: Difficulty | undefined
  readonly botDelayMs?: number | undefined
  readonly options?: Partial<Options> | undefined
  readonly turnSeconds?: number | undefined
  readonly timeBank?: TimeBank | undefined
  readonly listed?: boolean | undefined
  /** Whether the finished replay shows the secret and every move. */
  readonly reveal?: boolean | undefined
  readonly seed?: string | number | undefined
}

/** A request for a room. Given the game itself in place of its id, the compiler checks its options. */
export type RoomRequestFor<Game extends GameDefinition> = Omit<
  CreateRoomRequest<NoInfer<TypesOf<Game>['options']>>,
  'game'
> & { readonly game: string | Game }

/** The body of `POST /api/rooms/:id/join`. */
export interface JoinRequest {
  readonly name: string
  /** A secret of the client's. Joining again with it gives the same seat. */
  readonly key?: string | undefined
  /** Mixed into the shuffle. */
  readonly entropy?: string | undefined
  /** In a rematch, the token of one's seat in the room before. */
  readonly invitation?: string | undefined
}

/** The body of `POST /api/rooms/:id/start`. */
export interface StartRequest {
  /** Whether bots take the free seats. Otherwise the game starts with those who are there. */
  readonly bots?: boolean | undefined
}

/** A listed room with a free seat. */
export interface OpenRoom {
  readonly roomId: string
  readonly game: string
  readonly capacity: number
  /** How many seats anyone may take. */
  readonly free: number
  readonly hostName: string | null
  readonly options: Readonly<Record<string, unknown>>
  readonly turnSeconds: number | null
  readonly seeded: boolean
  readonly createdAt: number
  /** Whether every card and move is shown once the game is over. */
  readonly reveal?: boolean
  readonly timeBank?: TimeBank
}

/** A page of `GET /api/rooms`, newest first. `cursor` is the next page's `cursor`. */
export interface RoomPage {
  readonly rooms: readonly OpenRoom[]
  readonly cursor?: string
}

/** A room in which the signed-in user has a seat, or has one kept for them. Joining it returns a token. */
export interface MyRoom {
  readonly roomId: string
  readonly game: string
  readonly status: RoomStatus
  /** The user's seat. While it is only kept for them, it is not among `seats`. */
  readonly playerId: string
  readonly capacity: number
  readonly seats: readonly Pick<SeatInfo, 'playerId' | 'name' | 'bot' | 'resigned'>[]
  /** Whose turn it is. */
  readonly waitingFor: readonly string[]
  /** When the first clock that is running runs out, in epoch milliseconds. */
  readonly deadline: number | null
  readonly result: GameResult | null
  readonly createdAt: number
}

/** A page of `GET /api/my/rooms`: those that have not finished first, and then newest first. */
export interface MyRoomPage {
  readonly rooms: readonly MyRoom[]
  readonly cursor?: string
}

/** A page of `GET /api/rooms/:id/chat`, oldest first. `cursor` is the next page's `before`. */
export interface ChatPage {
  readonly messages: readonly ChatMessage[]
  readonly cursor?: number
}

/** A seat, and the token that proves it. */
export interface Joined {
  readonly playerId: string
  readonly token: string
}

/** A page of `GET /api/rooms/:id/events`. `cursor` is the next page's `after`. */
export interface EventPage {
  readonly events: readonly RoomEvent[]
  readonly cursor?: number
}

/** One move as a seat saw it: the change to its view, and its events. */
export interface ReplayStep {
  readonly seq: number
  readonly patch: Patch
  readonly events: readonly RoomEvent[]
}

/** A page of `GET /api/rooms/:id/replay/steps`: the view at `seq`, and the moves that follow. */
export interface StepPage {
  readonly seq: number
  readonly view: View | null
  /** The deal's events, on the page that begins with the deal. */
  readonly events?: readonly RoomEvent[]
  readonly steps: readonly ReplayStep[]
  readonly cursor?: number
}

/** The strong bot's move for the document `seq`, or `null` if it would make none. */
export interface Hint {
  readonly seq: number
  readonly action: Move | null
}

/** The body of any failure but a denial. */
export interface ErrorBody {
  readonly error: { readonly code: ErrorCode; readonly message: string }
}

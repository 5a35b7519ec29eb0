import type { View } from '../engine/knowledge/view.ts'
import type { BotLevel } from '../engine/rules/bot.ts'
import type { GameDefinition, TypesOf } from '../engine/rules/game-definition.ts'
import type { Move } from '../engine/state/action.ts'
import type { AnswerOf } from './answer-schemas.ts'
import type { Denial, ErrorCode } from './messages.ts'
import type { Patch } from './patch.ts'
import type { RoomEvent, TimeBank } from './seat-document.ts'

export type { GameInfo } from '../engine/details/game-details.ts'

/** The body of `POST /api/rooms`. */
export interface CreateRoomRequest<Options = Record<string, unknown>> {
  /** The game's id. */
  readonly game: string
  /** The number of seats, bots included. By default the game's minimum. */
  readonly seats?: number | undefined
  /** How many of the seats are bots. They take the last ones. */
  readonly bots?: number | undefined
  /** How well the bots play. By default `basic`. */
  readonly botLevel?: BotLevel | undefined
  /** How long a bot waits before each move. By default 700. */
  readonly botDelayMs?: number | undefined
  /** The game's own options. */
  readonly options?: Partial<Options> | undefined
  /** How long a turn may take. By default there is no limit. */
  readonly turnSeconds?: number | undefined
  /** Each person's total time for the game. */
  readonly timeBank?: TimeBank | undefined
  /** Whether the room appears in the public list of open rooms. By default it does not. */
  readonly listed?: boolean | undefined
  /**
   * Whether the finished replay shows the secret and every move. A client may overrule a game's own
   * `false` only against bots alone.
   */
  readonly reveal?: boolean | undefined
  /** Makes the deal repeatable, as everyone can see. A client may set it only against bots alone. */
  readonly seed?: string | number | undefined
}

/** A request for a room. If `game` is the definition and not its id, `options` is type-checked. */
export type RoomRequestFor<Game extends GameDefinition> = Omit<
  CreateRoomRequest<NoInfer<TypesOf<Game>['options']>>,
  'game'
> & { readonly game: string | Game }

/** The body of `POST /api/rooms/:id/join`. */
export interface JoinRequest {
  readonly name: string
  /** A secret that the client chooses. Joining again with it returns the same seat. */
  readonly key?: string | undefined
  /**
   * Random text that is mixed into the shuffle, so that the server alone cannot choose the deal.
   */
  readonly entropy?: string | undefined
  /** To claim a seat in a rematch: the player's token from the previous room. */
  readonly invitation?: string | undefined
}

/** The body of `POST /api/rooms/:id/start`. */
export interface StartRequest {
  /** Whether bots take the free seats. Otherwise the game starts with those who are there. */
  readonly bots?: boolean | undefined
}

/** The body of `POST /api/rooms/:id/place`. What it leaves out, the start of the game decides. */
export interface PlaceRequest {
  /** Another's seat, which only the host may name. */
  readonly playerId?: string | undefined
  readonly team?: string | undefined
  readonly role?: string | undefined
}

/** The body of `POST /api/rooms/:id/leave`. */
export interface LeaveRequest {
  /** Fails with `WRONG_STATUS`, and changes nothing, if the game has started. */
  readonly ifWaiting?: boolean | undefined
}

/** A listed room with a free seat. */
export interface OpenRoom extends AnswerOf<'openRoom'> {}

/**
 * A page of `GET /api/rooms`, newest first. If it has a `cursor`, pass that to get the next page.
 */
export interface RoomPage extends AnswerOf<'rooms'> {}

/** A room in which the signed-in user has a seat or a reservation. Join it to get a token. */
export interface MyRoom extends AnswerOf<'myRoom'> {}

/** A page of `GET /api/my/rooms`: unfinished rooms first, and then newest first. */
export interface MyRoomPage extends AnswerOf<'myRooms'> {}

/**
 * A page of `GET /api/rooms/:id/chat`, oldest first. Pass `cursor` as `before` to get earlier
 * lines.
 */
export interface ChatPage extends AnswerOf<'chat'> {}

/** The result of joining a room: the seat's id, and the secret token that acts for it. */
export interface Joined extends AnswerOf<'joined'> {}

/** A page of `GET /api/rooms/:id/events`. Pass `cursor` as `after` to get the next page. */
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

/** The move that the strong bot would make after move `seq`. `action` is `null` if it has none. */
export interface Hint {
  readonly seq: number
  readonly action: Move | null
}

/** Why a move would be refused. `denial` is `null` for a legal move, and for one with open fields. */
export interface Verdict {
  readonly denial: Pick<Denial, 'code' | 'reason' | 'args'> | null
}

/** The body of an HTTP error. A refused move or line of chat is a `Denial` instead. */
export interface ErrorBody {
  readonly error: { readonly code: ErrorCode; readonly message: string }
}

import type { GameResult } from '../engine/index.ts'
import type { RoomSummary } from '../protocol/admin.ts'
import type { CreateRoomRequest } from '../protocol/http.ts'

type Awaitable<Value> = Value | Promise<Value>

/** The room that `canCreate` is asked about. */
export interface RequestedRoom extends Omit<CreateRoomRequest, 'options'> {
  /** The game's options, as they were sent. */
  readonly options?: unknown
}

/** An account, the app's own or one made with a passkey. Its `name`, if it has one, is used in place of a typed one. */
export interface User {
  readonly id: string
  readonly name?: string | undefined
}

/** A seat, as the hooks receive it. */
export interface HookPlayer {
  readonly playerId: string
  readonly name: string
  readonly bot: boolean
  readonly connected: boolean
  /** The id of their account, or `null` for a guest or a bot. */
  readonly userId: string | null
}

/** What `onTurn` receives when a turn begins. */
export interface TurnNotice {
  readonly roomId: string
  readonly game: string
  readonly turn: number
  /** When the first running clock runs out, in epoch milliseconds. */
  readonly deadline: number | null
  /** The people whom the game is now waiting for. */
  readonly players: readonly HookPlayer[]
}

/** What `onStart` receives when a game is dealt. It may arrive more than once. */
export interface StartNotice {
  readonly roomId: string
  readonly game: string
  readonly options: Readonly<Record<string, unknown>>
  /** Whoever made the room chose its seed, and so may know the deal. */
  readonly seeded: boolean
  readonly players: readonly HookPlayer[]
  readonly startedAt: number
}

/**
 * What `onStopped` receives when a game cannot go on. It stays stopped until a deploy removes the
 * cause or the operator ends it.
 */
export interface StopNotice {
  readonly roomId: string
  readonly game: string
  readonly reason: string
  readonly players: readonly HookPlayer[]
}

/** What `onAbandon` receives when an unfinished game loses all its players, or is deleted. */
export interface AbandonNotice {
  readonly roomId: string
  readonly game: string
  /**
   * `left`: everyone is away, and the game resumes if one returns. `expired`: retention deleted the
   * room. `deleted`: the operator did.
   */
  readonly reason: 'left' | 'expired' | 'deleted'
  readonly players: readonly HookPlayer[]
}

/** A seat in a finished game, with how it was played. */
export interface FinishedPlayer extends HookPlayer {
  /** They gave the game up by choice. */
  readonly resigned: boolean
  /** The others claimed the game in their absence. */
  readonly absent: boolean
  /** The operator removed them. */
  readonly removed: boolean
  /** They forfeited when their time bank ran out. */
  readonly outOfTime: boolean
  /** How many moves a clock played for them. */
  readonly timeouts: number
  /** How many moves a bot played for them. */
  readonly botMoves: number
}

/**
 * What `onFinish` receives: the result, the room's settings, and how each seat was played. It may
 * arrive more than once, so store it by `roomId`.
 */
export interface FinishDetails extends StartNotice {
  readonly result: GameResult
  readonly players: readonly FinishedPlayer[]
  readonly finishedAt: number
  /** The operator ended the game and chose its result, for this reason. */
  readonly endReason?: string
}

/** What `onChat` receives: a line of chat, before it is stored or delivered. */
export interface ChatNotice {
  readonly roomId: string
  readonly game: string
  readonly playerId: string
  readonly user: User | null
  readonly text: string
  /** The seats that a private line is for, or `null` if it is for everyone. */
  readonly to: readonly string[] | null
}

/**
 * What `onChat` returns. `true` or nothing accepts the line, and a string replaces its text.
 * `false` refuses it, and `{ refuse }` refuses it with a reason for the sender.
 */
export type ChatVerdict = string | boolean | { readonly refuse: string } | undefined

/** The functions through which your app controls the server and hears of its games. */
export interface Hooks<Env> {
  /**
   * Returns the signed-in user of a request, or `null`. A user gets their seat back on any device.
   */
  authenticate?(request: Request, env: Env): Awaitable<User | null | undefined>
  /** Whether this room may be made. It is asked for a quick match and a rematch too. */
  canCreate?(
    asked: { room: RequestedRoom; user: User | null; request: Request },
    env: Env,
  ): Awaitable<boolean>
  /** Whether someone with no seat in a room may read it. By default anyone with its id may. */
  canWatch?(
    asked: { room: RoomSummary; user: User | null; request: Request },
    env: Env,
  ): Awaitable<boolean>
  /**
   * Checks each line of chat before it is stored, for filters and bans. If it throws, the line is
   * refused.
   */
  onChat?(line: ChatNotice, env: Env): Awaitable<ChatVerdict> | Awaitable<void>
  /** Where to put a room that this request makes. By default it is made near whoever asks. */
  locationHint?(request: Request, env: Env): Awaitable<DurableObjectLocationHint | undefined>
  /**
   * Called when a turn begins, for push notifications. No move waits for it, and a failure is only
   * logged.
   */
  onTurn?(notice: TurnNotice, env: Env): Awaitable<unknown>
  /**
   * Called when a game finishes, to record its result. If it throws, it is retried with growing
   * pauses.
   */
  onFinish?(notice: FinishDetails, env: Env): Awaitable<unknown>
  /** Called when a game is dealt. If it throws, it is retried with growing pauses. */
  onStart?(notice: StartNotice, env: Env): Awaitable<unknown>
  /**
   * Called when a game cannot go on, for alerts. It is retried until it succeeds or the stop ends.
   */
  onStopped?(notice: StopNotice, env: Env): Awaitable<unknown>
  /**
   * Called when an unfinished game is deserted or deleted. It is retried until it succeeds or
   * someone returns.
   */
  onAbandon?(notice: AbandonNotice, env: Env): Awaitable<unknown>
}

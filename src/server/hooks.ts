import type { GameResult } from '../engine/index.ts'
import type { RoomSummary } from '../protocol/admin.ts'
import type { RoomRequest } from '../room/new-room.ts'

type Awaitable<Value> = Value | Promise<Value>

/** One of the app's own accounts. Its `name`, if it has one, is used in place of a typed one. */
export interface User {
  readonly id: string
  readonly name?: string | undefined
}

/** A seat, as the app is told of it. */
export interface HookPlayer {
  readonly playerId: string
  readonly name: string
  readonly bot: boolean
  readonly connected: boolean
  readonly userId: string | null
}

/** A new turn awaits these people. */
export interface TurnNotice {
  readonly roomId: string
  readonly game: string
  readonly turn: number
  readonly deadline: number | null
  readonly players: readonly HookPlayer[]
}

/** A game has ended. It may be told more than once: `roomId` tells a repeat. */
export interface FinishNotice {
  readonly roomId: string
  readonly game: string
  readonly result: GameResult
  readonly players: readonly HookPlayer[]
  readonly finishedAt: number
}

/** A game has been dealt. Like the notices below, it may be told more than once. */
export interface StartNotice {
  readonly roomId: string
  readonly game: string
  readonly options: Readonly<Record<string, unknown>>
  /** Whoever made the room chose its deal. */
  readonly seeded: boolean
  readonly players: readonly HookPlayer[]
  readonly startedAt: number
}

/** A room cannot go on, until a deploy removes the cause or the operator ends its game. */
export interface StopNotice {
  readonly roomId: string
  readonly game: string
  readonly reason: string
  readonly players: readonly HookPlayer[]
}

/** Nobody is playing a game that has not finished. Only after `left` may it still go on. */
export interface AbandonNotice {
  readonly roomId: string
  readonly game: string
  /** Everyone is away, or the room has been deleted: by retention, or by the operator. */
  readonly reason: 'left' | 'expired' | 'deleted'
  readonly players: readonly HookPlayer[]
}

/** A seat, with how it was played. */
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

/** All that `onFinish` is told. */
export interface FinishDetails extends FinishNotice, StartNotice {
  readonly players: readonly FinishedPlayer[]
  /** The operator ended the game and chose its result, for this reason. */
  readonly endReason?: string
}

/** A line of chat that has yet to be stored. */
export interface ChatNotice {
  readonly roomId: string
  readonly game: string
  readonly playerId: string
  readonly user: User | null
  readonly text: string
  /** `null` is the whole table. */
  readonly to: readonly string[] | null
}

/** A text takes the line's place. `false` refuses it, and `refuse` also tells the sender why. */
export type ChatVerdict = string | boolean | { readonly refuse: string } | undefined

/** Where the app around the server takes part. */
export interface Hooks<Env> {
  /** Who is creating or joining a room. A user gets their seat back on any device. */
  authenticate?(request: Request, env: Env): Awaitable<User | null | undefined>
  /** Whether this room may be made. It is asked for a quick match and a rematch too. */
  canCreate?(
    asked: { room: RoomRequest; user: User | null; request: Request },
    env: Env,
  ): Awaitable<boolean>
  /** Whether someone with no seat in a room may read it. By default anyone with its id may. */
  canWatch?(
    asked: { room: RoomSummary; user: User | null; request: Request },
    env: Env,
  ): Awaitable<boolean>
  /** For filters and bans. The line waits for it, and is refused if it throws. */
  onChat?(line: ChatNotice, env: Env): Awaitable<ChatVerdict> | Awaitable<void>
  /** Where to put a room that this request makes. By default it is made near whoever asks. */
  locationHint?(request: Request, env: Env): Awaitable<DurableObjectLocationHint | undefined>
  /** For push notifications. No move waits for it, and a failure is only logged. */
  onTurn?(notice: TurnNotice, env: Env): Awaitable<unknown>
  /** For results. It is called until it succeeds, with longer and longer pauses. */
  onFinish?(notice: FinishDetails, env: Env): Awaitable<unknown>
  /** Called until it succeeds, as `onFinish` is. */
  onStart?(notice: StartNotice, env: Env): Awaitable<unknown>
  /** For alerts. Called until it succeeds, or the room is no longer stopped. */
  onStopped?(notice: StopNotice, env: Env): Awaitable<unknown>
  /** Called until it succeeds, or someone comes back. */
  onAbandon?(notice: AbandonNotice, env: Env): Awaitable<unknown>
}

import type { GameResult } from '../engine/index.ts'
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

/** Where the app around the server takes part. */
export interface Hooks<Env> {
  /** Who is creating or joining a room. A user gets their seat back on any device. */
  authenticate?(request: Request, env: Env): Awaitable<User | null | undefined>
  /** Whether this room may be made. It is asked for a quick match and a rematch too. */
  canCreate?(
    asked: { room: RoomRequest; user: User | null; request: Request },
    env: Env,
  ): Awaitable<boolean>
  /** Where to put a room that this request makes. By default it is made near whoever asks. */
  locationHint?(request: Request, env: Env): Awaitable<DurableObjectLocationHint | undefined>
  /** For push notifications. No move waits for it, and a failure is only logged. */
  onTurn?(notice: TurnNotice, env: Env): Awaitable<unknown>
  /** For results. It is called until it succeeds, with longer and longer pauses. */
  onFinish?(notice: FinishNotice, env: Env): Awaitable<unknown>
}

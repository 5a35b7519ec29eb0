import type { GameEvent } from '../event/game-event.ts'

/** An action's type and payload, without its player. Bots return these. */
export interface Move {
  readonly type: string
  readonly payload?: unknown
}

/** What `dispatch` takes. Without a `playerId` the game itself sends it, and it may be internal. */
export interface ActionInput extends Move {
  readonly playerId?: string | undefined
  readonly id?: string
  readonly timestamp?: number
}

/** An action as rules and handlers receive it: what someone wants to do. */
export interface Action<Payload = unknown> {
  readonly id: string
  readonly type: string
  readonly payload: Payload
  readonly playerId?: string | undefined
  /** The caller's, for its own records, or 0. The engine reads no clock. */
  readonly timestamp: number
}

/** An action that a player sent. */
export interface PlayerAction<Payload = unknown> extends Action<Payload> {
  readonly playerId: string
}

/** The outcome of a dispatch. A denied action changed nothing. */
export type ProcessedAction =
  | {
      readonly action: Action
      readonly allowed: true
      readonly denyReason?: undefined
      readonly denyCode?: undefined
      /** All that happened, in follow-up actions too. */
      readonly events: readonly GameEvent[]
    }
  | {
      readonly action: Action
      readonly allowed: false
      readonly denyReason: string
      readonly denyCode: string | undefined
      readonly events: readonly []
    }

import type { LegalAction } from '../engine/action/legal-action.ts'
import type { GameTypes, Untyped } from '../engine/core/game-types.ts'
import type { SeenEvent } from '../engine/event/game-event.ts'
import type { View } from '../engine/view/view.ts'

/** Where a room is in its life. A `stopped` game cannot go on, but can still be watched. */
export type RoomStatus = 'waiting' | 'playing' | 'finished' | 'stopped'

/** Each person's total time for a game. It runs only while they are awaited. */
export interface TimeBank {
  readonly seconds: number
  /** Added after each of their turns. */
  readonly incrementSeconds?: number | undefined
}

/** A taken seat. */
export interface SeatInfo {
  readonly playerId: string
  readonly name: string
  readonly bot: boolean
  readonly connected: boolean
  /** The player has left, or has let the clock run out too often, and has not come back. */
  readonly away?: true
  /** A bot is playing for the player who is away. */
  readonly standIn?: true
  readonly resigned?: true
  /** The game awaits this player, who is not connected, with no clock. From then on the others may go on without them. */
  readonly graceEndsAt?: number
  /** The seat has changed hands. Chat from before this time is its last holder's. */
  readonly since?: number
  /** The operator has removed this player. */
  readonly removed?: true
  /** What was left in their time bank at the last move, in milliseconds. */
  readonly bankMs?: number
  /** Their time bank is running, and is empty at this time, in epoch milliseconds. */
  readonly bankEndsAt?: number
}

/** What everyone may know of a room. */
export interface RoomInfo<Options = Record<string, unknown>> {
  readonly id: string
  readonly game: string
  readonly options: Readonly<Options>
  readonly capacity: number
  /** The host's player id, once someone has joined. */
  readonly host: string | null
  readonly status: RoomStatus
  readonly seats: readonly SeatInfo[]
  /** When the turn times out, in epoch milliseconds. */
  readonly deadline: number | null
  readonly fairness: { readonly commitment: string; readonly seeded: boolean }
  /** How long a turn may take, unless its phase says otherwise. */
  readonly turnSeconds: number | null
  /** Free seats that are kept for someone. */
  readonly reserved?: readonly {
    readonly playerId: string
    readonly name: string
    /** In a rematch, their seat in the room before. */
    readonly formerId?: string
  }[]
  /** The id of the room where the same people play again, once one of them has asked. */
  readonly rematch?: string
  /** Why the room stopped, if it did. */
  readonly stopReason?: string
  /** Whether every card and move is shown once the game is over. */
  readonly reveal?: boolean
  /** The rules in brief, where this room's options make them differ from the game's usual ones. */
  readonly howToPlay?: readonly string[]
  /** No bot plays for someone who is away. */
  readonly standIns?: false
  /** A quick match opened it. */
  readonly quickMatch?: true
  /** The id of the room that this is the rematch of. */
  readonly rematchOf?: string
  /** Nobody is there, so no bot or clock runs. */
  readonly paused?: true
  readonly timeBank?: TimeBank
  /** The operator ended the game, and gave this reason. */
  readonly endReason?: string
}

/** All that one seat may know, and all that a client needs. */
export interface SeatDocument<T extends GameTypes = Untyped, Legal = LegalAction> {
  /** Rises with every accepted move. */
  readonly seq: number
  /** The reader's player id, or `null` for a spectator. */
  readonly you: string | null
  readonly room: RoomInfo<T['options']>
  /** `null` until the game starts. */
  readonly view: View<T> | null
  readonly legal: readonly Legal[]
}

/** An event as a seat is told it, with the move that it belongs to. The deal's is 0. */
export interface RoomEvent extends SeenEvent {
  readonly seq: number
}

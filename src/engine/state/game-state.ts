import type { Audience, Teams } from './audience.ts'
import type { CardZone } from './card.ts'
import type { GameTypes, PhaseOf, Untyped } from './game-types.ts'
import type { GoodsState } from './holder.ts'
import type { Knowledge } from './knowledge.ts'
import type { ScriptState } from './script-state.ts'
import type { TurnClock } from './turn-clock.ts'
import type { UndoStack } from './undo-stack.ts'

/** Someone in a game. Each key of `data` has a visibility of its own. */
export interface Player<Data = Record<string, unknown>, Role extends string = string> {
  readonly id: string
  readonly name: string
  /** One of the game's `roles`, which everyone sees. */
  readonly role?: Role
  readonly data: Readonly<Data>
}

/** One of a game's `teams` and one of its `roles`. What is left out is for the engine to choose. */
export interface Place {
  readonly team?: string | undefined
  readonly role?: string | undefined
}

/** A player to seat in a game: an id, or an id with a name, a team or a role. */
export type PlayerInput = string | ({ readonly id: string; readonly name?: string } & Place)

/** Whether a game has yet to start, is being played, or is over. */
export type GameStatus = 'waiting' | 'playing' | 'finished'

/** How a game ended. A draw has several winners, or none. */
export interface GameResult {
  readonly winners: readonly string[]
  readonly scores?: Readonly<Record<string, number>>
  /** The winners won as this team. */
  readonly team?: string
  /** The players from first place to last. Those in one list are level. */
  readonly ranking?: readonly (readonly string[])[]
  /** The players had one score together, and all won or all lost. */
  readonly sharedScore?: number
  /** The highest that the shared score could have been. */
  readonly outOf?: number
  /**
   * Why it ended, as a code that `words.reason` can word. The engine's own are `resignation`,
   * `elimination` and `abandoned`.
   */
  readonly reason?: string
  /** By player, the parts of their score, such as `{ roads: 2, cities: 6 }`. */
  readonly breakdown?: Readonly<Record<string, Readonly<Record<string, number>>>>
}

/** Who sees each variable, player's value, revealed card and team. What it omits is secret. */
export interface Visibility {
  readonly variables: Readonly<Record<string, Audience>>
  /** By player, and then by key. */
  readonly playerData: Readonly<Record<string, Readonly<Record<string, Audience>>>>
  /** Single cards that have been revealed. */
  readonly cards: Readonly<Record<string, Audience>>
  readonly teams?: Teams
  /** The declared secrets that play has made public, each until it is next set. */
  readonly shown?: readonly string[]
}

/** The part of the state that everyone sees. */
export interface Progress {
  readonly status: GameStatus
  readonly phase: string
  /** Rises whenever a new decision begins. */
  readonly turn: number
  /** The awaited player, when there is exactly one. */
  readonly currentPlayerId: string | null
  /** The players whom the game cannot go on without. */
  readonly waitingFor: readonly string[]
  /** A move by any one of them will do. */
  readonly anyOne?: true | undefined
  readonly result: GameResult | null
  /** The players who were added after the start, in the order that they came. */
  readonly joinedLate?: readonly string[] | undefined
  /** The players who have given the game up, in the order that they did. */
  readonly resigned?: readonly string[] | undefined
  /** The players whom the rules have put out, in the order that they went, but those who had resigned first. */
  readonly eliminated?: readonly string[] | undefined
  /** The players whom the room takes to be away. Kept only for a game that has an `onAway`. */
  readonly away?: readonly string[] | undefined
}

/**
 * A game's whole state, secrets included, as plain and immutable JSON.
 *
 * An action, or a script's step, raises `version` by one, however much its handler changes. In
 * set-up and event handlers, each change does. `turn` rises with each `beginTurn`, and as a
 * script's question opens or closes.
 */
export interface GameState<T extends GameTypes = Untyped> extends Progress {
  /** Rises with every action. */
  readonly version: number
  readonly phase: PhaseOf<T>
  readonly options: Readonly<T['options']>
  readonly players: readonly Player<T['playerData']>[]
  readonly variables: Readonly<T['variables']>
  readonly zones: Readonly<Record<string, CardZone<T['card']>>>
  /** Every card in the game, by id. */
  readonly cards: Readonly<Record<string, T['card']>>
  readonly visibility: Visibility
  readonly clock: TurnClock | null
  readonly script?: ScriptState | undefined
  readonly knowledge?: Knowledge | undefined
  readonly goods?: GoodsState | undefined
  /** By true id, the ids that seats are shown for identical cards that have been out of sight. */
  readonly aliases?: Readonly<Record<string, string>> | undefined
  /** By variable or player's value, the same for the cards that it names, as of when it was set. */
  readonly valueAliases?: Readonly<Record<string, Readonly<Record<string, string>>>> | undefined
  readonly undo?: UndoStack | undefined
}

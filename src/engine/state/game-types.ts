import type { Card } from './card.ts'

/**
 * The types of one game's variables, players' data, options and cards. `defineGame` infers them,
 * and a game of several files declares them once by extending this.
 */
export interface GameTypes {
  readonly variables: object
  readonly playerData: object
  readonly options: object
  readonly card: Card
  /** The names of its phases, as a union. Without it, any name is accepted. */
  readonly phase?: string
  /** The names of its roles, as a union. Without it, any name is accepted. */
  readonly role?: string
  /** The payload of each of its events, by type. Without it, any event is accepted. */
  readonly events?: object
  /** The types of its internal actions, as a union. Without it, any type is accepted. */
  readonly internalAction?: string
  /** Those of its variables that every view has. */
  readonly publicVariables?: object
  /** Those keys of a player's data that every view has. */
  readonly publicPlayerData?: object
}

/** The types of a game that declares none: any name may be read or set. */
export interface Untyped extends GameTypes {
  readonly variables: Record<string, unknown>
  readonly playerData: Record<string, unknown>
  readonly options: Record<string, unknown>
}

/** The phases of a game. */
export type PhaseOf<T extends GameTypes> = T['phase'] & string

/** The roles of a game. */
export type RoleOf<T extends GameTypes> = T['role'] & string

/** The types of a game's internal actions. */
export type InternalActionOf<T extends GameTypes> = T['internalAction'] & string

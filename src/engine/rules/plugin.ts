import type { Board } from '../board/board.ts'
import type { Audience } from '../state/audience.ts'
import type { GameEvent } from '../state/event.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import type { Standings } from '../state/results.ts'
import type { StateCheck } from '../state/validator.ts'
import type { ActionDefinition, InternalActionDefinition } from './action-definition.ts'
import type { Absence, Resignation } from './built-in-actions.ts'
import type { GameContext } from './game-context.ts'
import type { GameReader } from './game-reader.ts'
import type { Rule } from './rule.ts'
import type { ScriptFunction } from './script.ts'
import type { TeamsAndRoles } from './teams-and-roles.ts'

/** A plugin's handler of an event. It runs inside the move, and may change the game. */
export type EventHandler<T extends GameTypes = Untyped> = {
  // A method, so that a plugin for one game can stand in a list of any plugins.
  handle(ctx: GameContext<T>, event: GameEvent): void
}['handle']

/** What a plugin does, besides declaring variables and players' actions. */
export interface PluginBehaviour<T extends GameTypes = Untyped> {
  /** Rules for actions of any plugin. They are checked before an action's own. */
  readonly rules?: readonly Rule<T>[]
  readonly internalActions?: Readonly<Record<string, InternalActionDefinition<T>>>
  /** The scripts that `ctx.run` may start. Those that are only called with `yield*` need no listing. */
  readonly scripts?: Readonly<Record<string, ScriptFunction<T>>>
  /** Handlers by event type, or `*` for all. They run inside the dispatch. */
  readonly events?: Readonly<Record<string, EventHandler<T>>>
  /**
   * Offers UNDO after a move that took no chance, read no secret, and left the game waiting for its
   * player.
   *
   * `UNDO` is recorded like any move, and `turn` may fall with it. A question that it opens again
   * has the time that it had left. A move that may be taken back is played twice, to see what it
   * reads: reading an undeclared variable while any is hidden makes it final. A migration or
   * `arrange` makes all earlier moves final.
   */
  readonly undo?: boolean
  /** Its boards, by name. Each space becomes a zone, before any set-up runs. */
  readonly boards?: Readonly<Record<string, Board>>
  /** `false` leaves out of views the cards that were seen going out of sight, where remembering them is the game. */
  readonly memory?: boolean
  /**
   * Invariants by name, for the StateValidator.
   *
   * They are always checked after set-up, at the start, on restoring and by `validateState`.
   */
  readonly stateChecks?: Readonly<Record<string, StateCheck<T>>>
  /**
   * Runs once, in the order of the plugins, when the players are seated. `version` is the game's or,
   * when a replay is dealt again, the one that it began under.
   *
   * Mark the version in the state to keep an earlier ruling for earlier games.
   */
  setup?(ctx: GameContext<T>, version?: string): void
  /**
   * The scores so far or, in a cooperative game, the shared score. They go into the result of a game
   * that resignations or eliminations end.
   */
  standings?(game: GameReader<T>): Standings
  /** What resigning means in this game. If one player or one side is left afterwards, they win. */
  onResign?(ctx: GameContext<T>, resignation: Resignation): void
  /**
   * Runs after a resignation that does not end the game, so that the rules can go on without that
   * player: hand on their role, or pass their turn.
   */
  onLeave?(ctx: GameContext<T>, playerId: string): void
  /**
   * With this, the game takes players after its start. A newcomer is last in `ctx.playerIds`, with
   * the first values of `playerData`, and with no team or role.
   */
  onJoin?(ctx: GameContext<T>, playerId: string): void
  /**
   * Gives a newcomer what `setup` gave each player, such as a zone, before any `onJoin`. Unlike
   * `onJoin` it does not open a game to late players, so a plugin for any game can have it.
   */
  setupLatePlayer?(ctx: GameContext<T>, playerId: string): void
  /**
   * A newcomer may take a seat that was given up, with its hand, team and role, and can then win.
   * `PLAYER_JOINED` says so with `tookOver`, and `onJoin` is not called.
   */
  readonly takeOver?: boolean
  /** A player has gone away, or come back. Only a game that has this is told, and keeps `state.away`. */
  onAway?(ctx: GameContext<T>, absence: Absence): void
}

/** A part of a game's rules. It keeps nothing outside the state, so any number of games can share it. */
export interface GamePlugin<T extends GameTypes = Untyped>
  extends PluginBehaviour<T>,
    TeamsAndRoles {
  readonly id: string
  readonly name: string
  readonly version: string
  readonly variables?: Partial<Variables<T['variables'], Audience>>
  readonly playerData?: Partial<Variables<T['playerData']>>
  /** What players may do, by action type. */
  readonly actions?: Readonly<Record<string, ActionDefinition<T>>>
}

/** A plugin of any game. */
export type AnyPlugin = GamePlugin<GameTypes>

/** A variable's first value, and who sees it. Only data on a player has an `owner`. */
export interface Variable<Value, Seen = Audience | 'owner'> {
  readonly initial: Value
  readonly visibility: Seen
}

/** Declares a variable that everyone sees. */
export function publicVariable<Value>(initial: Value): Variable<Value, 'public'> {
  return { initial, visibility: 'public' }
}

/** Declares data on a player that only this player sees. */
export function privateVariable<Value>(initial: Value): Variable<Value, 'owner'> {
  return { initial, visibility: 'owner' }
}

/** Declares a variable that nobody sees, until `setVariable` gives it an audience. */
export function secretVariable<Value>(initial: Value): Variable<Value, 'secret'> {
  return { initial, visibility: 'secret' }
}

/** A declaration for each key of `Values`. */
export type Variables<Values, Seen = Audience | 'owner'> = {
  readonly [Name in keyof Values]: Variable<Values[Name], Seen>
}

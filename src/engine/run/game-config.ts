import type { Bot } from '../rules/bot.ts'
import type { AnyPlugin } from '../rules/plugin.ts'
import type { PlayerInput } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import type { RandomProvider, Seed } from '../utils/random.ts'

/** Settings of an engine that do not depend on the game. */
export interface EngineSettings {
  /**
   * How many actions one dispatch may run, itself included. 1,000 by default.
   *
   * It may emit 100 times as many events.
   */
  readonly maxActionsPerTick?: number
  /**
   * Checks every action as a room does: it must keep the invariants, and name no hidden card in public.
   */
  readonly validate?: boolean
  /** `false` keeps no ActionHistory, for a host that has a log of its own. */
  readonly history?: boolean
  /** Called with what an event listener threw. The move still stands. By default it is logged. */
  readonly onListenerError?: (error: unknown) => void
}

/** What a GameEngine is made from. */
export interface GameConfig extends EngineSettings {
  /** The players, in seat order. */
  readonly players?: readonly PlayerInput[]
  /** The game's rules. Their set-ups run in this order. */
  readonly plugins?: readonly AnyPlugin[]
  /** What the rules read as `options`. The engine does not check them. */
  readonly options?: object
  /** Without a seed or a provider, the seed comes from the system's secure generator. */
  readonly seed?: Seed | undefined
  /** A source of chance to use in place of `seed`. */
  readonly random?: RandomProvider
  /** Names the rules, so that a snapshot is never restored under another game's. */
  readonly game?: { readonly id: string; readonly version: string }
  /** No late player is let in beyond this many. */
  readonly maxPlayers?: number
  /** The game waits for a player who has run out of time, unless `timeoutBot` has a move for them. */
  readonly isForPeopleOnly?: boolean
  /** Moves for a player who has run out of time. By default it picks at random. */
  readonly timeoutBot?: Bot<GameTypes>
}

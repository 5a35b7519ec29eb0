import type { Move } from '../action/action.ts'
import type { LegalAction } from '../action/legal-action.ts'
import type { GameEvent } from '../event/game-event.ts'
import type { AnyPlugin, GamePlugin } from '../plugin/game-plugin.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { createInitialState } from './game-changes.ts'
import type { GameReader } from './game-reader.ts'
import type { GameState } from './game-state.ts'
import { Pipeline } from './pipeline.ts'
import { MAX_ACTIONS_PER_TICK, Tick } from './tick.ts'

/**
 * A game's rules, for a search to try moves in. Unlike an engine it takes any state on trust, keeps
 * no history, and does not judge a move again: each must come from `legalActions`.
 */
export class Simulator {
  readonly #tick: Tick
  readonly #pipeline: Pipeline

  /** With `read`, the rules read each state through it. */
  constructor(
    plugins: readonly AnyPlugin[],
    random: RandomProvider,
    read?: (state: GameState) => GameState,
  ) {
    this.#tick = new Tick(createInitialState(), random, MAX_ACTIONS_PER_TICK)
    this.#pipeline = new Pipeline(this.#tick, { checksScripts: false, read })
    this.#pipeline.wire(plugins as GamePlugin[])
  }

  get state(): GameState {
    return this.#tick.state
  }

  set state(state: GameState) {
    this.#tick.state = state
  }

  get game(): GameReader {
    return this.#pipeline.context
  }

  legalActions(playerId: string): LegalAction[] {
    return this.#pipeline.referee.legalActions(playerId)
  }

  /** A move that need not come from `legalActions`, as its schema returns it, if the rules allow it. */
  judge({ type, payload = {} }: Move, playerId: string): Move | undefined {
    const { action, verdict } = this.#pipeline.referee.judge({
      id: '',
      type,
      payload,
      playerId,
      timestamp: 0,
    })
    return verdict.allowed ? action : undefined
  }

  play({ type, payload = {} }: Move, playerId?: string): readonly GameEvent[] {
    return this.#tick.run(() => {
      this.#pipeline.execute({ id: '', type, payload, playerId, timestamp: 0 })
      this.#pipeline.settle()
    })
  }
}

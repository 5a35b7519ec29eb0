import type { EngineSettings, GameConfig } from '../core/game-config.ts'
import { GameEngine } from '../core/game-engine.ts'
import type { GameState } from '../core/game-state.ts'
import type { GameTypes } from '../core/game-types.ts'
import type { ActionHistory, HistoryEntry } from '../history/action-history.ts'
import type { GameSnapshot } from '../history/game-snapshot.ts'
import { moveOfHistory, playRecorded } from './play-recorded.ts'

/** Plays a history again from a snapshot, which holds the initial state and its random position. */
export class ReplayEngine {
  readonly #config: GameConfig

  /** It takes a game definition, or anything else that has the game's plugins. */
  constructor({ plugins }: Pick<GameConfig, 'plugins'>, settings?: EngineSettings) {
    this.#config = { ...settings, plugins, history: false }
  }

  /** The state after each action in turn. It throws where the history does not fit the rules. */
  *steps<T extends GameTypes>(
    initial: GameSnapshot<T>,
    history: ActionHistory | readonly HistoryEntry[],
  ): Generator<GameState<T>> {
    const engine = new GameEngine<T>(this.#config)
    engine.restoreSnapshot(initial)
    if (initial.state.status === 'waiting') engine.start()
    const entries = 'getAll' in history ? history.getAll() : history
    for (const [index, entry] of entries.entries()) {
      const { action } = entry
      const { allowed, denyReason } = playRecorded(engine, moveOfHistory(entry))
      if (!allowed) throw new Error(`Action ${index + 1} (${action.type}) is denied: ${denyReason}`)
      yield engine.getState()
    }
  }

  /** The state after the last action. */
  replay<T extends GameTypes>(
    initial: GameSnapshot<T>,
    history: ActionHistory | readonly HistoryEntry[],
  ): GameState<T> {
    let last = initial.state
    for (const state of this.steps(initial, history)) last = state
    return last
  }
}

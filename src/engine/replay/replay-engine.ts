import { isEnd, isSeatAction } from '../rules/built-in-actions.ts'
import type { ActionHistory, HistoryEntry } from '../run/action-history.ts'
import type { EngineSettings, GameConfig } from '../run/game-config.ts'
import { GameEngine } from '../run/game-engine.ts'
import type { ActionInput, ProcessedAction } from '../state/action.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import type { GameSnapshot } from '../state/snapshot.ts'
import type { ReplayAction } from './replay.ts'

/**
 * Plays a history again from a snapshot, which holds the initial state and its random position.
 *
 * It plays each move as `verifyReplay` does, but also takes what a host dispatched without a
 * player, which a room's replay may not hold.
 */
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

/** A move of a replay or of a history, with its payload as it was sent. */
export interface RecordedMove {
  readonly input: ActionInput
  /** Who the record says made it. A host is the program that calls `dispatch`. */
  readonly by: 'player' | 'clock' | 'host' | 'nobody'
}

/** A move of a room's replay. A room's only moves of its own say who came, resigned or was away, or end the game. */
export function moveOfReplay({ type, payload, playerId, timeout }: ReplayAction): RecordedMove {
  if (typeof playerId === 'string') return { input: { type, payload, playerId }, by: 'player' }
  if (isSeatAction({ type }) || isEnd({ type })) return { input: { type, payload }, by: 'host' }
  return { input: { type }, by: timeout === true ? 'clock' : 'nobody' }
}

/** A move of an engine's history. */
export function moveOfHistory({ action, givenPayload, timeout }: HistoryEntry): RecordedMove {
  const input = givenPayload === undefined ? action : { ...action, payload: givenPayload }
  if (action.playerId !== undefined) return { input, by: 'player' }
  return { input, by: timeout ? 'clock' : 'host' }
}

/** Plays a recorded move by the rules. A clock may play only the turn's own `onTimeout`. */
export function playRecorded(
  engine: GameEngine<GameTypes>,
  { input, by }: RecordedMove,
): Pick<ProcessedAction, 'allowed' | 'denyReason' | 'denyCode' | 'events'> {
  if (by === 'nobody' || (by === 'clock' && engine.getState().clock?.onTimeout !== input.type)) {
    return {
      allowed: false,
      denyReason: 'no player sent it, and no clock plays it',
      denyCode: undefined,
      events: [],
    }
  }
  return engine.dispatch(input)
}

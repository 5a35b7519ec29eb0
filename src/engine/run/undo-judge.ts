import type { AnyPlugin } from '../rules/plugin.ts'
import { deny, ok, type RuleResult } from '../rules/rule.ts'
import type { Action, Move } from '../state/action.ts'
import type { GameState } from '../state/game-state.ts'
import { areNone, secretsAreUntouched, secretsFrom, watchSecrets } from '../undo/secrets.ts'
import { forgetMoves, mayUndo, pushMove } from '../undo/stack.ts'
import { jsonEqual } from '../utils/json.ts'
import { RandomProvider } from '../utils/random.ts'
import { Simulator } from './simulator.ts'

/** Stops the trial of a move at the first thing that makes it final. */
const FINAL = new Error('This move cannot be taken back')

class NoChance extends RandomProvider {
  nextUint32(): number {
    throw FINAL
  }
}

/** The verdict on an UNDO. */
export function judgeUndo(state: GameState, { playerId, payload }: Action): RuleResult {
  if (!jsonEqual(payload, {})) return deny('this action takes no payload', 'BAD_PAYLOAD')
  if (mayUndo(state, playerId)) return ok()
  return deny('you have no move that can be taken back', 'CANNOT_UNDO')
}

/** Decides after each move whether it may be taken back. */
export class UndoJudge {
  readonly #plugins: readonly AnyPlugin[]
  #simulator: Simulator | undefined
  #watch = (state: GameState) => state

  constructor(plugins: readonly AnyPlugin[]) {
    this.#plugins = plugins
  }

  /**
   * The state after a move, with that move on top of the stack, or else with no stack. `tookChance`
   * is absent if the game's source of chance cannot tell.
   */
  record(before: GameState, action: Action, after: GameState, tookChance?: boolean): GameState {
    const { playerId } = action
    const isSafe =
      playerId !== undefined &&
      !tookChance &&
      this.#isSafe(before, action, playerId, after, tookChance === false)
    return isSafe ? pushMove(before, playerId, after) : forgetMoves(after)
  }

  #isSafe(
    before: GameState,
    move: Move,
    playerId: string,
    after: GameState,
    isCertain: boolean,
  ): boolean {
    if (!after.waitingFor.includes(playerId) || before.script?.question?.sealed) return false
    const secrets = secretsFrom(before, playerId)
    if (!secretsAreUntouched(secrets, before, after, playerId)) return false
    if (isCertain && areNone(secrets, before)) return true

    // A move can tell of a secret without showing it, as a shot that misses does. So it is played
    // once more, where reading any secret, or taking a chance, is noticed.
    let hasRead = false
    this.#watch = watchSecrets(secrets, () => {
      hasRead = true
    })
    this.#simulator ??= new Simulator(this.#plugins, new NoChance(), {
      read: (state) => this.#watch(state),
    })
    this.#simulator.state = before
    try {
      const events = this.#simulator.play(move, playerId)
      const { variables, players, script } = this.#simulator.state
      // A secret may have been passed on unread.
      JSON.stringify([events, variables, players, script])
    } catch {
      return false
    }
    return !hasRead
  }
}

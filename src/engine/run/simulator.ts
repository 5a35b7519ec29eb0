import { withoutAliases } from '../knowledge/aliases.ts'
import { type View, Views } from '../knowledge/view.ts'
import { randomBot } from '../rules/bot.ts'
import type { GameReader } from '../rules/game-reader.ts'
import type { AnyPlugin } from '../rules/plugin.ts'
import { Rulebook } from '../rules/rulebook.ts'
import { Transaction } from '../rules/transaction.ts'
import type { LegalAction, Move } from '../state/action.ts'
import type { GameEvent } from '../state/event.ts'
import { createInitialState } from '../state/game-changes.ts'
import type { GameState } from '../state/game-state.ts'
import { type RandomProvider, SeededRandomProvider } from '../utils/random.ts'
import { inPlace, isChangedInPlace } from '../utils/records.ts'
import { Runner } from './runner.ts'

interface SimulatorSettings {
  /** The rules read each state through this. */
  readonly read?: (state: GameState) => GameState
  /** Large tables are changed in place. Its states still read as ever, but none may be given to an engine. */
  readonly isInPlace?: boolean
}

/**
 * A game's rules, for a search to try moves in. Unlike an engine it takes any state on trust, keeps
 * no history, and does not judge a move again: each must come from `legalActions`.
 */
export class Simulator {
  readonly #tx: Transaction
  readonly #runner: Runner
  readonly #views = new Views()
  readonly #isInPlace: boolean

  constructor(
    plugins: readonly AnyPlugin[],
    random: RandomProvider,
    { read, isInPlace = false }: SimulatorSettings = {},
  ) {
    this.#isInPlace = isInPlace
    this.#tx = new Transaction(createInitialState(), random, { isImagined: true })
    this.#runner = new Runner(new Rulebook(plugins), this.#tx, { read })
  }

  get state(): GameState {
    return this.#tx.state
  }

  set state(state: GameState) {
    this.#tx.state = withoutAliases(state)
  }

  get game(): GameReader {
    return this.#runner.context
  }

  legalActions(playerId: string): LegalAction[] {
    return this.#runner.referee.legalActions(playerId)
  }

  viewFor(playerId: string): View {
    const build = () => this.#views.of(this.state, playerId)
    return isChangedInPlace(this.state.zones) ? inPlace(build) : build()
  }

  /** How many moves `legalActions` has considered, legal or not, since this was last asked. */
  takeConsidered(): number {
    const { referee } = this.#runner
    const { considered } = referee
    referee.considered = 0
    return considered
  }

  /** A move that need not come from `legalActions`, as its schema returns it, if the rules allow it. */
  judge({ type, payload = {} }: Move, playerId: string): Move | undefined {
    const { action, verdict } = this.#runner.referee.judge({
      id: '',
      type,
      payload,
      playerId,
      timestamp: 0,
    })
    return verdict.allowed ? action : undefined
  }

  play({ type, payload = {} }: Move, playerId?: string): readonly GameEvent[] {
    const action = { id: '', type, payload, playerId, timestamp: 0 }
    return this.#isInPlace ? inPlace(() => this.#runner.play(action)) : this.#runner.play(action)
  }

  /** Plays any move of the first awaited player, or else the clock's. Returns whether there was one. */
  playAtRandom(random: RandomProvider): boolean {
    const {
      waitingFor: [playerId],
      clock,
    } = this.state
    const timeout = clock?.onTimeout ? { type: clock.onTimeout } : undefined
    const move =
      playerId === undefined ? timeout : randomBot({ legal: this.legalActions(playerId), random })
    if (move) this.play(move, playerId)
    return move !== undefined
  }
}

const LONGEST_TRIAL = 2000

/**
 * Whether a game is cooperative, which only its ending tells. So it is played out at random, from a
 * fixed seed, since a replay must come to the same answer.
 */
export function endsInSharedScore(plugins: readonly AnyPlugin[], state: GameState): boolean {
  const random = new SeededRandomProvider('trial')
  const simulator = new Simulator(plugins, random)
  simulator.state = state
  try {
    for (let moves = 0; moves < LONGEST_TRIAL && simulator.playAtRandom(random); ) moves++
  } catch {
    // Rules that fail in an imagined game must not stop anyone from resigning.
    return false
  }
  return simulator.state.result?.sharedScore !== undefined
}

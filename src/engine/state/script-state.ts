// What the state holds of a script. A generator cannot be stored, so it is run again from this.
import type { Move } from './action.ts'
import type { TurnClock } from './turn-clock.ts'

/** A script to run: its name in the game's `scripts`, and its arguments. */
export interface ScriptCall {
  readonly name: string
  readonly args: readonly unknown[]
}

/**
 * One result in a script's journal: what a `step` returned or, with `asked`, a question's answer.
 */
export interface JournalEntry {
  readonly asked?: string
  readonly value?: unknown
}

/** The script that is under way. A view has only its name. */
export interface ScriptProgress extends ScriptCall {
  readonly journal: readonly JournalEntry[]
  /** The scripts that run once it has ended, in order. */
  readonly next?: readonly ScriptCall[] | undefined
}

/** What a script is asking. Those of its `players` who have yet to answer are in `waitingFor`. */
export interface Question {
  readonly name: string
  readonly players: readonly string[]
  readonly about: Readonly<Record<string, unknown>>
  /** Of several players: whether the `first` who objects settles it, or `all` must answer. */
  readonly until?: 'first' | 'all'
  /** The script is not told what was answered. */
  readonly secret?: true
  /** If time runs out, a default is played. */
  readonly hasDefault?: true
  /** It has no time of its own, and uses up that of the turn. */
  readonly usesTurnClock?: true
  /** The turn that goes on afterwards. */
  readonly interrupts: {
    readonly waitingFor: readonly string[]
    readonly clock: TurnClock
    readonly anyOne?: true
  }
  /** By player, the answers that stay sealed until all are in. A view has only its seat's own. */
  readonly sealed?: Readonly<Record<string, Move>>
}

/** A script, with the question that it is waiting on. */
export interface ScriptState extends ScriptProgress {
  readonly question?: Question | undefined
}

/**
 * A script broke a rule that lets it be stored and run again. The move fails, and changes nothing.
 *
 * It is thrown when a script:
 * - takes 2,000 steps in one move, though a loop with no `yield*` in it cannot be stopped;
 * - asks with a journal of over 500 entries, or 32,000 characters of JSON;
 * - has a result, an answer, an argument or `about` that is not JSON, or that names a card which
 *   not everyone sees. A result, a field or a last argument may be `undefined`;
 * - reaches a question with another name, other players or another `about` on its second run;
 * - has `yield` without `*`, or is not listed in `scripts`.
 */
export class ScriptError extends Error {
  override readonly name = 'ScriptError'
  readonly script: string

  constructor(script: string, problem: string) {
    super(`Script '${script}' ${problem}`)
    this.script = script
  }
}

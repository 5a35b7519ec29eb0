import {
  type ActionInput,
  type GameDefinition,
  type GameEvent,
  type GameSnapshot,
  type GameState,
  HiddenCardError,
  type PlayerInput,
  type RandomProvider,
  ScriptError,
  StateValidationError,
} from '../engine/index.ts'
import { WholeRecordError } from '../engine/knowledge/hidden-cards.ts'
import { ImpurityError } from '../engine/utils/purity.ts'
import { type CheckName, ConformanceError } from './conformance-error.ts'

/** A move, and the game just before it. */
export interface Play {
  readonly before: GameSnapshot
  readonly move: ActionInput
}

/** One move as it was played, with all that it set off. The deal is a step with no move. */
export interface Step {
  /** How many moves had been made once it was done. It is also its index among the steps. */
  readonly number: number
  readonly play?: Play
  readonly events: readonly GameEvent[]
  readonly after: GameSnapshot
}

/** One game under test. */
export interface Trial {
  readonly game: GameDefinition
  readonly seed: number
  /** Those who start it. `playersIn` also has those who came late. */
  readonly players: readonly PlayerInput[]
  readonly options: object
  readonly maxMoves: number
  readonly reveals: readonly string[]
  /** The kit's own random numbers, unrelated to the game's. */
  readonly random: RandomProvider
  readonly steps: Step[]
}

/** What a check found wrong, if anything. */
export type Problem = string | undefined

/** The moves of a trial, up to and including a step. */
export function movesOf(trial: Trial, upTo = trial.steps.length): ActionInput[] {
  return trial.steps.slice(0, upTo + 1).flatMap(({ play }) => play?.move ?? [])
}

/** The ids of a state's players. */
export function playersIn({ players }: GameState): string[] {
  return players.map(({ id }) => id)
}

/** Whether a step drew on the game's random numbers. The deal always counts as doing so. */
export function usedRandom({ play, after }: Step): boolean {
  return !play || play.before.random?.position !== after.random?.position
}

/** Whether a step's move is of a type that the `reveals` setting allows to tell secrets. */
export function mayReveal({ reveals }: Trial, { play }: Step): boolean {
  return play !== undefined && reveals.includes(play.move.type)
}

/** A seat as a message names it. */
export function describeSeat(seat: string | null): string {
  return seat ?? 'a spectator'
}

/** The first problem that a check finds among the items. */
export function firstProblem<Item>(items: Iterable<Item>, check: (item: Item) => Problem): Problem {
  for (const item of items) {
    const problem = check(item)
    if (problem) return problem
  }
  return undefined
}

/** How V8, JavaScriptCore and SpiderMonkey word a write to something frozen. */
const FROZEN = /read.?only|not extensible|(delete|redefine) property|non-configurable/i

/** Runs work that may call a game's code. Whatever it throws fails the check. */
export function failOnThrow<Value>(
  trial: Trial,
  check: CheckName,
  work: () => Value,
  upTo?: number,
): Value {
  try {
    return work()
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : String(cause)
    if (cause instanceof ImpurityError)
      throw failure(trial, 'deterministic', message, upTo, { cause })
    if (cause instanceof WholeRecordError)
      throw failure(trial, 'hidden-copies', message, upTo, { cause })
    if (cause instanceof HiddenCardError)
      throw failure(trial, 'hidden-names', message, upTo, { cause })
    if (cause instanceof StateValidationError && check === 'no-crash')
      throw failure(trial, 'invariants', message, upTo, { cause })
    if (cause instanceof ScriptError) throw failure(trial, 'scripts', message, upTo, { cause })
    throw FROZEN.test(message)
      ? failure(
          trial,
          'immutable',
          `a value in the state or in an event was changed in place, which fails the move in a room: ${message}`,
          upTo,
          { cause },
        )
      : failure(trial, check, message, upTo, { cause })
  }
}

/** Throws a ConformanceError if a check finds a problem, or itself throws. */
export function runCheck(trial: Trial, check: CheckName, find: () => Problem, upTo?: number): void {
  const problem = failOnThrow(trial, check, find, upTo)
  if (problem) throw failure(trial, check, problem, upTo)
}

/** The error for a problem found after a step; by default, the latest. */
export function failure(
  trial: Trial,
  check: CheckName,
  problem: string,
  upTo?: number,
  options?: ErrorOptions,
): ConformanceError {
  return new ConformanceError(check, problem, { ...trial, moves: movesOf(trial, upTo) }, options)
}

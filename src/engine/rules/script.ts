// What a script is written with.
import type { Move, PlayerAction } from '../state/action.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import type { ActionDefinition } from './action-definition.ts'
import type { GameContext } from './game-context.ts'

/**
 * A generator that runs rules which stop to ask the players. It is run again to resume it, so it
 * may read and change the game only inside `step` and `ask`.
 */
export type Script<T extends GameTypes = Untyped, Result = void> = Generator<
  ScriptRequest<T>,
  Result,
  unknown
>

/** A generator function that a game lists in `scripts`, for `ctx.run` to start. Its arguments are JSON. */
export type ScriptFunction<
  T extends GameTypes = Untyped,
  Args extends readonly unknown[] = never,
> = (...args: Args) => Script<T, unknown>

/** What a script yields to the engine. Use `step` and `ask`, which make these. */
export type ScriptRequest<T extends GameTypes = Untyped> =
  | { readonly kind: 'step'; run(ctx: GameContext<T>): unknown }
  | { readonly kind: 'ask'; readonly players: readonly string[]; readonly question: Asking<T> }

/** One way to answer: an action that is open only while its question is. */
export interface AnswerDefinition<T extends GameTypes = Untyped, Payload = unknown>
  extends Pick<
    ActionDefinition<T, Payload>,
    'payload' | 'candidates' | 'requires' | 'rules' | 'validate' | 'vary' | 'key'
  > {
  /**
   * Shows everyone the cards that the answer names, of those that its player sees, so that it may name
   * cards from the hand. A sealed answer shows them once all are in.
   */
  readonly shows?: boolean | undefined
  /** What the answer does at once. The script hears of it afterwards. */
  handle?(ctx: GameContext<T>, action: PlayerAction<Payload>): void
}

/** Settings that every question takes: its name, its public details and its time limit. */
export interface QuestionSettings {
  /** For prompts. By default it is the first answer's type, in lower case. */
  readonly name?: string | undefined
  /** What everyone is told about it. */
  readonly about?: Readonly<Record<string, unknown>> | undefined
  /** Its own time. Without it, the player whose turn it is uses the turn's, and others get as much as a turn. */
  readonly seconds?: number | undefined
}

/**
 * What `ask` takes. `Payloads` has the payload of each answer.
 *
 * A player who is eliminated or has no legal answer is not asked, and is no longer awaited if
 * another move takes their last answer away. A question of nobody returns `undefined` or an empty
 * list.
 */
export interface Asking<T extends GameTypes = Untyped, Payloads = Record<string, unknown>>
  extends QuestionSettings {
  readonly answers: { readonly [Type in keyof Payloads]: AnswerDefinition<T, Payloads[Type]> }
  /**
   * Of several players: `first` ends with any answer but the default, and `all` seals each until
   * the last.
   *
   * With `first`, a room's bots wait until every person who is asked has answered, or for seven
   * times their usual delay, or for half of `seconds` if that is less.
   */
  readonly until?: 'first' | 'all' | undefined
  /** What is played for someone whose time runs out. */
  readonly otherwise?: NoInfer<keyof Payloads & string> | Move | undefined
  /** Keeps the answers from the script, and so from its journal. Their handlers must store them. */
  readonly secret?: boolean | undefined
}

/** What `ask` returns: who answered, and the answer's type and payload. */
export type Answer<Payloads = Record<string, unknown>> = {
  [Type in keyof Payloads & string]: {
    readonly playerId: string
    readonly type: Type
    readonly payload: Payloads[Type]
  }
}[keyof Payloads & string]

/**
 * In a script, `yield* step((ctx) => ...)` reads or changes the game exactly once, and returns what
 * the function returns. That must be JSON, and no secret, since bots resume the script from it.
 */
export function* step<T extends GameTypes = Untyped, Result = void>(
  run: (ctx: GameContext<T>) => Result,
): Script<T, Result> {
  return (yield { kind: 'step', run }) as Result
}

/** Asks in secret, and returns the ids of those who answered. */
export function ask<T extends GameTypes = Untyped, Payloads = Record<string, unknown>>(
  players: string | readonly string[],
  question: Asking<T, Payloads> & { readonly secret: true },
): Script<T, string[]>
/** Asks several players at once, and returns their answers in the order that they were named. */
export function ask<T extends GameTypes = Untyped, Payloads = Record<string, unknown>>(
  players: readonly string[],
  question: Asking<T, Payloads> & { readonly until: 'all' },
): Script<T, Answer<Payloads>[]>
/** Asks one player, or several until the first objects. It returns nothing if nobody can, or does. */
export function ask<T extends GameTypes = Untyped, Payloads = Record<string, unknown>>(
  players: string | readonly string[],
  question: Asking<T, Payloads>,
): Script<T, Answer<Payloads> | undefined>
export function* ask(
  players: string | readonly string[],
  question: Asking,
): Script<Untyped, unknown> {
  return yield { kind: 'ask', players: typeof players === 'string' ? [players] : players, question }
}

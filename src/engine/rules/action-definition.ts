import type { Action, PlayerAction } from '../state/action.ts'
import type { GameTypes, PhaseOf, Untyped } from '../state/game-types.ts'
import type { Variation } from '../state/open-fields.ts'
import type { Schema } from '../utils/schema.ts'
import type { GameContext } from './game-context.ts'
import type { GameReader } from './game-reader.ts'
import type { Rule, RuleContext, RuleResult } from './rule.ts'

/**
 * A kind of move that players may make: when it is allowed, how it is listed, and what it does. Its
 * `candidates`, or its `payload` schema, type the payload in each of its functions.
 */
export interface ActionDefinition<
  T extends GameTypes = Untyped,
  Payload = unknown,
  Phase extends string = string,
> {
  /**
   * A schema for the payload. Few actions need one, since only what `candidates` lists is accepted.
   * With one, the rules also see payloads that are not listed, and can say what is wrong with them.
   *
   * It may transform a payload, but must accept the candidates unchanged. A payload with a
   * `__proto__` key is always denied.
   */
  readonly payload?: Schema<Payload>
  /** The phase, or the phases, in which it may be sent. By default, any. */
  readonly phase?: Phase | readonly Phase[]
  /** Players may send it even while they are not awaited. It is `optional` for them then. */
  readonly outOfTurn?: boolean
  /** Anyone may send it at any time, and the game never waits for it. */
  readonly optional?: boolean
  /** While this is true the move is listed as `optional`, so bots and the clock leave it to people. */
  botsSkip?(game: GameReader<T>, playerId: string): boolean
  /** The rules that a helper such as `cardFromHand` brings. They come first, whatever `rules` is. */
  readonly requires?: readonly Rule<T, PlayerAction<NoInfer<Payload>>>[]
  /** Named rules, checked in order. */
  readonly rules?: readonly Rule<T, PlayerAction<NoInfer<Payload>>>[]
  /** Returns `ok()` to allow the move, or `deny()`. It is checked after `rules`. */
  validate?(context: RuleContext<T, PlayerAction<Payload>>): RuleResult
  /**
   * The payloads that may be sent, if the rules allow them. No other is accepted. By default, `{}`.
   * Inside `defineGame`, give its parameters types, or TypeScript cannot infer the payload from it.
   */
  candidates?(game: GameReader<T>, playerId: string): readonly Payload[]
  /** Every candidate is legal, so listing may skip the rules. The conformance kit checks this. */
  readonly exact?: boolean
  /**
   * Opens fields that have too many values to list: a number, a pick of items, a text, a bundle or
   * groups. Where it opens every field, `candidates` may be left out, and `payload` is then `{}`.
   */
  vary?(game: GameReader<T>, playerId: string, payload: Payload): Variation
  /**
   * Moves with one key are equivalent, and only one needs listing: the same ranks in other suits. It
   * is given payloads that were not listed, so it needs a `payload` schema.
   */
  key?(game: GameReader<T>, playerId: string, payload: Payload): string
  /** Carries out the move, once the rules have allowed it. */
  handle(ctx: GameContext<T>, action: PlayerAction<Payload>): void
}

/** Something that only the game itself does, such as dealing. A player who names it is denied. */
export interface InternalActionDefinition<T extends GameTypes = Untyped, Payload = unknown> {
  readonly payload?: Schema<Payload>
  /** Carries out the action. */
  handle(ctx: GameContext<T>, action: Action<Payload>): void
}

/** Types an action that stands in a file of its own: `defineAction<MyGame>()({ payload, handle })`. */
export function defineAction<T extends GameTypes = Untyped>() {
  return <Payload = unknown>(definition: ActionDefinition<T, Payload, PhaseOf<T>>) => definition
}

/** An action's own rules, in the order that they are checked. */
export function ownRules(
  type: string,
  {
    requires = [],
    rules = [],
    validate,
  }: Pick<ActionDefinition, 'requires' | 'rules' | 'validate'>,
): Rule<Untyped, PlayerAction>[] {
  const brought = requires.filter(({ id }) => !rules.some((rule) => rule.id === id))
  return [...brought, ...rules, ...(validate ? [{ id: 'validate', name: type, validate }] : [])]
}

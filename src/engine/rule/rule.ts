import type { Action } from '../action/action.ts'
import type { GameReader } from '../core/game-reader.ts'
import type { GameState } from '../core/game-state.ts'
import type { GameTypes, Untyped } from '../core/game-types.ts'

/**
 * A rule's verdict, from `ok()` or `deny()`. The sender is shown a denial, so it may depend only on
 * what they are allowed to know.
 */
export type RuleResult =
  | { readonly allowed: true }
  | { readonly allowed: false; readonly reason: string; readonly code?: string }

/** What a rule receives: the state, the action to judge, and a reader of the game. */
export interface RuleContext<T extends GameTypes = Untyped, A extends Action = Action> {
  readonly state: GameState<T>
  readonly action: A
  readonly game: GameReader<T>
}

/** A condition that an action must meet. It changes nothing. */
export interface Rule<T extends GameTypes = Untyped, A extends Action = Action> {
  readonly id: string
  readonly name: string
  /** The action types that it judges. Without this, or with `*`, it judges all. */
  readonly appliesTo?: readonly string[] | '*'
  validate(context: RuleContext<T, A>): RuleResult
}

const ALLOWED: RuleResult = Object.freeze({ allowed: true })

/** Allows an action. */
export function ok(): RuleResult {
  return ALLOWED
}

/** Refuses an action, with a reason for people and a code for programs. */
export function deny(reason: string, code?: string): RuleResult {
  return code === undefined ? { allowed: false, reason } : { allowed: false, reason, code }
}

/** Whether a rule judges actions of this type. */
export function ruleApplies({ appliesTo }: Pick<Rule, 'appliesTo'>, actionType: string): boolean {
  return appliesTo === undefined || appliesTo === '*' || appliesTo.includes(actionType)
}

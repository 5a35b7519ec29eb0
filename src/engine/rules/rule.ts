import type { Action } from '../state/action.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import { finished } from '../utils/purity.ts'
import type { GameReader } from './game-reader.ts'

/**
 * A rule's verdict, from `ok()` or `deny()`. The sender is shown a denial, so it may depend only on
 * what they are allowed to know.
 */
export type RuleResult =
  | { readonly allowed: true }
  | {
      readonly allowed: false
      readonly reason: string
      readonly code?: string
      readonly args?: Readonly<Record<string, unknown>>
    }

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

/** Refuses an action, with a reason for people, a code for programs, and arguments for the code's message in `words`. */
export function deny(
  reason: string,
  code?: string,
  args?: Readonly<Record<string, unknown>>,
): RuleResult {
  if (code === undefined) return { allowed: false, reason }
  return args ? { allowed: false, reason, code, args } : { allowed: false, reason, code }
}

/** Whether a rule judges actions of this type. */
export function ruleApplies({ appliesTo }: Pick<Rule, 'appliesTo'>, actionType: string): boolean {
  return appliesTo === undefined || appliesTo === '*' || appliesTo.includes(actionType)
}

/** A rule's id was registered twice. */
export class DuplicateRuleError extends Error {
  override readonly name = 'DuplicateRuleError'
  readonly ruleId: string

  constructor(ruleId: string) {
    super(`Rule with id '${ruleId}' is already registered`)
    this.ruleId = ruleId
  }
}

/** Checks rules in the order that they were registered, and stops at the first denial. */
export class RuleEngine {
  readonly #rules = new Map<string, Rule>()
  /** The rules of each action type that has been judged, so that a move skips the others. */
  readonly #byType = new Map<string, Rule[]>()

  /** Adds a rule after the others. It throws a `DuplicateRuleError` if its id is taken. */
  register(rule: Rule): this {
    if (this.#rules.has(rule.id)) throw new DuplicateRuleError(rule.id)
    this.#rules.set(rule.id, rule)
    this.#byType.clear()
    return this
  }

  /** Removes a rule, and returns whether there was one with this id. */
  unregister(id: string): boolean {
    this.#byType.clear()
    return this.#rules.delete(id)
  }

  /** Removes every rule. */
  clear(): void {
    this.#rules.clear()
    this.#byType.clear()
  }

  /** A copy of the list of rules, in the order that they are checked. */
  getRules(): Rule[] {
    return [...this.#rules.values()]
  }

  /** Whether a rule with this id is registered. */
  has(id: string): boolean {
    return this.#rules.has(id)
  }

  /** The rules that judge one type of action, in order. */
  rulesFor(type: string): readonly Rule[] {
    let rules = this.#byType.get(type)
    if (!rules) {
      rules = this.getRules().filter((rule) => ruleApplies(rule, type))
      this.#byType.set(type, rules)
    }
    return rules
  }

  /** Returns the first denial among the rules that apply to the action, or else `ok()`. */
  validate(context: RuleContext): RuleResult {
    return firstDenial(this.rulesFor(context.action.type), context)
  }
}

/** The verdict of the first of these rules that denies an action. If none does, it is allowed. */
export function firstDenial(rules: readonly Rule[], context: RuleContext): RuleResult {
  for (const rule of rules) {
    const result = rule.validate(context)
    if (result.allowed === false) return result
    if (result.allowed !== true) {
      finished(result, `The rule '${rule.id}'`)
      throw new TypeError(`The rule '${rule.id}' must return ok() or deny()`)
    }
  }
  return ok()
}

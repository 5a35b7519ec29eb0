import { TRUE_IDS } from '../knowledge/aliases.ts'
import type { Audience } from '../state/audience.ts'
import { own } from '../utils/json.ts'
import {
  type ActionDefinition,
  type InternalActionDefinition,
  ownRules,
} from './action-definition.ts'
import { ActionExecutor } from './action-executor.ts'
import type { AnyPlugin, EventHandler, GamePlugin, Variable } from './plugin.ts'
import { DuplicateRuleError, type Rule, RuleEngine } from './rule.ts'
import type { ScriptFunction } from './script.ts'
import type { TeamsAndRoles } from './teams-and-roles.ts'

/** The parts of an action or an answer that say which payloads it takes. */
export type Listing = Pick<ActionDefinition, 'payload' | 'candidates' | 'vary' | 'key'>

/** An action that is open to players. Definitions come in many shapes, and one shape is quicker to read. */
export interface OpenAction extends Listing {
  readonly type: string
  readonly phases: readonly string[] | undefined
  readonly optional: boolean
  readonly outOfTurn: boolean
  readonly exact: boolean
  readonly botsSkip: ActionDefinition['botsSkip']
}

/**
 * What a game's plugins declare, gathered for looking up. It holds no game, and never changes once it
 * is made. Making one throws if a declaration is incomplete, or a name is taken twice.
 */
export class Rulebook {
  readonly plugins: readonly GamePlugin[]
  readonly rules = new RuleEngine()
  readonly handlers = new ActionExecutor()
  /** By type, and in the order that they are listed. */
  readonly openActions = new Map<string, OpenAction>()
  readonly internalActions = new Map<string, InternalActionDefinition>()
  readonly eventHandlers: { readonly type: string; readonly handle: EventHandler }[] = []
  readonly scripts = new Map<string, ScriptFunction>()
  /** Whether seats remember the cards that go out of their sight. */
  readonly remembers: boolean
  /** Whether seats are shown aliases for identical cards. */
  readonly givesAliases: boolean
  readonly hasUndo: boolean
  readonly takesLatePlayers: boolean
  readonly allowsTakeOver: boolean
  readonly maxPlayers: number
  readonly lineUp: TeamsAndRoles
  readonly #goods = { variables: new Set<string>(), playerData: new Set<string>() }
  #hasGoods = false
  readonly #scriptNames = new Map<unknown, string>()

  constructor(anyPlugins: readonly AnyPlugin[], maxPlayers = Number.POSITIVE_INFINITY) {
    const plugins = anyPlugins as readonly GamePlugin[]
    this.plugins = plugins
    this.remembers = plugins.every(({ memory }) => memory !== false)
    this.givesAliases = plugins.every(({ id }) => id !== TRUE_IDS.id)
    this.hasUndo = plugins.some(({ undo }) => undo)
    this.takesLatePlayers = plugins.some(({ onJoin }) => onJoin)
    this.allowsTakeOver = plugins.some(({ takeOver }) => takeOver)
    this.maxPlayers = maxPlayers
    this.lineUp = plugins.findLast(({ teams, roles }) => teams ?? roles) ?? {}
    // A plugin's rules judge any action, and come before every action's own.
    for (const plugin of plugins) for (const rule of plugin.rules ?? []) this.#addRule(plugin, rule)
    for (const plugin of plugins) {
      for (const [type, action] of Object.entries(plugin.actions ?? {}))
        this.#addOpenAction(plugin, type, action)
      for (const [type, action] of Object.entries(plugin.internalActions ?? {})) {
        this.#addHandler(type, action)
        this.internalActions.set(type, action)
      }
      for (const [name, script] of Object.entries(plugin.scripts ?? {})) {
        if (this.scripts.has(name)) throw new Error(`Two scripts are named '${name}'`)
        this.scripts.set(name, script)
        this.#scriptNames.set(script, name)
      }
      for (const [type, handle] of Object.entries(plugin.events ?? {}))
        this.eventHandlers.push({ type, handle })
      this.#addGoods(plugin, 'variables')
      this.#addGoods(plugin, 'playerData')
    }
  }

  /** The name under which a script is listed, if it is. */
  nameOfScript(script: unknown): string | undefined {
    return this.#scriptNames.get(script)
  }

  /** Who sees a value by its declaration. A later plugin's replaces an earlier one's. */
  declaredAudience(part: 'variables' | 'playerData', name: string): Audience | 'owner' | undefined {
    return this.plugins
      .map((plugin) => own<Variable<unknown> | undefined>(plugin[part] ?? {}, name)?.visibility)
      .findLast(Boolean)
  }

  /** Whether a value is declared as goods. */
  declaresGoods(part: 'variables' | 'playerData', name: string): boolean {
    return this.#hasGoods && this.#goods[part].has(name)
  }

  #addGoods(plugin: GamePlugin, part: 'variables' | 'playerData'): void {
    for (const [name, declared] of Object.entries(plugin[part] ?? {})) {
      if (!declared || !('isGoods' in declared)) continue
      this.#goods[part].add(name)
      this.#hasGoods = true
    }
  }

  #addOpenAction(plugin: GamePlugin, type: string, action: ActionDefinition): void {
    const { payload, phase, optional = false, exact = false, candidates, vary, key } = action
    this.#addHandler(type, action)
    if (payload && !candidates && !vary)
      throw new Error(`Action '${type}' has a payload, so it needs candidates to be listed`)
    if (key && !payload) throw new Error(`Action '${type}' has a key, so it needs a payload schema`)
    const phases = typeof phase === 'string' ? [phase] : phase
    if (phases?.length === 0) throw new Error(`Action '${type}' has an empty list of phases`)
    const outOfTurn = optional || action.outOfTurn === true
    const { botsSkip } = action
    const open = {
      type,
      payload,
      phases,
      optional,
      outOfTurn,
      exact,
      botsSkip,
      candidates,
      vary,
      key,
    }
    this.openActions.set(type, open)
    for (const rule of ownRules(type, action))
      this.#addRule(plugin, { ...rule, id: `${type}/${rule.id}`, appliesTo: [type] })
  }

  #addHandler(type: string, { handle }: Pick<InternalActionDefinition, 'handle'>): void {
    if (typeof handle !== 'function')
      throw new Error(`Action '${type}' has no handler: give it a handle(ctx, action)`)
    this.handlers.register(type, handle)
  }

  #addRule(plugin: GamePlugin, rule: Rule): void {
    try {
      this.rules.register(rule)
    } catch (error) {
      if (!(error instanceof DuplicateRuleError)) throw error
      const message = `Plugin '${plugin.id}' failed to register rule '${rule.id}': ${error.message}`
      throw new Error(message, { cause: error })
    }
  }
}

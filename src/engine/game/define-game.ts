import type { ActionDefinition } from '../action/action-definition.ts'
import type { LegalActionOf } from '../action/legal-action.ts'
import type { Card } from '../card/card.ts'
import { Simulator } from '../core/simulator.ts'
import type { PayloadsIn } from '../plugin/define-plugin.ts'
import type { AnyPlugin, GamePlugin, PluginBehaviour } from '../plugin/game-plugin.ts'
import type { Variables } from '../plugin/variable.ts'
import { MathRandomProvider } from '../random/random-provider.ts'
import { parseWith, type Schema } from '../utils/schema.ts'
import type { Audience } from '../view/audience.ts'
import type { GameDefinition, GameTraits } from './game-definition.ts'

type Nothing = Record<never, never>

/** What a list of plugins brings: the card and variables of each, and its actions' payloads. */
type Brought<Plugins> = Plugins extends readonly [infer First, ...infer Rest]
  ? Brought<Rest> &
      (First extends GamePlugin<infer T> ? T : unknown) & { payloads: PayloadsIn<First> }
  : { variables: object; playerData: object; options: object; card: Card; payloads: Nothing }

type Inferred<Plugins, Values, Data, Options> = {
  readonly variables: Values & Brought<Plugins>['variables']
  readonly playerData: Data & Brought<Plugins>['playerData']
  readonly options: Options & Brought<Plugins>['options']
  readonly card: Brought<Plugins>['card']
}

/**
 * Declares a game. Beside `plugins`, the object may hold rules of its own (`variables`, `actions`,
 * `setup`...), which become its last plugin. All types are inferred from this one declaration.
 */
export function defineGame<
  const Plugins extends readonly AnyPlugin[] = [],
  Values extends object = Nothing,
  Data extends object = Nothing,
  Options extends object = Nothing,
  Payloads = Nothing,
>(
  declaration: {
    readonly plugins?: Plugins
    readonly options?: Schema<Options>
    readonly variables?: Variables<Values, Audience>
    readonly playerData?: Variables<Data>
    readonly actions?: {
      readonly [Type in keyof Payloads]: ActionDefinition<
        NoInfer<Inferred<Plugins, Values, Data, Options>>,
        Payloads[Type]
      >
    }
  } & NoInfer<
    PluginBehaviour<Inferred<Plugins, Values, Data, Options>> &
      GameTraits<
        Inferred<Plugins, Values, Data, Options>,
        LegalActionOf<Payloads & Brought<Plugins>['payloads']>
      >
  >,
): GameDefinition<Inferred<Plugins, Values, Data, Options>, Payloads & Brought<Plugins>['payloads']>
export function defineGame(
  declaration: Omit<GameDefinition, 'plugins'> & AnyPlugin & { plugins?: readonly AnyPlugin[] },
): GameDefinition {
  const { variables, playerData, actions, onResign, onAway, ...behaviour } = declaration
  const { rules, internalActions, events, stateChecks, setup, plugins = [], ...traits } = behaviour
  const own = {
    ...{ variables, playerData, actions, rules, internalActions },
    ...{ events, stateChecks, setup, onResign, onAway },
  }
  const { id, name, version } = traits
  const hasOwnRules = Object.values(own).some(Boolean)
  const game = {
    ...traits,
    plugins: hasOwnRules ? [...plugins, { id, name, version, ...own }] : plugins,
  }
  const problem = problemWith(game)
  if (problem) throw new Error(`Game '${id}' ${problem}`)
  // Wiring the rules finds a missing handler or a repeated name now, and not at the first deal.
  new Simulator(game.plugins, new MathRandomProvider())
  return game
}

function problemWith({ id, version, seats, options }: GameDefinition): string | undefined {
  if (!/^[a-z][a-z0-9-]*$/.test(id ?? '')) {
    return 'needs an id of lower-case letters, digits and hyphens'
  }
  if (!/^\d+\.\d+\.\d+$/.test(version)) return `needs a version such as '1.0.0', not '${version}'`
  const { min, max } = seats ?? {}
  if (!Number.isInteger(min) || !Number.isInteger(max) || min < 1 || min > max) {
    return 'needs seats: { min, max }, whole numbers with 1 ≤ min ≤ max'
  }
  const problem = options && parseWith(options, {}).problem
  return problem && `needs a default for every option (${problem})`
}

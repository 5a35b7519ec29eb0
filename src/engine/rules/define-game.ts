import type { LegalActionOf } from '../state/action.ts'
import type { Card } from '../state/card.ts'
import type { GameTypes, PhaseOf } from '../state/game-types.ts'
import { UNDO } from '../state/undo-stack.ts'
import { parseWith } from '../utils/schema.ts'
import type { ActionDefinition, InternalActionDefinition } from './action-definition.ts'
import { inGame } from './bot.ts'
import type { GameDefinition, GameTraits } from './game-definition.ts'
import type {
  AnswersOf,
  Brought,
  HandlersOf,
  Inferred,
  Nothing,
  Parts,
  PayloadsIn,
} from './inference.ts'
import type { AnyPlugin, GamePlugin, PluginBehaviour } from './plugin.ts'
import { Rulebook } from './rulebook.ts'
import type { ScriptFunction } from './script.ts'
import { teamsAndRolesProblem } from './teams-and-roles.ts'

/** The payloads of a game's own actions, of its plugins' and of its scripts' answers. */
type AllPayloads<Plugins, Payloads, Scripts> = Payloads &
  Brought<Plugins>['payloads'] &
  AnswersOf<Scripts>

/** The rest of a game's declaration. It is held to `T`, which its parts alone decide. */
type OwnRules<
  T extends GameTypes,
  Plugins,
  Payloads,
  Emits,
  Internal extends string,
  Scripts extends string,
> = {
  readonly actions?: {
    readonly [Type in keyof Payloads]: ActionDefinition<
      NoInfer<T>,
      Payloads[Type],
      NoInfer<PhaseOf<T>>
    >
  }
  readonly internalActions?: {
    readonly [Type in Internal]: InternalActionDefinition<NoInfer<T>>
  } & Readonly<Record<string, InternalActionDefinition<NoInfer<T>>>>
  readonly scripts?: { readonly [Name in Scripts]: ScriptFunction<NoInfer<T>> }
} & NoInfer<
  Omit<PluginBehaviour<T>, 'events' | 'internalActions' | 'scripts'> & {
    /** Handlers by event type, or `*` for all. They run inside the dispatch. */
    readonly events?: HandlersOf<T, Emits>
  } & GameTraits<T, LegalActionOf<AllPayloads<Plugins, Payloads, Scripts>>>
>

/**
 * Declares what a game is made of, apart from its rules, so that helpers and scripts can be typed
 * before the game exists: `type Court = TypesOf<typeof parts>`. Spread the result into `defineGame`.
 */
export function declareGame<
  const Plugins extends readonly AnyPlugin[] = [],
  Values extends object = Nothing,
  Data extends object = Nothing,
  Options extends object = Nothing,
  const Phases extends readonly string[] = [],
  Emits extends object = Nothing,
  SeenValues = unknown,
  SeenData = unknown,
  Face extends object = Card,
  Role extends string = never,
>(
  parts: Parts<Plugins, Values, Data, Options, Phases, Emits, SeenValues, SeenData, Face, Role>,
): typeof parts & {
  readonly '~types'?: {
    readonly game: Inferred<
      Plugins,
      Values,
      Data,
      Options,
      Phases,
      Emits,
      string,
      SeenValues,
      SeenData,
      Face,
      Role
    >
  }
} {
  return parts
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
  const Phases extends readonly string[] = [],
  Emits extends object = Nothing,
  Internal extends string = never,
  SeenValues = unknown,
  SeenData = unknown,
  Scripts extends string = never,
  Face extends object = Card,
  Role extends string = never,
>(
  declaration: Parts<
    Plugins,
    Values,
    Data,
    Options,
    Phases,
    Emits,
    SeenValues,
    SeenData,
    Face,
    Role
  > &
    OwnRules<
      Inferred<
        Plugins,
        Values,
        Data,
        Options,
        Phases,
        Emits,
        Internal,
        SeenValues,
        SeenData,
        Face,
        Role
      >,
      Plugins,
      Payloads,
      Emits,
      Internal,
      Scripts
    >,
): GameDefinition<
  Inferred<
    Plugins,
    Values,
    Data,
    Options,
    Phases,
    Emits,
    Internal,
    SeenValues,
    SeenData,
    Face,
    Role
  >,
  AllPayloads<Plugins, Payloads, Scripts>
>
export function defineGame(given: object): GameDefinition {
  const declaration = given as Omit<GameDefinition, 'plugins'> &
    AnyPlugin & { plugins?: readonly AnyPlugin[] }
  const {
    variables,
    playerData,
    actions,
    scripts,
    boards,
    memory,
    undo,
    standings,
    onResign,
    onAway,
    onJoin,
    onLeave,
    setupLatePlayer,
    takeOver,
    ...behaviour
  } = declaration
  const { rules, internalActions, events, stateChecks, setup, plugins = [], ...traits } = behaviour
  const own = {
    ...{ variables, playerData, actions, scripts, rules, internalActions },
    ...{ events, stateChecks, setup, boards, memory, undo, standings, onResign, onAway },
    ...{ onJoin, onLeave, setupLatePlayer, takeOver, teams: traits.teams, roles: traits.roles },
  }
  const { id, name, version } = traits
  const hasOwnRules = Object.values(own).some((part) => part !== undefined)
  const game = {
    ...traits,
    plugins: hasOwnRules ? [...plugins, { id, name, version, ...own }] : plugins,
  }
  const problem = problemWith(game)
  if (problem) throw new Error(`Game '${id}' ${problem}`)
  // Gathering the rules finds a missing handler or a repeated name now, and not at the first deal.
  new Rulebook(game.plugins)
  for (const bot of Object.values(game.bots ?? {})) if (bot) inGame(bot, game)
  return game
}

function problemWith(game: GameDefinition): string | undefined {
  const { id, version, seats, options } = game
  if (!/^[a-z][a-z0-9-]*$/.test(id ?? '')) {
    return 'needs an id of lower-case letters, digits and hyphens'
  }
  if (!/^\d+\.\d+\.\d+$/.test(version)) return `needs a version such as '1.0.0', not '${version}'`
  const { min, max } = seats ?? {}
  if (!Number.isInteger(min) || !Number.isInteger(max) || min < 1 || min > max) {
    return 'needs seats: { min, max }, whole numbers with 1 ≤ min ≤ max'
  }
  for (const [type, { phase = [] }] of game.plugins.flatMap(({ actions = {} }) =>
    Object.entries(actions),
  )) {
    if (game.plugins.some(({ undo }) => undo) && type === UNDO)
      return `has undo, so it cannot have an action ${UNDO} of its own`
    const unknown = game.phases && [phase].flat().find((each) => !game.phases?.includes(each))
    if (unknown)
      return `gives the action ${type} the phase '${unknown}', which is not among its phases`
  }
  for (const bot of Object.values(game.bots ?? {})) {
    if (bot?.trainedOn !== undefined && bot.trainedOn !== id)
      return `has a bot that was trained on '${bot.trainedOn}'`
  }
  const misplaced = game.plugins.find(
    ({ teams = game.teams, roles = game.roles }) => teams !== game.teams || roles !== game.roles,
  )
  if (misplaced) return `must declare teams and roles itself, and not in '${misplaced.id}'`
  const unfit = teamsAndRolesProblem(game, seats)
  if (unfit) return unfit
  const problem = options && parseWith(options, {}).problem
  return problem && `needs a default for every option (${problem})`
}

type ActionsOf<T extends GameTypes> = Readonly<Record<string, ActionDefinition<T>>>

/** A plugin whose type names its actions, so that their payloads reach bots and clients. */
export interface TypedPlugin<T extends GameTypes, Actions extends ActionsOf<T>>
  extends GamePlugin<T> {
  readonly actions: Actions
}

/** The legal actions of a plugin, as a union. */
export type LegalIn<Plugin> = LegalActionOf<PayloadsIn<Plugin>>

/**
 * Types a plugin that stands in a file of its own: `definePlugin<MyGame>()({ id, actions })`. Its
 * actions' phases and its event handlers are held to those that the game's types declare.
 */
export function definePlugin<T extends GameTypes & ({ phase: string } | { events: object })>(): <
  Actions extends Readonly<Record<string, ActionDefinition<T, unknown, PhaseOf<T>>>>,
>(
  plugin: Omit<GamePlugin<T>, 'actions' | 'events'> & {
    readonly actions: Actions
    readonly events?: HandlersOf<T, T['events']>
  },
) => TypedPlugin<T, Actions>
/** Types a plugin for a game that declares neither phases nor events. */
export function definePlugin<T extends GameTypes>(): <Actions extends ActionsOf<T>>(
  plugin: TypedPlugin<T, Actions>,
) => TypedPlugin<T, Actions>
export function definePlugin(): unknown {
  return (plugin: object) => plugin
}

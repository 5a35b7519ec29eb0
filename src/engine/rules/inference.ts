// How a game's types follow from its declaration.
import type { Board } from '../board/board.ts'
import type { AnyAnswer } from '../state/action.ts'
import type { Audience } from '../state/audience.ts'
import type { Card } from '../state/card.ts'
import type { AllEvents, EventWith, Fields, IsUndeclared } from '../state/event-types.ts'
import type { GameTypes } from '../state/game-types.ts'
import type { Schema } from '../utils/schema.ts'
import type { GameContext } from './game-context.ts'
import type { EventHandler, GamePlugin, Variables } from './plugin.ts'
import type { RoleLimits } from './teams-and-roles.ts'

/** An object with no keys. */
export type Nothing = Record<never, never>

/** What a game is made of, apart from its rules. */
export interface Parts<
  Plugins,
  Values,
  Data,
  Options,
  Phases,
  Emits,
  SeenValues,
  SeenData,
  Face extends object,
  Role extends string,
> {
  readonly plugins?: Plugins
  readonly options?: Schema<Options>
  readonly variables?: Variables<Values, Audience> & SeenValues
  readonly playerData?: Variables<Data> & SeenData
  /** Its boards, by name. Each space becomes a zone before `setup` runs. */
  readonly boards?: Readonly<Record<string, Board>>
  /** Its public teams, which players choose before the start. `ctx.team(name)` lists one. */
  readonly teams?: readonly string[]
  /** Its public roles, which players choose before the start, and how many of each a team has. */
  readonly roles?: Readonly<Record<Role, RoleLimits>>
  /** The type of its cards or pieces, as `fields<MyCard>()`, where no plugin brings one. */
  readonly card?: Fields<Face>
  /** The names of its phases. It begins in `play`. With these or `emits`, a misspelt name does not compile. */
  readonly phases?: Phases
  /** The payload of each of its events, as `fields<{ ... }>()`, or all as `fields<MyGame['events']>()`. */
  readonly emits?: Emits
}

/** The payloads of a plugin's actions, by action type. */
export type PayloadsIn<Plugin> = Plugin extends { readonly actions: infer Actions }
  ? {
      [Type in keyof Actions]: Actions[Type] extends { readonly payload?: Schema<infer Payload> }
        ? Payload
        : unknown
    }
  : Record<never, never>

/** What a list of plugins brings: the card, variables and events of each, and its actions' payloads. */
export type Brought<Plugins> = Plugins extends readonly [infer First, ...infer Rest]
  ? Brought<Rest> &
      (First extends GamePlugin<infer T> ? Omit<T, 'phase' | 'internalAction'> : unknown) & {
        payloads: PayloadsIn<First>
      }
  : Pick<GameTypes, 'events' | 'publicVariables' | 'publicPlayerData'> & {
      variables: object
      playerData: object
      options: object
      card: Card
      payloads: Nothing
    }

/** The names that plugins declare in a field of their types. */
type NamesIn<
  Plugins,
  Field extends 'phase' | 'internalAction',
> = Plugins extends readonly (infer Each)[]
  ? Each extends GamePlugin<infer T>
    ? string extends T[Field] & string
      ? never
      : T[Field] & string
    : never
  : never

/** The values whose declarations make them public. */
type PublicIn<Values, Declarations> = {
  [Name in keyof Values as Declarations extends Record<Name, { visibility: 'public' }>
    ? Name
    : never]: Values[Name]
}

type PayloadsFrom<Emits> = keyof Emits extends keyof Fields<object>
  ? NonNullable<Emits[keyof Emits]>
  : { [Type in keyof Emits]: Emits[Type] extends Fields<infer Payload> ? Payload : never }

type IsEmpty<Phases extends readonly string[]> = [Phases[number]] extends [never] ? true : false

/** The GameTypes of a declaration. */
export type Inferred<
  Plugins,
  Values,
  Data,
  Options,
  Phases extends readonly string[],
  Emits,
  Internal extends string,
  SeenValues,
  SeenData,
  Face,
  Role extends string,
> = {
  readonly variables: Values & Brought<Plugins>['variables']
  readonly playerData: Data & Brought<Plugins>['playerData']
  readonly options: Options & Brought<Plugins>['options']
  readonly card: [Card, Face] extends [Face, Card]
    ? Brought<Plugins>['card']
    : Brought<Plugins>['card'] & Face
  readonly phase: IsEmpty<Phases> extends true
    ? string
    : Phases[number] | 'play' | NamesIn<Plugins, 'phase'>
  readonly role: [Role] extends [never] ? string : Role
  readonly events: IsUndeclared<Emits> extends true
    ? object
    : PayloadsFrom<Emits> & NonNullable<Brought<Plugins>['events']>
  readonly internalAction: [IsEmpty<Phases>, IsUndeclared<Emits>] extends [true, true]
    ? string
    : Internal | NamesIn<Plugins, 'internalAction'>
  readonly publicVariables: PublicIn<Values, SeenValues> &
    NonNullable<Brought<Plugins>['publicVariables']>
  readonly publicPlayerData: PublicIn<Data, SeenData> &
    NonNullable<Brought<Plugins>['publicPlayerData']>
}

/**
 * The type of a game's `events`: handlers by event type, with typed payloads if it declares
 * `emits`.
 */
export type HandlersOf<T extends GameTypes, Emits> =
  IsUndeclared<Emits> extends true
    ? Readonly<Record<string, EventHandler<T>>>
    : { readonly '*'?: EventHandler<T> } & {
        readonly [Type in keyof AllEvents<T['events'], T['card']>]?: (
          ctx: GameContext<T>,
          event: EventWith<Type, AllEvents<T['events'], T['card']>[Type]>,
        ) => void
      }

/** What scripts with these names add to a game's payloads. */
export type AnswersOf<Scripts> = [Scripts] extends [never] ? unknown : Record<AnyAnswer, unknown>

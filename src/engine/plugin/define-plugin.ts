import type { ActionDefinition } from '../action/action-definition.ts'
import type { LegalActionOf } from '../action/legal-action.ts'
import type { GameTypes, PhaseOf } from '../core/game-types.ts'
import type { HandlersOf, PayloadsIn } from '../game/inference.ts'
import type { GamePlugin } from './game-plugin.ts'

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

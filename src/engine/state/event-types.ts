// The types of a game's events, where it declares them.

import type { Audience } from './audience.ts'
import type { Card } from './card.ts'
import type { GameEvent, SeenEvent } from './event.ts'
import type { GameResult } from './game-state.ts'
import type { GameTypes } from './game-types.ts'
import type { ToldTerms } from './trade.ts'

/** Carries the type of an event's payload. It has no value. */
export interface Fields<Payload extends object> {
  readonly '~payload'?: Payload
}

/**
 * Declares a type, and has no effect at run time: `fields<{ playerId: string }>()`. Use it for an
 * event's payload in `emits`, where a field of the private part should be optional, or for the
 * game's `card`.
 */
export function fields<Payload extends object = Record<never, never>>(): Fields<Payload> {
  return {}
}

/** The payloads of the events that the engine, its plugins and a room emit in any game, by type. */
export type BuiltInEvents<C extends Card = Card> = {
  GAME_STARTED: Record<never, never>
  GAME_FINISHED: Pick<GameResult, keyof GameResult>
  GAME_ENDED: { reason: string }
  PLAYER_RESIGNED: { playerId: string; reason: 'resigned' | 'absent' | 'removed' | 'time' }
  PLAYER_JOINED: { playerId: string; tookOver?: true }
  PLAYER_ELIMINATED: { playerId: string }
  TIMED_OUT: { playerId: string; hasDefault?: true; answer?: string }
  MOVE_UNDONE: { playerId: string }
  CARDS_DEALT: { count: number }
  CARDS_DRAWN: { playerId: string; count: number; cards?: readonly C[] }
  DECK_REFILLED: { count: number }
  DIRECTION_REVERSED: { direction: 1 | -1 }
  OFFER_MADE: ToldTerms<C> & { to?: string }
  OFFER_ACCEPTED: ToldTerms<C>
  OFFER_COUNTERED: ToldTerms<C>
  OFFER_DECLINED: { playerId: string }
  OFFER_WITHDRAWN: { playerId: string }
  TRADE_MADE: ToldTerms<C> & { with: string }
  TRADE_FAILED: { playerId: string; with: string }
}

/** Whether a map of payloads names no event. */
export type IsUndeclared<Events> = [keyof NonNullable<Events>] extends [never] ? true : false

/** The payloads of all that a game with these events can tell. */
export type AllEvents<Events, C extends Card = Card> = NonNullable<Events> &
  Omit<BuiltInEvents<C>, keyof NonNullable<Events>>

/** Every event that a seat of a game can be told, as a union. */
export type EventOf<T extends GameTypes> =
  IsUndeclared<T['events']> extends true
    ? SeenEvent
    : {
        [Type in keyof AllEvents<T['events'], T['card']> & string]: {
          readonly type: Type
          readonly payload: Readonly<AllEvents<T['events'], T['card']>[Type]>
        }
      }[keyof AllEvents<T['events'], T['card']> & string]

/** Rules out a signature for a game that declares its events. */
export type IfUndeclared<Events> = IsUndeclared<Events> extends true ? unknown : never

/** The types of events that a game with these may emit. */
export type EventType<Events> =
  IsUndeclared<Events> extends true ? never : keyof AllEvents<Events> & string

/** What follows the type in a call of `emit` or `announce`. The payload may be left out if it is empty. */
export type EventArguments<Events, Type, Last extends 'audience' | 'privatePart'> = TypedArguments<
  AllEvents<Events>[Type & keyof AllEvents<Events>],
  Last
>

type TypedArguments<Payload, Last> =
  Record<never, never> extends Payload
    ? [payload?: Payload, last?: LastArgument<Payload, Last>]
    : [payload: Payload, last?: LastArgument<Payload, Last>]

type LastArgument<Payload, Last> = Last extends 'audience'
  ? Audience
  : { readonly audience: Audience; readonly payload: Partial<Payload> }

/** An event as a game's own handler gets it. */
export type EventWith<Type, Payload> = Omit<GameEvent, 'type' | 'payload'> & {
  readonly type: Type
  readonly payload: Readonly<Payload>
}

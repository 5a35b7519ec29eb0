import { isRecord, jsonEqual } from '../utils/json.ts'
import type { GameEvent } from './event.ts'
import { readField } from './field-values.ts'
import { hasOpenFields, type Openings, openFields } from './open-fields.ts'

/** An action's type and payload, without its player. Bots return these. */
export interface Move {
  readonly type: string
  readonly payload?: unknown
}

/** What `dispatch` takes. Without a `playerId` the game itself sends it, and it may be internal. */
export interface ActionInput extends Move {
  readonly playerId?: string | undefined
  readonly id?: string
  readonly timestamp?: number
}

/** An action as rules and handlers receive it: what someone wants to do. */
export interface Action<Payload = unknown> {
  readonly id: string
  readonly type: string
  readonly payload: Payload
  readonly playerId?: string | undefined
  /** The caller's, for its own records, or 0. The engine reads no clock. */
  readonly timestamp: number
}

/** An action that a player sent. */
export interface PlayerAction<Payload = unknown> extends Action<Payload> {
  readonly playerId: string
}

/** The outcome of a dispatch. A denied action changed nothing. */
export type ProcessedAction =
  | {
      readonly action: Action
      readonly allowed: true
      readonly denyReason?: undefined
      readonly denyCode?: undefined
      readonly denyArgs?: undefined
      /** All that happened, in follow-up actions too. */
      readonly events: readonly GameEvent[]
    }
  | {
      readonly action: Action
      readonly allowed: false
      readonly denyReason: string
      readonly denyCode: string | undefined
      /** For the code's message in `words`. A card has the id that seats are shown. */
      readonly denyArgs?: Readonly<Record<string, unknown>>
      readonly events: readonly []
    }

/** A move that a player may make now. It can be dispatched as it is. */
export interface LegalAction<Type extends string = string, Payload = unknown>
  extends Move,
    Openings {
  readonly type: Type
  readonly payload: Payload
  /** Nobody is waiting for this move. */
  readonly optional?: true
  /** The rules allow this payload, but may refuse other values of its open fields. Bots keep to it. */
  readonly example?: true
}

/** The key that a game with scripts has among its payloads. Their answers may have any type. */
export type AnyAnswer = '~answer'

/** The legal actions of a game, as a union, given its payloads by action type. */
export type LegalActionOf<Payloads> = {
  [Type in keyof Payloads & string]: Type extends AnyAnswer
    ? LegalAction
    : LegalAction<Type, Payloads[Type]>
}[keyof Payloads & string]

/** A payload in the form of a legal action's own, if that action stands for it. */
export function payloadAsListed(legal: LegalAction, sent: unknown): unknown {
  const { payload } = legal
  if (!isRecord(payload) || !isRecord(sent) || !hasOpenFields(legal))
    return jsonEqual(payload, sent) ? payload : undefined
  const { values } = readOpenFields(legal, sent)
  if (!values) return undefined
  const varied = { ...payload, ...values }
  return jsonEqual(varied, { ...sent, ...values }) ? varied : undefined
}

/** The values that were sent for the open fields, in their usual form, or what is wrong with one. */
export function readOpenFields(
  openings: Openings,
  sent: unknown,
):
  | { values: Record<string, unknown>; problem?: undefined }
  | { values?: undefined; problem: string } {
  const values: Record<string, unknown> = {}
  for (const open of openFields(openings)) {
    const read = readField(open, isRecord(sent) ? sent[open.field] : undefined)
    if (read.problem !== undefined) return read
    values[open.field] = read.value
  }
  return { values }
}

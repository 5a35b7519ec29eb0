// The names that a game has: those that it declares, and those that its checked games showed.

import { gameInfo } from '../../engine/details/game-details.ts'
import type { GameDefinition, GameState } from '../../engine/index.ts'
import type { BuiltInEvents } from '../../engine/state/event-types.ts'
import type { Loss } from '../../engine/state/results.ts'
import { UNDO } from '../../engine/state/undo-stack.ts'
import { isRecord } from '../../engine/utils/json.ts'
import type { Trial } from '../trial.ts'
import { straySpots } from './stray-spots.ts'

/** What a name in `table` or `words` may stand for. A field is written `TYPE.field`. */
export type Kind =
  | 'zone'
  | 'board'
  | 'card type'
  | 'suit'
  | 'variable'
  | 'player datum'
  | 'action'
  | 'field'
  | 'question'
  | 'phase'
  | 'event'
  | 'option'
  | 'part of a score'
  | 'reason'

const BUILT_IN_EVENTS: Readonly<Record<keyof BuiltInEvents, true>> = {
  GAME_STARTED: true,
  GAME_FINISHED: true,
  GAME_ENDED: true,
  PLAYER_RESIGNED: true,
  PLAYER_JOINED: true,
  PLAYER_ELIMINATED: true,
  TIMED_OUT: true,
  MOVE_UNDONE: true,
  CARDS_DEALT: true,
  CARDS_DRAWN: true,
  DECK_REFILLED: true,
  DIRECTION_REVERSED: true,
  OFFER_MADE: true,
  OFFER_ACCEPTED: true,
  OFFER_COUNTERED: true,
  OFFER_DECLINED: true,
  OFFER_WITHDRAWN: true,
  TRADE_MADE: true,
  TRADE_FAILED: true,
}

const BUILT_IN_REASONS: Readonly<Record<Loss, true>> = {
  resignation: true,
  elimination: true,
  abandoned: true,
}

/** Starts from a game's declaration, and learns from each game that is played. */
export class KnownNames {
  readonly #names = new Map<Kind, Set<string>>()
  readonly #game: GameDefinition
  readonly #straySpots = new Set<string>()
  readonly #played = new Set<string>()
  readonly #complete = new Set<Kind>(['board', 'variable', 'player datum'])

  constructor(game: GameDefinition) {
    this.#game = game
    for (const { boards, variables, playerData, actions, undo } of game.plugins) {
      this.#add('board', keysOf(boards))
      this.#add('variable', keysOf(variables))
      this.#add('player datum', keysOf(playerData))
      this.#add('action', [...keysOf(actions), ...(undo ? [UNDO] : [])])
      for (const [type, { payload }] of Object.entries(actions ?? {})) {
        this.#addFields(
          type,
          gameInfo({ ...game, options: payload as typeof game.options }).options.properties,
        )
      }
    }
    const options = keysOf(gameInfo(game).options.properties)
    this.#add('option', options)
    this.#add('phase', game.phases ?? [])
    this.#add('event', [...keysOf(game.emits), ...keysOf(BUILT_IN_EVENTS)])
    this.#add('reason', keysOf(BUILT_IN_REASONS))
    if (!game.options || options.length > 0) this.#complete.add('option')
    if (game.phases?.length) this.#complete.add('phase')
    if (keysOf(game.emits).length > 0) this.#complete.add('event')
    // A script's answers are actions too, and are declared nowhere.
    if (game.plugins.every(({ scripts }) => keysOf(scripts).length === 0)) {
      this.#complete.add('action').add('question')
    }
  }

  /** The names of a kind, so far. */
  of(kind: Kind): string[] {
    return [...(this.#names.get(kind) ?? [])]
  }

  /** Whether the declaration lists every name of a kind, so that no other can come up in play. */
  isComplete(kind: Kind): boolean {
    return this.#complete.has(kind)
  }

  /** Whether every action that is known has been played. */
  hasPlayedAll(): boolean {
    return this.of('action').every((type) => type === UNDO || this.#played.has(type))
  }

  /** The reasons of the game's own for which it has ended. The page has words for the engine's. */
  ownReasons(): string[] {
    return this.of('reason').filter((reason) => !Object.hasOwn(BUILT_IN_REASONS, reason))
  }

  /** A line for each `spot` that a piece had, and its tile did not. */
  straySpots(): string[] {
    return [...this.#straySpots]
  }

  /** Adds what a game showed. */
  learn({ steps }: Trial): void {
    let last: GameState | undefined
    for (const { play, events, after } of steps) {
      const { state } = after
      if (play) {
        this.#played.add(play.move.type)
        this.#add('action', [play.move.type])
        this.#addFields(play.move.type, play.move.payload)
      }
      this.#add(
        'event',
        events.map(({ type }) => type),
      )
      this.#add('phase', [state.phase])
      this.#add('question', [state.script?.question?.name])
      this.#add('option', keysOf(state.options))
      this.#add('variable', keysOf(state.variables))
      this.#add(
        'player datum',
        state.players.flatMap(({ data }) => keysOf(data)),
      )
      if (state.zones !== last?.zones) this.#add('zone', keysOf(state.zones))
      for (const { type, suit } of state.cards === last?.cards ? [] : Object.values(state.cards)) {
        this.#add('card type', [type])
        this.#add('suit', [suit])
      }
      if (state.zones !== last?.zones)
        for (const line of straySpots(this.#game, state)) this.#straySpots.add(line)
      last = state
    }
    this.#add('reason', [last?.result?.reason])
    this.#add('part of a score', Object.values(last?.result?.breakdown ?? {}).flatMap(keysOf))
  }

  #addFields(type: string, fields: unknown): void {
    this.#add(
      'field',
      keysOf(fields).map((field) => `${type}.${field}`),
    )
  }

  #add(kind: Kind, names: readonly (string | undefined)[]): void {
    const known = this.#names.get(kind) ?? new Set()
    for (const name of names) if (name !== undefined) known.add(name)
    this.#names.set(kind, known)
  }
}

/** The keys of an object, and none of anything else. */
export function keysOf(value: unknown): string[] {
  return isRecord(value) ? Object.keys(value) : []
}

import type { ActionInput } from '../action/action.ts'
import type { ZoneDeclaration, ZoneVisibility } from '../card/card-zone.ts'
import type { EventArguments, EventType, IfUndeclared } from '../event/event-types.ts'
import type { EventPayload, PrivatePart } from '../event/game-event.ts'
import type { PlayerInput } from '../player/player.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { dropScripts } from '../script/script-changes.ts'
import type { Audience } from '../view/audience.ts'
import { GameReader } from './game-reader.ts'
import type { GameResult, GameState } from './game-state.ts'
import type { GameTypes, InternalActionOf, PhaseOf, Untyped } from './game-types.ts'
import * as change from './state-utils.ts'
import type { Tick } from './tick.ts'

/** The events are read from `this`, and not from `T`, so that code which is generic in `T` may tell any. */
type Emitter<Events> = object & {
  readonly '~types'?: { readonly card: unknown; readonly events?: Events } | undefined
}

/** All that a plugin can do to a game. It works only inside set-up and handlers. */
export class GameContext<T extends GameTypes = Untyped> extends GameReader<T> {
  /** Carries the game's types to `emit` and `announce`. It has no value. */
  declare readonly '~types'?: T
  readonly #tick: Tick

  constructor(tick: Tick, source: { readonly state: GameState } = tick) {
    super(source)
    this.#tick = tick
  }

  /** The game's only source of chance. */
  get random(): RandomProvider {
    return this.#open().random
  }

  /** Sets a variable. Its visibility stays as it was, unless one is given. */
  setVariable<Name extends keyof T['variables'] & string>(
    name: Name,
    value: T['variables'][Name],
    visibility?: Audience,
  ): void {
    const tick = this.#open()
    tick.state = change.setVariable(tick.state, name, value, visibility)
  }

  addPlayer(player: PlayerInput): void {
    const tick = this.#open()
    tick.state = change.addPlayer(tick.state, player)
  }

  /** Sets one key of a player's data. Its visibility stays as it was, unless one is given. */
  setPlayerData<Key extends keyof T['playerData'] & string>(
    playerId: string,
    key: Key,
    value: T['playerData'][Key],
    visibility?: Audience | 'owner',
  ): void {
    const tick = this.#open()
    tick.state = change.setPlayerData(tick.state, playerId, key, value, visibility)
  }

  addZone(zone: ZoneDeclaration): void {
    const tick = this.#open()
    tick.state = change.addZone(tick.state, zone)
  }

  setZoneVisibility(zoneId: string, visibility: ZoneVisibility): void {
    const tick = this.#open()
    tick.state = change.setZoneVisibility(tick.state, zoneId, visibility)
  }

  /** Brings a new card into the game, for `addCardToZone` to place. */
  addCard(card: T['card']): void {
    const tick = this.#open()
    tick.state = change.addCards(tick.state, [card])
  }

  addCardToZone(cardId: string, zoneId: string): void {
    const tick = this.#open()
    tick.state = change.addCardToZone(tick.state, cardId, zoneId)
  }

  /** Brings new cards into the game, on top of a zone. */
  addCards(cards: readonly T['card'][], zoneId: string): void {
    const tick = this.#open()
    tick.state = change.addCards(tick.state, cards, zoneId)
  }

  /** Moves a card to the top of a zone, or to its bottom, and gives that card. */
  moveCard(cardId: string, fromZoneId: string, toZoneId: string, end?: change.ZoneEnd): T['card'] {
    this.moveCards([cardId], fromZoneId, toZoneId, end)
    return this.state.cards[cardId] as T['card']
  }

  /** Moves cards to the top of a zone, or to its bottom; the last one listed lies uppermost. */
  moveCards(cardIds: readonly string[], from: string, to: string, end?: change.ZoneEnd): void {
    const tick = this.#open()
    tick.state = change.moveCards(tick.state, cardIds, from, to, end)
  }

  /** Moves up to `count` cards (by default all) off a zone's top, one at a time, and gives them. */
  moveTopCards(from: string, to: string, count = Number.POSITIVE_INFINITY): readonly T['card'][] {
    const tick = this.#open()
    const moved = Math.min(count, this.cardsIn(from).length)
    tick.state = change.moveTopCards(tick.state, moved, from, to)
    return moved > 0 ? this.cardsIn(to).slice(-moved) : []
  }

  shuffleZone(zoneId: string): void {
    const tick = this.#open()
    tick.state = change.shuffleZone(tick.state, zoneId, tick.random)
  }

  /** Shows cards to an audience, wherever they move, until they are shuffled. */
  revealCards(cardIds: readonly string[], audience: Audience): void {
    const tick = this.#open()
    tick.state = change.revealCards(tick.state, cardIds, audience)
  }

  /** Begins a new decision for one player, for several at once, or for nobody (a pause). */
  beginTurn(players: string | readonly string[], settings?: change.TurnSettings<T>): void {
    const tick = this.#open()
    tick.state = change.beginTurn(tick.state, players, settings)
  }

  /** Changes the phase within the same turn, whose clock goes on. */
  setPhase(phase: PhaseOf<T>): void {
    const tick = this.#open()
    tick.state = change.setPhase(tick.state, phase)
  }

  /** Changes who is awaited within the same turn, as when one of several has chosen. */
  setWaitingFor(playerIds: readonly string[]): void {
    const tick = this.#open()
    tick.state = change.setWaitingFor(tick.state, playerIds)
  }

  /** Awaits one player less within the same turn, and gives those who are still awaited. */
  stopWaitingFor(playerId: string): readonly string[] {
    const { id } = this.player(playerId)
    this.setWaitingFor(this.state.waitingFor.filter((other) => other !== id))
    return this.state.waitingFor
  }

  /** Ends the game, and tells everyone with `GAME_FINISHED`. */
  finish(result: GameResult): void {
    const tick = this.#open()
    tick.state = change.finish(tick.state, result)
    tick.emit('GAME_FINISHED', { ...tick.state.result }, 'public')
  }

  /** Reports what happened. Plugins and listeners hear it; clients do only if in the audience. */
  emit<Events, Type extends EventType<Events>>(
    this: Emitter<Events>,
    type: Type,
    ...rest: EventArguments<Events, Type, 'audience'>
  ): void
  emit<Events>(
    this: Emitter<Events> & IfUndeclared<Events>,
    type: string,
    payload?: EventPayload,
    audience?: Audience,
  ): void
  emit(type: string, payload: EventPayload = {}, audience: Audience = 'secret'): void {
    this.#open().emit(type, payload, audience)
  }

  /** Reports what happened to everyone. A private part adds fields for some of them. */
  announce<Events, Type extends EventType<Events>>(
    this: Emitter<Events>,
    type: Type,
    ...rest: EventArguments<Events, Type, 'privatePart'>
  ): void
  announce<Events>(
    this: Emitter<Events> & IfUndeclared<Events>,
    type: string,
    payload?: EventPayload,
    privatePart?: PrivatePart,
  ): void
  announce(type: string, payload: EventPayload = {}, privatePart?: PrivatePart): void {
    this.#open().emit(type, payload, 'public', privatePart)
  }

  /** Queues an action, to run once the current one and its events are done. */
  dispatch(
    action: ActionInput & ({ readonly type: InternalActionOf<T> } | { readonly playerId: string }),
  ): void {
    this.#open().enqueue(action)
  }

  /** Starts one of the game's `scripts`, once this action is done and any earlier script has ended. */
  run<Args extends readonly unknown[]>(
    script: (...args: Args) => Generator<unknown, unknown, never>,
    ...args: Args
  ): void {
    this.#open().startScript(script, args)
  }

  /** Drops the script that is under way, and those that wait. The turn that it interrupted goes on. */
  stopScripts(): void {
    const tick = this.#open()
    tick.state = dropScripts(tick.state)
  }

  // Not a getter, since V8 cannot inline a private one.
  #open(): Tick {
    if (this.#tick.isOpen) return this.#tick
    throw new Error('A GameContext changes a game only while set-up or a handler is running')
  }
}

import type { ActionInput } from '../action/action.ts'
import type { Board } from '../board/board.ts'
import type { Card, NewFace } from '../card/card.ts'
import { changedFace, freshCardId, replaceCard } from '../card/card-changes.ts'
import type { ZoneDeclaration, ZoneVisibility } from '../card/card-zone.ts'
import type { EventArguments, EventType, IfUndeclared } from '../event/event-types.ts'
import type { EventPayload, PrivatePart } from '../event/game-event.ts'
import { addFacts, cardsInClue, dropFacts } from '../knowledge/facts.ts'
import type { Traits } from '../knowledge/knowledge.ts'
import type { PlayerInput } from '../player/player.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { dropScripts } from '../script/script-changes.ts'
import { type Audience, withoutTeam } from '../view/audience.ts'
import { changedCount } from './counters.ts'
import { GameReader } from './game-reader.ts'
import type { GameState } from './game-state.ts'
import type { GameTypes, InternalActionOf, PhaseOf, Untyped } from './game-types.ts'
import { type Outcome, resultOf } from './results.ts'
import * as change from './state-utils.ts'
import type { Tick } from './tick.ts'

type CounterChange =
  [playerId: string, key: string, amount: number] | [name: string, amount: number]

/** The events are read from `this`, and not from `T`, so that code which is generic in `T` may tell any. */
type Emitter<Events> = object & {
  readonly '~types'?: { readonly card: unknown; readonly events?: Events } | undefined
}

/** Likewise the card, so that a context of any game can stand for one of a looser game. */
type Dealer<C> = object & { readonly '~types'?: { readonly card: C } | undefined }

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
    const tick = this.#requireOpenTick()
    tick.trail.tookChance = true
    return tick.random
  }

  /** Sets a variable. Its visibility stays as it was, unless one is given. */
  setVariable<Name extends keyof T['variables'] & string>(
    name: Name,
    value: T['variables'][Name],
    visibility?: Audience,
  ): void {
    const tick = this.#requireOpenTick()
    this.#checkTeam(visibility)
    tick.state = change.setVariable(tick.state, name, value, visibility)
  }

  /** Adds to a number: one of a player's, or without a player a variable. */
  gain<Key extends keyof T['playerData'] & string>(
    playerId: string,
    counter: Key,
    amount: number,
  ): void
  gain<Name extends keyof T['variables'] & string>(counter: Name, amount: number): void
  gain(...args: CounterChange): void {
    this.#changeCounter(1, args)
  }

  /** Takes from a number, as `gain` adds to it. It throws if there is too little, so have a rule check first. */
  pay<Key extends keyof T['playerData'] & string>(
    playerId: string,
    counter: Key,
    amount: number,
  ): void
  pay<Name extends keyof T['variables'] & string>(counter: Name, amount: number): void
  pay(...args: CounterChange): void {
    this.#changeCounter(-1, args)
  }

  /** Names some players, as the audience `team:name`. Only they know who they are, unless `seenBy` says otherwise. */
  setTeam(name: string, members: readonly string[], seenBy?: Audience): void {
    const tick = this.#requireOpenTick()
    tick.state = change.setTeam(tick.state, name, members, seenBy)
    tick.trail.mayHaveHidden = true
  }

  addPlayer(player: PlayerInput): void {
    const tick = this.#requireOpenTick()
    tick.state = change.addPlayer(tick.state, player)
  }

  /** Sets one key of a player's data. Its visibility stays as it was, unless one is given. */
  setPlayerData<Key extends keyof T['playerData'] & string>(
    playerId: string,
    key: Key,
    value: T['playerData'][Key],
    visibility?: Audience | 'owner',
  ): void {
    const tick = this.#requireOpenTick()
    this.#checkTeam(visibility)
    tick.state = change.setPlayerData(tick.state, playerId, key, value, visibility)
  }

  addZone(zone: ZoneDeclaration): void {
    const tick = this.#requireOpenTick()
    this.#checkTeam(zone.visibility)
    tick.state = change.addZone(tick.state, zone)
  }

  /** Adds spaces to a board that grows, or by default all of a board that `boards` does not list. */
  addSpaces(board: Board, spaces: readonly string[] = board.spaces): void {
    const tick = this.#requireOpenTick()
    const { visibility } = board
    for (const space of spaces) board.pointOf(space)
    tick.state = change.addZones(
      tick.state,
      spaces.map((id) => ({ id, visibility })),
    )
  }

  setZoneVisibility(zoneId: string, visibility: ZoneVisibility): void {
    const tick = this.#requireOpenTick()
    this.#checkTeam(visibility)
    tick.trail.mayHaveHidden = true
    tick.state = change.setZoneVisibility(tick.state, zoneId, visibility)
  }

  /** Brings a new card into the game, for `addCardToZone` to place. */
  addCard(card: T['card']): void {
    const tick = this.#requireOpenTick()
    tick.state = change.addCards(tick.state, [card])
  }

  addCardToZone(cardId: string, zoneId: string): void {
    const tick = this.#requireOpenTick()
    tick.state = change.addCardToZone(tick.state, cardId, zoneId)
  }

  /** Brings new cards into the game, on top of a zone. */
  addCards(cards: readonly T['card'][], zoneId: string): void {
    const tick = this.#requireOpenTick()
    tick.state = change.addCards(tick.state, cards, zoneId)
  }

  /** Makes a card or a piece on top of a zone, with an id of its own, and returns it. */
  makeCard<C extends Card>(this: Dealer<C>, face: NoInfer<NewFace<C>>, zoneId: string): C
  makeCard(face: NewFace, zoneId: string): Card {
    const tick = this.#requireOpenTick()
    const card = changedFace({ id: freshCardId(tick.state, zoneId) }, face)
    this.addCards([card], zoneId)
    return card
  }

  /** Changes some fields of a face. Only those who see the card learn of it. */
  changeCard<C extends Card>(this: Dealer<C>, cardId: string, changes: NoInfer<Traits<C>>): void
  changeCard(cardId: string, changes: Traits): void {
    const tick = this.#requireOpenTick()
    const face = changedFace(this.card(cardId), changes)
    tick.state = replaceCard(
      tick.state,
      change.getZone(tick.state, this.zoneOf(cardId)),
      cardId,
      face,
    )
  }

  /** Takes a card out of the game. Naming its zone saves looking for it. */
  removeCard(cardId: string, zoneId = this.zoneOf(cardId)): void {
    const tick = this.#requireOpenTick()
    const before = tick.state
    const zone = change.getZone(before, zoneId)
    const cards = zone.cards.filter(({ id }) => id === cardId)
    if (cards.length === 0) throw new Error(`Card '${cardId}' is not in zone '${zoneId}'`)
    tick.state = dropFacts(replaceCard(before, zone, cardId, undefined), cards)
    tick.trail.mayHaveHidden = true
    tick.trail.passages.push({ from: zoneId, to: null, cards })
  }

  /** Moves a card to the top of a zone, or to its bottom, and gives that card. */
  moveCard(cardId: string, fromZoneId: string, toZoneId: string, end?: change.ZoneEnd): T['card'] {
    this.moveCards([cardId], fromZoneId, toZoneId, end)
    return this.state.cards[cardId] as T['card']
  }

  /** Moves cards to the top of a zone, or to its bottom; the last one listed lies uppermost. */
  moveCards(cardIds: readonly string[], from: string, to: string, end?: change.ZoneEnd): void {
    const tick = this.#requireOpenTick()
    tick.state = change.moveCards(tick.state, cardIds, from, to, end)
    this.#noteMove(from, to, cardIds.length, end)
  }

  /** Moves up to `count` cards (by default all) off a zone's top, one at a time, and gives them. */
  moveTopCards(from: string, to: string, count = Number.POSITIVE_INFINITY): readonly T['card'][] {
    const tick = this.#requireOpenTick()
    const moved = Math.min(count, this.cardsIn(from).length)
    tick.state = change.moveTopCards(tick.state, moved, from, to)
    this.#noteMove(from, to, moved)
    return moved > 0 ? this.cardsIn(to).slice(-moved) : []
  }

  shuffleZone(zoneId: string): void {
    const tick = this.#requireOpenTick()
    const { cards, visibility } = change.getZone(tick.state, zoneId)
    const shown = tick.state.visibility.cards
    tick.state = dropFacts(change.shuffleZone(tick.state, zoneId, tick.random), cards)
    tick.trail.mayHaveHidden ||= visibility === 'top' || shown !== tick.state.visibility.cards
    tick.trail.isNewDeal ||= Object.values(tick.state.zones).every(
      ({ id, count }) => id === zoneId || count === 0,
    )
  }

  /** Shows cards to an audience, wherever they move, until they are shuffled. */
  revealCards(cardIds: readonly string[], audience: Audience): void {
    const tick = this.#requireOpenTick()
    tick.state = change.revealCards(tick.state, cardIds, audience)
  }

  /**
   * Gives a clue: that these cards have some traits, and that the others in their zone do not. Given
   * a zone, it tells of each card there. With `only`, it tells of just these whether they have.
   */
  tell<C extends Card>(
    this: Dealer<C>,
    cards: string | readonly string[],
    traits: NoInfer<Traits<C>>,
    audience: Audience,
    settings?: { readonly only?: boolean },
  ): void
  tell(
    cards: string | readonly string[],
    traits: Traits,
    audience: Audience,
    { only = false } = {},
  ): void {
    const tick = this.#requireOpenTick()
    tick.state = addFacts(
      tick.state,
      cardsInClue(tick.state, cards, traits, only),
      traits,
      audience,
    )
  }

  /** Begins a new decision for one player, for several at once, or for nobody (a pause). */
  beginTurn(players: string | readonly string[], settings?: change.TurnSettings<T>): void {
    const tick = this.#requireOpenTick()
    tick.state = change.beginTurn(tick.state, players, settings)
  }

  /** Changes the phase within the same turn, whose clock goes on. */
  setPhase(phase: PhaseOf<T>): void {
    const tick = this.#requireOpenTick()
    tick.state = change.setPhase(tick.state, phase)
  }

  /** Changes who is awaited within the same turn, as when one of several has chosen. */
  setWaitingFor(playerIds: readonly string[]): void {
    const tick = this.#requireOpenTick()
    tick.state = change.setWaitingFor(tick.state, playerIds)
  }

  /** Awaits one player less within the same turn, and gives those who are still awaited. */
  stopWaitingFor(playerId: string): readonly string[] {
    const { id } = this.player(playerId)
    this.setWaitingFor(this.state.waitingFor.filter((other) => other !== id))
    return this.state.waitingFor
  }

  /** Ends the game, and tells everyone with `GAME_FINISHED`. */
  finish(outcome: Outcome): void {
    const tick = this.#requireOpenTick()
    tick.state = change.finish(tick.state, resultOf(tick.state, outcome))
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
    this.#requireOpenTick().emit(type, payload, audience)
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
    this.#requireOpenTick().emit(type, payload, 'public', privatePart)
  }

  /** Queues an action, to run once the current one and its events are done. */
  dispatch(
    action: ActionInput & ({ readonly type: InternalActionOf<T> } | { readonly playerId: string }),
  ): void {
    this.#requireOpenTick().enqueue(action)
  }

  /** Starts one of the game's `scripts`, once this action is done and any earlier script has ended. */
  run<Args extends readonly unknown[]>(
    script: (...args: Args) => Generator<unknown, unknown, never>,
    ...args: Args
  ): void {
    this.#requireOpenTick().startScript(script, args)
  }

  /** Drops the script that is under way, and those that wait. The turn that it interrupted goes on. */
  stopScripts(): void {
    const tick = this.#requireOpenTick()
    tick.state = dropScripts(tick.state)
  }

  #changeCounter(sign: 1 | -1, args: CounterChange): void {
    const tick = this.#requireOpenTick()
    const { state } = tick
    if (args.length === 2) {
      const [name, amount] = args
      tick.state = change.setVariable(
        tick.state,
        name,
        changedCount(name, state.variables[name], sign, amount),
      )
      return
    }
    const [playerId, key, amount] = args
    const count = changedCount(
      `${playerId}'s ${key}`,
      change.getPlayer(state, playerId).data[key],
      sign,
      amount,
    )
    tick.state = change.setPlayerData(tick.state, playerId, key, count)
  }

  /** Keeps the trail of cards that have just moved, where anyone's knowledge may depend on it. */
  #noteMove(from: string, to: string, count: number, end?: change.ZoneEnd): void {
    const tick = this.#tick
    const { state, trail } = tick
    const target = change.getZone(state, to)
    const source = state.zones[from]?.visibility
    const wasUnseen = source === 'secret' && target.visibility !== 'top'
    // Taking a pile's top card shows the next one, which is on no passage.
    trail.mayHaveHidden ||= source === 'top' || (target.visibility !== 'public' && !wasUnseen)
    if (count === 0 || !(tick.remembers || state.knowledge)) return
    const cards = end === 'bottom' ? target.cards.slice(0, count) : target.cards.slice(-count)
    trail.passages.push({ from, to, cards })
    if (state.knowledge && target.visibility === 'public') tick.state = dropFacts(state, cards)
  }

  /** A misspelt team would otherwise hide a value from everyone, without a word. */
  #checkTeam(visibility: ZoneVisibility | undefined): void {
    const isTeam = typeof visibility === 'string' && visibility.startsWith('team:')
    if (isTeam) withoutTeam(visibility as Audience, this.#tick.state.visibility.teams)
  }

  // Not a getter, since V8 cannot inline a private one.
  #requireOpenTick(): Tick {
    if (this.#tick.isOpen) return this.#tick
    throw new Error('A GameContext changes a game only while set-up or a handler is running')
  }
}

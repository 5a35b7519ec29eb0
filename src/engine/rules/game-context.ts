import type { Board } from '../board/board.ts'
import { borderOf } from '../board/grids.ts'
import { valueKey } from '../knowledge/aliases.ts'
import { addFacts, cardsInClue, dropFacts } from '../knowledge/facts.ts'
import { passMemory } from '../knowledge/memory.ts'
import { loseOrder, loseTrack, noteHidden, noteMoved } from '../knowledge/sight.ts'
import { isCardVisible } from '../knowledge/view.ts'
import type { ActionInput } from '../state/action.ts'
import { type Audience, expandTeams } from '../state/audience.ts'
import type { Bundle } from '../state/bundle.ts'
import {
  type Card,
  type CardZone,
  handZoneId,
  type NewFace,
  type ZoneDeclaration,
  type ZoneVisibility,
} from '../state/card.ts'
import { changedFace, freshCardId, replaceCard } from '../state/card-changes.ts'
import type { EventPayload, PrivatePart } from '../state/event.ts'
import type { EventArguments, EventType, IfUndeclared } from '../state/event-types.ts'
import type { GameState, PlayerInput } from '../state/game-state.ts'
import type { GameTypes, InternalActionOf, PhaseOf, RoleOf, Untyped } from '../state/game-types.ts'
import type { Holder, KindsAt } from '../state/holder.ts'
import type { Traits } from '../state/knowledge.ts'
import { type Outcome, resultOf } from '../state/results.ts'
import { dropScripts, queueScript } from '../state/script-changes.ts'
import { ScriptError } from '../state/script-state.ts'
import * as change from '../state/state-utils.ts'
import { copyJson } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'
import { valuesOf } from '../utils/records.ts'
import { type CounterChange, changeCounter, type GoodsChange } from './counters.ts'
import { GameReader } from './game-reader.ts'
import { afterSettingGoods, moveGoods, pickGoods, revealGoods } from './goods.ts'
import { checkPublic } from './public-values.ts'
import { unknownNameProblem } from './teams-and-roles.ts'
import type { Declarations, Transaction } from './transaction.ts'

/**
 * Reads the game's events from `this`, and not from `T`, so that code which is generic in `T` may
 * emit any event.
 */
type Emitter<Events> = object & {
  readonly '~types'?: { readonly card: unknown; readonly events?: Events } | undefined
}

/**
 * Reads the card type from `this`, so that a context can be passed where a looser game's is
 * expected.
 */
type Dealer<C> = object & { readonly '~types'?: { readonly card: C } | undefined }

/** Reads all the game's types from `this`, for the same reason. */
type Typed<G> = object & { readonly '~types'?: G | undefined }

/**
 * The `ctx` that set-up, handlers and script steps receive. It has all the reading methods of
 * `GameReader`, and every way to change a game. A change throws if it is made after the handler has
 * returned.
 */
export class GameContext<T extends GameTypes = Untyped> extends GameReader<T> {
  /** Carries the game's types to `emit` and `announce`. It has no value. */
  declare readonly '~types'?: T
  readonly #tx: Transaction
  readonly #declarations: Declarations

  constructor(tx: Transaction, declarations: Declarations, source: { readonly state: GameState }) {
    super(source)
    this.#tx = tx
    this.#declarations = declarations
  }

  /**
   * The game's only source of chance. Use it in place of `Math.random`, so that the game can be
   * replayed.
   */
  get random(): RandomProvider {
    const tx = this.#open()
    tx.trail.tookChance = true
    return tx.random
  }

  override cardsIn(zoneId: string): readonly T['card'][] {
    return this.#tx.lend(super.cardsIn(zoneId))
  }

  override hand(playerId: string): readonly T['card'][] {
    return this.#tx.lend(super.hand(playerId))
  }

  /**
   * Sets a variable. Who sees it stays as it was, unless `visibility` is given. But a declared secret
   * that play made public is secret again once it is set anew.
   */
  setVariable<Name extends keyof T['variables'] & string>(
    name: Name,
    value: T['variables'][Name],
    visibility?: Audience,
  ): void {
    const tx = this.#open()
    this.#checkAudience(visibility)
    this.#noteValue(value)
    const audience = this.#audienceFor(undefined, name, visibility)
    const set = change.setVariable(
      tx.state,
      name,
      value,
      audience === 'owner' ? 'secret' : audience,
    )
    const isGoods = this.#declarations.declaresGoods('variables', name)
    tx.state = isGoods ? afterSettingGoods(tx.state, set, name) : set
  }

  /** Adds `amount` to a number in a player's data. It throws if `amount` is negative. */
  gain<Key extends keyof T['playerData'] & string>(
    playerId: string,
    counter: Key,
    amount: number,
  ): void
  /** The same for a variable that is a number. */
  gain<Name extends keyof T['variables'] & string>(counter: Name, amount: number): void
  /** The same for a bundle of goods, whose kinds everyone sees unless an audience is given. */
  gain<G extends GameTypes>(this: Typed<G>, ...args: GoodsChange<NoInfer<G>>): void
  gain(...args: CounterChange): void {
    this.#changeCounter(1, args)
  }

  /** Subtracts from a number in a player's data. It throws below zero, so check in `validate` first. */
  pay<Key extends keyof T['playerData'] & string>(
    playerId: string,
    counter: Key,
    amount: number,
  ): void
  /** The same for a variable that is a number. */
  pay<Name extends keyof T['variables'] & string>(counter: Name, amount: number): void
  /** The same for a bundle of goods, whose kinds everyone sees unless an audience is given. */
  pay<G extends GameTypes>(this: Typed<G>, ...args: GoodsChange<NoInfer<G>>): void
  pay(...args: CounterChange): void {
    this.#changeCounter(-1, args)
  }

  /**
   * Moves a bundle between two holders of goods, and throws if `from` has less. Its kinds are seen by
   * `audience`, by default everyone, and by whoever sees either holder's.
   */
  moveGoods<G extends GameTypes, const From extends Holder<G>>(
    this: Typed<G>,
    bundle: Bundle<KindsAt<G, From>>,
    from: From,
    to: Holder<G>,
    audience?: Audience,
  ): void
  moveGoods(bundle: Bundle, from: Holder, to: Holder, audience: Audience = 'public'): void {
    const tx = this.#open()
    tx.state = moveGoods(tx.state, { bundle, from, to, audience }, this.#declarations.remembers)
  }

  /** Moves up to `count` goods at random, and returns them. Only the two holders see their kinds. */
  moveRandomGoods<G extends GameTypes, const From extends Holder<G>>(
    this: Typed<G>,
    count: number,
    from: From,
    to: Holder<G>,
  ): Bundle<KindsAt<G, From>>
  moveRandomGoods(count: number, from: Holder, to: Holder): Bundle {
    const tx = this.#open()
    const bundle = pickGoods(tx.state, count, [from, to], this.random)
    tx.state = moveGoods(
      tx.state,
      { bundle, from, to, audience: 'secret' },
      this.#declarations.remembers,
    )
    return bundle
  }

  /** Shows an audience that a holder has at least a bundle or, given a list of kinds, how many of each. */
  revealGoods<G extends GameTypes, const At extends Holder<G>>(
    this: Typed<G>,
    holder: At,
    shown: Bundle<KindsAt<G, At>> | readonly KindsAt<G, At>[],
    audience: Audience,
  ): void
  revealGoods(holder: Holder, shown: Bundle | readonly string[], audience: Audience): void {
    const tx = this.#open()
    tx.state = revealGoods(tx.state, holder, shown, audience)
  }

  /**
   * Makes or replaces a team, which an audience can then list as `team:<name>`. Only its
   * members know who is in it, unless `seenBy` says otherwise or it is one of the game's `teams`.
   */
  setTeam(name: string, members: readonly string[], seenBy?: Audience): void {
    const tx = this.#open()
    const { state, trail } = tx
    const isDeclared = this.#declarations.lineUp.teams?.includes(name)
    tx.state = change.setTeam(state, name, members, seenBy ?? (isDeclared ? 'public' : members))
    for (const zone of valuesOf(state.zones))
      if (typeof zone.visibility === 'object' && zone.visibility.includes(`team:${name}`))
        noteHidden(state, zone, zone.cards, trail)
    tx.trail.mayHaveHidden = true
  }

  /** Gives a player one of the game's `roles`, or with `undefined` none. Its limits bind only the start. */
  setRole(playerId: string, role: RoleOf<T> | undefined): void {
    const tx = this.#open()
    const problem =
      role !== undefined && unknownNameProblem('role', role, this.#declarations.lineUp)
    if (problem) throw new RangeError(problem)
    tx.state = change.setRole(tx.state, playerId, role)
  }

  /**
   * Seats a player after the others. The engine does this for the players that a game starts with.
   */
  addPlayer(player: PlayerInput): void {
    const tx = this.#open()
    tx.state = change.addPlayer(tx.state, player)
  }

  /** Sets one key of a player's data. Who sees it is decided as for `setVariable`. */
  setPlayerData<Key extends keyof T['playerData'] & string>(
    playerId: string,
    key: Key,
    value: T['playerData'][Key],
    visibility?: Audience | 'owner',
  ): void {
    const tx = this.#open()
    this.#checkAudience(visibility)
    this.#noteValue(value)
    const audience = this.#audienceFor(playerId, key, visibility)
    const set = change.setPlayerData(tx.state, playerId, key, value, audience)
    const isGoods = this.#declarations.declaresGoods('playerData', key)
    tx.state = isGoods ? afterSettingGoods(tx.state, set, [playerId, key]) : set
  }

  /** Adds an empty zone, which is secret unless it says otherwise. It throws if the id is taken. */
  addZone(zone: ZoneDeclaration): void {
    const tx = this.#open()
    this.#checkAudience(zone.visibility)
    tx.state = change.addZone(tx.state, zone)
  }

  /** Takes a zone out of the game, with any cards that are still in it. Its id is free again. */
  removeZone(zoneId: string): void {
    const tx = this.#open()
    for (const { id } of super.cardsIn(zoneId)) this.removeCard(id, zoneId)
    tx.state = change.removeZone(tx.state, zoneId)
    tx.trail.mayHaveHidden = true
  }

  /**
   * Adds an empty zone for each of these spaces of a board, by default all. Use it to grow a board
   * with no edge. The spaces of the game's `boards` are added before set-up. A cell brings those of
   * its corners and edges that are not there yet.
   */
  addSpaces(board: Board, spaces: readonly string[] = board.spaces): void {
    const tx = this.#open()
    const { visibility } = board
    for (const space of spaces) board.pointOf(space)
    const border = new Set(spaces.flatMap((space) => borderOf(board, space)))
    const brought = [...border].filter((id) => !this.hasZone(id) && !spaces.includes(id))
    tx.state = change.addZones(
      tx.state,
      [...spaces, ...brought].map((id) => ({ id, visibility })),
    )
  }

  /** Changes who sees a zone's cards. An `owner` zone that play opens closes again once it is empty. */
  setZoneVisibility(zoneId: string, visibility: ZoneVisibility): void {
    const tx = this.#open()
    this.#checkAudience(visibility)
    const zone = change.getZone(tx.state, zoneId)
    if (visibility !== 'public') noteHidden(tx.state, zone, zone.cards, tx.trail)
    tx.trail.mayHaveHidden = true
    tx.state = change.setZoneVisibility(tx.state, zoneId, visibility)
  }

  /** Brings a new card into the game, in no zone yet. Follow it with `addCardToZone`. */
  addCard(card: T['card']): void {
    const tx = this.#open()
    tx.state = change.addCards(tx.state, [card])
  }

  /** Puts a card that `addCard` brought into the game on top of a zone. */
  addCardToZone(cardId: string, zoneId: string): void {
    const tx = this.#open()
    tx.state = change.addCardToZone(tx.state, cardId, zoneId)
    this.#noteAdded([this.card(cardId)], zoneId)
  }

  /** Brings new cards into the game, on top of a zone. It throws if one's id is taken. */
  addCards(cards: readonly T['card'][], zoneId: string): void {
    const tx = this.#open()
    tx.state = change.addCards(tx.state, cards, zoneId)
    this.#noteAdded(cards, zoneId)
  }

  /**
   * Makes a card or a piece on top of a zone, with an id of its own, and returns it.
   *
   * `data` is `null` by default. The id is the zone's and the lowest free number, such as `c3#1`,
   * until the card goes out of sight and gets an alias. To choose ids, use `addCards`.
   */
  makeCard<C extends Card>(this: Dealer<C>, face: NoInfer<NewFace<C>>, zoneId: string): C
  makeCard(face: NewFace, zoneId: string): Card {
    const tx = this.#open()
    const card = changedFace({ id: freshCardId(tx.state, zoneId) }, face)
    this.addCards([card], zoneId)
    return card
  }

  /**
   * Changes some fields of a card, but never its id. Only those who see the card learn of it.
   *
   * `data` is replaced as a whole, and `undefined` removes a field. What others remember or were
   * told describes the card as it was: tell the same traits again to correct a clue.
   */
  changeCard<C extends Card>(this: Dealer<C>, cardId: string, changes: NoInfer<Traits<C>>): void
  changeCard(cardId: string, changes: Traits): void {
    const tx = this.#open()
    const face = changedFace(this.card(cardId), changes)
    // An alias names its card's family, and would tell what a hidden card had been.
    if (tx.state.aliases?.[cardId] && !isCardVisible(tx.state, cardId, null))
      tx.trail.hidden.push({ card: face, wasOpen: false })
    tx.state = replaceCard(tx.state, change.getZone(tx.state, this.zoneOf(cardId)), cardId, face)
  }

  /**
   * Takes a card out of the game. Pass the zone that it is in, if you know it, to save a search.
   */
  removeCard(cardId: string, zoneId = this.zoneOf(cardId)): void {
    const tx = this.#open()
    const { state, trail } = tx
    const zone = change.getZone(state, zoneId)
    const cards = zone.cards.filter(({ id }) => id === cardId)
    if (cards.length === 0) throw new Error(`Card '${cardId}' is not in zone '${zoneId}'`)
    const blind = loseTrack(state, zone, undefined, [cardId], trail)
    noteHidden(state, zone, cards, trail)
    tx.state = dropFacts(replaceCard(blind, zone, cardId, undefined), cards)
    trail.mayHaveHidden = true
    trail.passages.push({ from: zoneId, to: null, cards })
  }

  /**
   * Moves a card to the top of a zone or, with `'bottom'`, under its cards, and returns the card.
   * It throws if the card is not in `fromZoneId`.
   */
  moveCard(cardId: string, fromZoneId: string, toZoneId: string, end?: change.ZoneEnd): T['card'] {
    this.moveCards([cardId], fromZoneId, toZoneId, end)
    return this.state.cards[cardId] as T['card']
  }

  /**
   * Moves cards to the top of a zone or, with `'bottom'`, under its cards. The last one listed lies
   * uppermost. It throws if one is not in `from`.
   */
  moveCards(cardIds: readonly string[], from: string, to: string, end?: change.ZoneEnd): void {
    const tx = this.#open()
    const before = tx.state
    const [source, target] = [change.getZone(before, from), change.getZone(before, to)]
    const blind = loseTrack(before, source, target, cardIds, tx.trail)
    tx.state = change.moveCards(blind, cardIds, from, to, end)
    this.#noteMove(before, source, to, cardIds.length, end)
  }

  /**
   * Moves up to `count` cards, by default all, from the top of one zone to the top of another, and
   * returns them. They move one at a time, so their order is reversed.
   */
  moveTopCards(from: string, to: string, count = Number.POSITIVE_INFINITY): readonly T['card'][] {
    const tx = this.#open()
    const before = tx.state
    const source = change.getZone(before, from)
    const moved = Math.max(0, Math.min(count, source.count))
    tx.state = change.moveTopCards(before, moved, from, to)
    this.#noteMove(before, source, to, moved)
    return moved > 0 ? super.cardsIn(to).slice(-moved) : []
  }

  /** Shuffles a zone. Its cards are no longer revealed, and clues about them are forgotten. */
  shuffleZone(zoneId: string): void {
    const tx = this.#open()
    const { state, trail } = tx
    const zone = change.getZone(state, zoneId)
    if (zone.visibility === 'top') noteHidden(state, zone, zone.cards, trail)
    else if (zone.visibility !== 'public')
      noteHidden(
        state,
        zone,
        zone.cards.filter(({ id }) => id in state.visibility.cards),
        trail,
      )
    tx.state = dropFacts(change.shuffleZone(state, zoneId, tx.random), zone.cards)
    trail.mayHaveHidden ||= zone.visibility === 'top' || state.visibility !== tx.state.visibility
    const holdsAll = valuesOf(state.zones).every(({ id, count }) => id === zoneId || count === 0)
    if (holdsAll && zone.visibility === 'secret') trail.noteNewDeal(state.cards)
  }

  /**
   * Sorts a zone as `Array.sort` would, so that the least card lies at the bottom. Whoever does not
   * see all its cards learns nothing: they forget their clues, and only remember those they were shown.
   */
  sortZone<C extends Card>(
    this: Dealer<C>,
    zoneId: string,
    compare: (a: NoInfer<C>, b: NoInfer<C>) => number,
  ): void
  sortZone(zoneId: string, compare: (a: Card, b: Card) => number): void {
    const tx = this.#open()
    const { state, trail } = tx
    const zone = change.getZone(state, zoneId)
    if (zone.visibility === 'top') {
      noteHidden(state, zone, zone.cards, trail)
      trail.mayHaveHidden = true
    }
    // Read as rules would read them, so that undo notices a look at hidden cards.
    const sorted = [...super.cardsIn(zoneId)].sort(compare)
    tx.state = change.reorderZone(loseOrder(state, zone, trail), zoneId, sorted)
  }

  /**
   * Passes every hand, whole and in its order, `steps` seats on: to the next player by default, and
   * with -1 to the one before. The eliminated are left out, unless you list the players yourself.
   * Everyone sees where each hand goes, so memory and clues go with it.
   */
  passHands(
    steps = 1,
    playerIds: readonly string[] = this.playerIds.filter((id) => !this.isEliminated(id)),
  ): void {
    const tx = this.#open()
    const { state, trail } = tx
    if (!Number.isInteger(steps))
      throw new RangeError(`passHands needs a whole number of seats, not ${steps}`)
    if (new Set(playerIds).size < playerIds.length)
      throw new Error('passHands was given a player twice')
    const hands = playerIds.map((id) => change.getZone(state, handZoneId(id)))
    const targets = new Map(
      hands.map(({ id }, seat) => [id, hands.at((seat + steps) % hands.length)?.id ?? id]),
    )
    if ([...targets].every(([from, to]) => from === to)) return
    tx.state = passMemory(change.passZones(state, targets), targets)
    trail.notePass(targets)
    for (const [from, to] of targets) {
      const target = change.getZone(tx.state, to)
      noteMoved(state, change.getZone(state, from), target, target.cards, trail)
      if (target.visibility === 'public') tx.state = dropFacts(tx.state, target.cards)
    }
  }

  /**
   * Shows cards to an audience, for as long as it could follow them. Once they are shuffled, or a card
   * is picked from among them unseen, it only remembers them.
   */
  revealCards(cardIds: readonly string[], audience: Audience): void {
    const tx = this.#open()
    tx.state = change.revealCards(tx.state, cardIds, audience)
    tx.trail.reveals.push({ cardIds, audience })
    tx.trail.mayHaveHidden = true
  }

  /**
   * Gives an audience a clue about hidden cards, such as `{ suit: 'red' }`, which their views then
   * keep. With a zone's id, they learn of each card there whether it has the traits. With card ids,
   * they learn that those cards have them and the rest of their zone does not, and it throws if
   * that is untrue. With `only`, they learn of just the listed cards whether they have them.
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
    const tx = this.#open()
    tx.state = addFacts(tx.state, cardsInClue(tx.state, cards, traits, only), traits, audience)
  }

  /**
   * Begins a new turn, with a new clock, and waits for one player, for several at once, or with
   * `[]` for nobody (a pause). It throws while a script's question is open.
   */
  beginTurn(players: string | readonly string[], settings?: change.TurnSettings<T>): void {
    const tx = this.#open()
    tx.state = change.beginTurn(tx.state, players, settings)
  }

  /** Changes the phase within the same turn, whose clock goes on. */
  setPhase(phase: PhaseOf<T>): void {
    const tx = this.#open()
    tx.state = change.setPhase(tx.state, phase)
  }

  /** Changes which players the game waits for, within the same turn and on the same clock. */
  setWaitingFor(playerIds: readonly string[]): void {
    const tx = this.#open()
    tx.state = change.setWaitingFor(tx.state, playerIds)
  }

  /**
   * Like `setWaitingFor`, where a move by any one of them will do, so that one who is away holds
   * nobody up. It lasts until the next `beginTurn` or `setWaitingFor`.
   */
  waitForAny(playerIds: readonly string[]): void {
    const tx = this.#open()
    if (tx.state.script?.question) throw new Error('waitForAny cannot change an open question')
    tx.state = change.setWaitingFor(tx.state, playerIds, true)
  }

  /** Stops waiting for one player within the same turn, and returns those who are still awaited. */
  stopWaitingFor(playerId: string): readonly string[] {
    const { id } = this.player(playerId)
    const tx = this.#open()
    const others = tx.state.waitingFor.filter((other) => other !== id)
    tx.state = change.setWaitingFor(tx.state, others, tx.state.anyOne)
    return this.state.waitingFor
  }

  /**
   * Puts a player out, and announces `PLAYER_ELIMINATED`. Turns and questions skip them, and they
   * cannot win. Once the move is done, a game with one player or one side left ends by itself.
   */
  eliminate(playerId: string): void {
    const tx = this.#open()
    if (this.isEliminated(playerId)) return
    tx.state = change.eliminate(tx.state, playerId)
    tx.emit('PLAYER_ELIMINATED', { playerId }, 'public')
  }

  /**
   * Ends the game with winners, a winning team, a ranking or a shared score, and announces
   * `GAME_FINISHED`. If all the winners are out, the next best wins. No turn can begin afterwards.
   */
  finish(outcome: Outcome): void {
    const tx = this.#open()
    tx.state = change.finish(tx.state, resultOf(tx.state, outcome))
    tx.emit('GAME_FINISHED', { ...tx.state.result }, 'public')
  }

  /**
   * Emits an event. Plugins and the engine's listeners always receive it, and clients only if they
   * are in its audience, which is nobody by default.
   */
  emit<Events, Type extends EventType<Events>>(
    this: Emitter<Events>,
    type: Type,
    ...rest: EventArguments<Events, Type, 'audience'>
  ): void
  /** Emits an event of any type, in a game that declares no `emits`. */
  emit<Events>(
    this: Emitter<Events> & IfUndeclared<Events>,
    type: string,
    payload?: EventPayload,
    audience?: Audience,
  ): void
  emit(type: string, payload: EventPayload = {}, audience: Audience = 'secret'): void {
    this.#open().emit(type, payload, audience)
  }

  /**
   * Emits an event to everyone, spectators included. A private part, as the third argument, adds
   * fields that only its own audience receives.
   */
  announce<Events, Type extends EventType<Events>>(
    this: Emitter<Events>,
    type: Type,
    ...rest: EventArguments<Events, Type, 'privatePart'>
  ): void
  /** Announces an event of any type, in a game that declares no `emits`. */
  announce<Events>(
    this: Emitter<Events> & IfUndeclared<Events>,
    type: string,
    payload?: EventPayload,
    privatePart?: PrivatePart,
  ): void
  announce(type: string, payload: EventPayload = {}, privatePart?: PrivatePart): void {
    this.#open().emit(type, payload, 'public', privatePart)
  }

  /**
   * Queues an internal action or a player's, to run once the current action and its event handlers
   * are done. If the rules deny it, the whole move throws and changes nothing.
   */
  dispatch(
    action: ActionInput & ({ readonly type: InternalActionOf<T> } | { readonly playerId: string }),
  ): void {
    this.#open().queue.push(action)
  }

  /** Starts one of the game's `scripts`, once this action is done and any earlier script has ended. */
  run<Args extends readonly unknown[]>(
    script: (...args: Args) => Generator<unknown, unknown, never>,
    ...args: Args
  ): void {
    const tx = this.#open()
    const name = this.#declarations.nameOfScript(script)
    if (name === undefined)
      throw new ScriptError(script.name, "is not among the game's scripts: list it there")
    if (tx.state.status === 'finished')
      throw new Error('The game is finished: return after finish()')
    const given = args.slice(0, args.findLastIndex((each) => each !== undefined) + 1)
    if (!tx.isImagined) checkPublic(tx.state, name, 'an argument', given)
    tx.state = queueScript(tx.state, { name, args: copyJson(given) })
  }

  /**
   * Stops the script that is under way, and drops those that are queued. If a question is open, the
   * turn that it interrupted goes on.
   */
  stopScripts(): void {
    const tx = this.#open()
    tx.state = dropScripts(tx.state)
  }

  #changeCounter(sign: 1 | -1, args: CounterChange): void {
    const tx = this.#open()
    tx.state = changeCounter(tx.state, sign, args, this.#declarations.remembers)
  }

  /** Records which cards have just moved, so that what each seat knows of them can be updated. */
  #noteMove(
    before: GameState,
    source: CardZone,
    to: string,
    count: number,
    end?: change.ZoneEnd,
  ): void {
    if (count === 0) return
    const tx = this.#tx
    const { state, trail } = tx
    const target = change.getZone(state, to)
    const wasUnseen = source.visibility === 'secret' && target.visibility !== 'top'
    const mayHide = target.visibility !== 'public' && !wasUnseen
    // Taking a pile's top card shows the next one, which no passage records.
    trail.mayHaveHidden ||= source.visibility === 'top' || source.isOpened === true || mayHide
    if (!(this.#declarations.remembers || state.knowledge || mayHide)) return
    const cards = end === 'bottom' ? target.cards.slice(0, count) : target.cards.slice(-count)
    noteMoved(before, source, target, cards, trail)
    if (this.#declarations.remembers) trail.passages.push({ from: source.id, to, cards })
    if (state.knowledge && target.visibility === 'public') tx.state = dropFacts(state, cards)
  }

  /** The id of a card that play brings in out of sight would later tell where it came in. */
  #noteAdded(cards: readonly Card[], zoneId: string): void {
    const { state, trail } = this.#tx
    if (state.status === 'waiting' || change.getZone(state, zoneId).visibility === 'public') return
    for (const card of cards) trail.hidden.push({ card, wasOpen: false })
  }

  /** A bid that was shown at the end of one round must not leave the next round's in the open. */
  #audienceFor(
    playerId: string | undefined,
    name: string,
    given: Audience | 'owner' | undefined,
  ): Audience | 'owner' | undefined {
    const tx = this.#tx
    const { visibility, status } = tx.state
    if (given !== 'public' && !visibility.shown) return given
    const declared = this.#declarations.declaredAudience(
      playerId === undefined ? 'variables' : 'playerData',
      name,
    )
    const key = valueKey(playerId, name)
    const wasShown = visibility.shown?.includes(key) ?? false
    const isShown =
      given === 'public' && status === 'playing' && (declared ?? 'public') !== 'public'
    if (isShown !== wasShown) tx.state = change.setShown(tx.state, key, isShown)
    return given ?? (wasShown ? declared : undefined)
  }

  #noteValue(value: unknown): void {
    const { state, trail } = this.#tx
    trail.mayNameCards ||=
      state.valueAliases !== undefined ||
      (typeof value === 'string'
        ? value in state.cards
        : typeof value === 'object' && value !== null)
  }

  /** A misspelt team would otherwise hide a value from everyone, without a word. */
  #checkAudience(visibility: ZoneVisibility | undefined): void {
    if (!visibility || visibility === 'owner' || visibility === 'top') return
    expandTeams(visibility, this.#tx.state)
  }

  // Not a getter, since V8 cannot inline a private one.
  #open(): Transaction {
    if (this.#tx.isOpen) return this.#tx
    throw new Error('A GameContext changes a game only while set-up or a handler is running')
  }
}

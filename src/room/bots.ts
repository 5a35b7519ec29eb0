import { botOfLevel, thinkInSlices } from '../ai/levels.ts'
import type { ActionInput, BotLevel, Move } from '../engine/index.ts'
import { botFor, botInput, botRandom } from '../engine/rules/bot.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { Hint } from '../protocol/http.ts'
import { isOverdue, nextTimeout } from './clock.ts'
import type { Match } from './match.ts'
import type { RoomState } from './ports.ts'
import { isPlayedByBot, isRunning, isSomeoneReady } from './presence.ts'

/** A person's head start on a question, as a multiple of the bots' delay. */
const HEAD_START_DELAYS = 7

/**
 * In production the clock stands still while a bot thinks, so its time is counted in slices, each
 * taken to be this long.
 */
const SLICE_MS = 10
/** With no clock too, a search ends well within the 30 s of CPU that an event may have. */
const LONGEST_SEARCH_MS = 20_000

/** What a bot wants played: the first of `moves` that works. */
export interface BotChoice {
  readonly playerId: string
  /** The choice is void once a move after this one has been made. */
  readonly seq: number
  readonly moves: Iterable<ActionInput>
  /** The game cannot go on unless one of them works. */
  readonly isRequired: boolean
}

/**
 * A move being worked out for the position after `seq`. It is not stored: a wake starts it again.
 */
interface PendingMove {
  readonly seq: number
  readonly turnSeq: number
  readonly move: Promise<Move | undefined>
}

/** A game's bots and stand-ins. Each chooses from its seat's view alone. */
export class Bots {
  readonly #room: RoomState
  readonly #match: Match
  readonly #pendingMoves = new Map<string, PendingMove>()
  readonly #searches = new Set<Promise<unknown>>()
  /** The bots that are not awaited, and have yet to be offered their optional moves after `seq`. */
  #offTurnBots = { seq: -1, playerIds: [] as string[] }

  constructor(room: RoomState, match: Match) {
    this.#room = room
    this.#match = match
  }

  /** When a bot should next move. The delay is the same whatever its cards are. */
  dueAt(): number | undefined {
    if (!isRunning(this.#room)) return undefined
    const isAwaited = this.#awaitedBot() !== undefined
    if (!isAwaited && this.#botsWithOptionalMoves().length === 0) return undefined
    const { turn, movedAt, pacedAt = movedAt } = this.#match.position
    const delay = this.#room.record.botDelayMs
    // Where several choose at once nobody watches the single moves, so the bots wait only once.
    if (turn.shared) return turn.at + Math.max(delay, this.#headStart())
    // Others' optional moves hold an awaited bot back by one more delay at most.
    return (isAwaited ? Math.min(movedAt, pacedAt + delay) : movedAt) + delay
  }

  /**
   * Starts a strong bot's search during its delay, so that its timing reveals nothing of its cards.
   */
  thinkAhead(): void {
    if (this.#room.record.botLevel !== 'strong' || !isRunning(this.#room)) return
    const playerId = this.#awaitedBot()
    // Deferred, so that the event that led here is answered first.
    if (playerId !== undefined) this.#pendingMoveOf(playerId, 'strong', true)
  }

  /** The next bot's move, if any. Off-turn bots choose first, before the turn can pass. */
  async choose(): Promise<BotChoice | undefined> {
    const { turn } = this.#match.position
    const offTurnBots = this.#botsWithOptionalMoves()
    for (let playerId = offTurnBots.shift(); playerId; playerId = offTurnBots.shift()) {
      const move = await this.#decide(playerId)
      if (move) return this.#choice(playerId, [move], false)
      if (this.#match.position.turn !== turn) return undefined
    }
    const playerId = this.#awaitedBot()
    if (playerId === undefined) return undefined
    const { seq } = this.#pendingMoveOf(playerId, this.#room.record.botLevel)
    const move = await this.#decide(playerId)
    // A bot whose position changed as it thought, or whose time ran out, has not failed.
    const isRequired =
      seq === this.#match.position.seq &&
      playerId === this.#awaitedBot() &&
      (move !== undefined || !isOverdue(this.#room))
    if (isRequired) return this.#choice(playerId, this.#withFallbacks(playerId, move), true)
    return move && this.#choice(playerId, [move], false)
  }

  /** The strong bot's move for a person. */
  async hint(playerId: string): Promise<Hint> {
    if (this.#pendingMoves.get(playerId)?.seq !== this.#match.position.seq) this.forget(playerId)
    const { seq, move } = this.#pendingMoveOf(playerId, 'strong')
    const action = await move
    return { seq, action: action ? { type: action.type, payload: action.payload ?? {} } : null }
  }

  /** Settles once the searches that are now under way have ended, if there are any. */
  searchesEnded(): Promise<unknown> | undefined {
    return this.#searches.size > 0 ? Promise.all(this.#searches) : undefined
  }

  /** Drops the pending move of a seat that has moved. */
  forget(playerId: string): void {
    this.#pendingMoves.delete(playerId)
  }

  /** A seat's move, unless its turn passed or its player came back in the meantime. */
  async #decide(playerId: string): Promise<ActionInput | undefined> {
    const { turnSeq, move: thinking } = this.#pendingMoveOf(playerId, this.#room.record.botLevel)
    const move = await thinking
    this.forget(playerId)
    const isStillDue =
      this.#match.position.turn.seq === turnSeq && this.#botIds().includes(playerId)
    return move && isStillDue ? { type: move.type, payload: move.payload, playerId } : undefined
  }

  #choice(playerId: string, moves: BotChoice['moves'], isRequired: boolean): BotChoice {
    return { playerId, seq: this.#match.position.seq, moves, isRequired }
  }

  *#withFallbacks(playerId: string, move: ActionInput | undefined): Generator<ActionInput> {
    if (move) yield move
    const { seq } = this.#match.position
    this.#room.host.log({ level: 'error', event: 'bot.failed', playerId, seq })
    yield* this.#match.awaitedMoves(playerId)
  }

  /** Returns the seat's pending move for this turn, and starts one if there is none. */
  #pendingMoveOf(playerId: string, level: BotLevel, isDeferred = false): PendingMove {
    const { seq, turn } = this.#match.position
    const started = this.#pendingMoves.get(playerId)
    if (started?.turnSeq === turn.seq) return started
    const pending = { seq, turnSeq: turn.seq, move: this.#think(playerId, level, isDeferred) }
    this.#pendingMoves.set(playerId, pending)
    const forget = () => this.#searches.delete(search)
    const search: Promise<unknown> = pending.move.then(forget, forget)
    this.#searches.add(search)
    return pending
  }

  async #think(playerId: string, level: BotLevel, isDeferred: boolean): Promise<Move | undefined> {
    const room = this.#room
    const match = this.#match
    const { state, position, recent: moves } = match
    const legal = match.legalActions(playerId)
    if (!room.host.game || legal.length === 0) return undefined
    const random = botRandom(room.record.secret, playerId, position.seq)
    const input = botInput(playerId, { state, moves, legal, random })
    const isWanted = () =>
      match.position.turn === position.turn &&
      room.status === 'playing' &&
      !room.isClosed &&
      !isOverdue(room)
    const msLeft = (nextTimeout(room)?.at ?? Number.POSITIVE_INFINITY) - room.host.now()
    let slicesLeft = Math.max(1, Math.floor(Math.min(msLeft, LONGEST_SEARCH_MS) / SLICE_MS))
    const mayGoOn = () => isWanted() && slicesLeft-- > 0
    try {
      if (isDeferred) await new Promise<void>((resolve) => setTimeout(resolve, 0))
      // A hint's timing can reveal only the asker's own cards, so it need not be hidden.
      const hidesPace = room.host.hidesBotPace && this.#botIds().includes(playerId)
      const { game } = room.host
      const move = await thinkInSlices(botOfLevel(game, level), input, mayGoOn, { hidesPace })
      if (slicesLeft >= 0) return move
      room.host.log({ level: 'info', event: 'bot.outOfTime', playerId, seq: position.seq })
      return botFor(game, 'basic')(input)
    } catch (error) {
      match.report(error)
      return undefined
    }
  }

  #botIds(): string[] {
    const seats = this.#room.record.seats.filter((seat) => isPlayedByBot(this.#room, seat))
    return seats.map(({ playerId }) => playerId)
  }

  /** Where the first answer settles a question, how long bots leave a person to read it and answer. */
  #headStart(): number {
    const { script, waitingFor, clock } = this.#match.state
    if (script?.question?.until !== 'first') return 0
    const { seats, botDelayMs } = this.#room.record
    const isPersonAsked = seats.some(
      (seat) => waitingFor.includes(seat.playerId) && !isPlayedByBot(this.#room, seat),
    )
    const halfTheTime = 500 * (clock?.seconds ?? Number.POSITIVE_INFINITY)
    return isPersonAsked ? Math.min(HEAD_START_DELAYS * botDelayMs, halfTheTime) : 0
  }

  #awaitedBot(): string | undefined {
    if (isSomeoneReady(this.#room)) return undefined
    return this.#botIds().find((playerId) => this.#match.state.waitingFor.includes(playerId))
  }

  #botsWithOptionalMoves(): string[] {
    const { position, state } = this.#match
    if (this.#offTurnBots.seq !== position.seq) {
      const playerIds = this.#botIds().filter(
        (id) => !state.waitingFor.includes(id) && this.#match.legalActions(id).length > 0,
      )
      this.#offTurnBots = { seq: position.seq, playerIds }
    }
    return this.#offTurnBots.playerIds
  }
}

/** Throws unless every other seat is a bot. */
export function checkHintAllowed({ record, host }: RoomState, playerId: string): void {
  const others = record.seats.filter((seat) => !seat.bot && seat.playerId !== playerId)
  if (others.length > 0 || record.capacity > record.seats.length || host.game?.bots === false) {
    throw new ApiError('FORBIDDEN', 'hints are only for games against bots')
  }
}

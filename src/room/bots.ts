import { botOfLevel, thinkAside } from '../ai/levels.ts'
import { botInput, botRandom } from '../engine/bot/bot-input.ts'
import type { ActionInput, Difficulty, Move } from '../engine/index.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { Hint } from '../protocol/http.ts'
import { isOverdue } from './clock.ts'
import type { Match } from './match.ts'
import type { RoomState } from './ports.ts'
import { isPlayedByBot, isRunning } from './presence.ts'

/** What a bot wants played: the first of `moves` that works. */
export interface BotChoice {
  readonly playerId: string
  /** The choice holds only until the next move. */
  readonly seq: number
  readonly moves: Iterable<ActionInput>
  /** The game cannot go on unless one of them works. */
  readonly isNeeded: boolean
}

/** A move in the making, for the position after `seq`. Losing one only means thinking again. */
interface Thought {
  readonly seq: number
  readonly turnSeq: number
  readonly move: Promise<Move | undefined>
}

/** A game's bots and stand-ins. Each chooses from its seat's view alone. */
export class Bots {
  readonly #room: RoomState
  readonly #match: Match
  readonly #thoughts = new Map<string, Thought>()
  /** The bots that are not awaited, and have yet to be offered their optional moves after `seq`. */
  #onlookers = { seq: -1, playerIds: [] as string[] }

  constructor(room: RoomState, match: Match) {
    this.#room = room
    this.#match = match
  }

  /** When a bot should next move. The delay is the same whatever its cards are. */
  dueAt(): number | undefined {
    if (!isRunning(this.#room)) return undefined
    const isAwaited = this.#awaited() !== undefined
    if (!isAwaited && this.#waitingOnlookers().length === 0) return undefined
    const { turn, movedAt, pacedAt = movedAt } = this.#match.position
    const delay = this.#room.record.botDelayMs
    // Where several choose at once nobody watches the single moves, so the bots wait only once.
    if (turn.shared) return turn.at + delay
    // Others' optional moves hold an awaited bot back by one more delay at most.
    return (isAwaited ? Math.min(movedAt, pacedAt + delay) : movedAt) + delay
  }

  /** Lets a strong bot search during its delay. Searching after it would show how much it had to weigh. */
  thinkAhead(): void {
    if (this.#room.record.botLevel !== 'strong' || !isRunning(this.#room)) return
    const playerId = this.#awaited()
    // Deferred, so that whatever led here is answered first.
    if (playerId !== undefined) this.#thoughtOf(playerId, 'strong', true)
  }

  /** The next bot's move, if one is wanted. Those who are not awaited go first, or their chance would be gone. */
  async choose(): Promise<BotChoice | undefined> {
    const { turn } = this.#match.position
    const onlookers = this.#waitingOnlookers()
    for (let playerId = onlookers.shift(); playerId; playerId = onlookers.shift()) {
      const move = await this.#decide(playerId)
      if (move) return this.#choice(playerId, [move], false)
      if (this.#match.position.turn !== turn) return undefined
    }
    const playerId = this.#awaited()
    if (playerId === undefined) return undefined
    const { seq } = this.#thoughtOf(playerId, this.#room.record.botLevel)
    const move = await this.#decide(playerId)
    // A bot whose position changed as it thought, or whose time ran out, has not failed.
    const isNeeded =
      seq === this.#match.position.seq &&
      playerId === this.#awaited() &&
      (move !== undefined || !isOverdue(this.#room))
    if (isNeeded) return this.#choice(playerId, this.#withFallbacks(playerId, move), true)
    return move && this.#choice(playerId, [move], false)
  }

  /** The strong bot's move for a person. */
  async hint(playerId: string): Promise<Hint> {
    if (this.#thoughts.get(playerId)?.seq !== this.#match.position.seq) this.forget(playerId)
    const { seq, move } = this.#thoughtOf(playerId, 'strong')
    const action = await move
    return { seq, action: action ? { type: action.type, payload: action.payload ?? {} } : null }
  }

  /** Drops what was thought for a seat that has moved. */
  forget(playerId: string): void {
    this.#thoughts.delete(playerId)
  }

  /** A seat's move, unless its turn passed or its player came back in the meantime. */
  async #decide(playerId: string): Promise<ActionInput | undefined> {
    const { turnSeq, move: thinking } = this.#thoughtOf(playerId, this.#room.record.botLevel)
    const move = await thinking
    this.forget(playerId)
    const isStillDue = this.#match.position.turn.seq === turnSeq && this.#ids().includes(playerId)
    return move && isStillDue ? { type: move.type, payload: move.payload, playerId } : undefined
  }

  #choice(playerId: string, moves: BotChoice['moves'], isNeeded: boolean): BotChoice {
    return { playerId, seq: this.#match.position.seq, moves, isNeeded }
  }

  *#withFallbacks(playerId: string, move: ActionInput | undefined): Generator<ActionInput> {
    if (move) yield move
    const { seq } = this.#match.position
    this.#room.host.log({ level: 'error', event: 'bot.failed', playerId, seq })
    yield* this.#match.awaitedMoves(playerId)
  }

  /** A seat's thought is begun once, and ends with its turn. */
  #thoughtOf(playerId: string, level: Difficulty, isDeferred = false): Thought {
    const { seq, turn } = this.#match.position
    const begun = this.#thoughts.get(playerId)
    if (begun?.turnSeq === turn.seq) return begun
    const thought = { seq, turnSeq: turn.seq, move: this.#think(playerId, level, isDeferred) }
    this.#thoughts.set(playerId, thought)
    return thought
  }

  async #think(
    playerId: string,
    level: Difficulty,
    isDeferred: boolean,
  ): Promise<Move | undefined> {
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
    try {
      if (isDeferred) await new Promise<void>((resolve) => setTimeout(resolve, 0))
      // A hint's pace can tell only its own seat's cards.
      const hidesPace = room.host.hidesBotPace && this.#ids().includes(playerId)
      return await thinkAside(botOfLevel(room.host.game, level), input, isWanted, { hidesPace })
    } catch (error) {
      match.report(error)
      return undefined
    }
  }

  #ids(): string[] {
    const seats = this.#room.record.seats.filter((seat) => isPlayedByBot(this.#room, seat))
    return seats.map(({ playerId }) => playerId)
  }

  #awaited(): string | undefined {
    return this.#ids().find((playerId) => this.#match.state.waitingFor.includes(playerId))
  }

  #waitingOnlookers(): string[] {
    const { position, state } = this.#match
    if (this.#onlookers.seq !== position.seq) {
      const playerIds = this.#ids().filter(
        (id) => !state.waitingFor.includes(id) && this.#match.legalActions(id).length > 0,
      )
      this.#onlookers = { seq: position.seq, playerIds }
    }
    return this.#onlookers.playerIds
  }
}

/** Throws unless a person has only bots for company. */
export function checkHintAllowed({ record }: RoomState, playerId: string): void {
  const others = record.seats.filter((seat) => !seat.bot && seat.playerId !== playerId)
  if (others.length > 0 || record.capacity > record.seats.length) {
    throw new ApiError('FORBIDDEN', 'hints are only for games against bots')
  }
}

// Two players, nothing hidden and no chance: alpha-beta, deeper and deeper until its budget is spent.
import {
  type Card,
  type GameDefinition,
  type GameState,
  type Move,
  RandomProvider,
} from '../../engine/index.ts'
import { hasVariants } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import type { Work } from '../../engine/run/work.ts'
import { isRecord, own } from '../../engine/utils/json.ts'
import { SLICE_PRICE } from './budget.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { rankedMoves } from './ranked-moves.ts'
import { hidesNothing } from './secrets.ts'

const DEEPEST = 64
/** Past its depth, a line goes on for so many captures, until the position is quiet. */
const MOST_CAPTURES = 6
const WIN = 1e9

/** Whether a spectator sees all of this game of two, and the game leaves it to the search how to play it out. */
export function suitsAlphaBeta({ search = {} }: GameDefinition, state: GameState): boolean {
  if (state.players.length !== 2 || search.outcome || search.rollout || search.moves) return false
  return hidesNothing(state)
}

/**
 * A search from the imagined game's present position. Of equal moves it takes `preferred`, and then
 * the policy's. It returns no move if it meets chance, a pause, a turn that two share, or a later
 * move with open fields.
 */
export function* alphaBetaSearch(
  game: GameDefinition,
  imagined: ImaginedGame,
): Work<(preferred: Move | undefined, maxNodes: number) => Work<Move | undefined>> {
  const { state, random } = imagined
  const ranked = yield* rankedMoves(imagined, random.shuffle(imagined.firstMoves()))
  return function* (preferred, maxNodes) {
    const moves = [...(preferred ? [preferred] : []), ...ranked.map(({ move }) => move)]
    try {
      return yield* imagined.paying(new AlphaBeta(game, imagined, maxNodes).bestMove(state, moves))
    } catch (error) {
      if (error instanceof NotSearchable) return undefined
      throw error
    }
  }
}

/** Ends a search that has met something that alpha-beta cannot handle. */
class NotSearchable extends Error {}

class NoChance extends RandomProvider {
  nextUint32(): number {
    throw new NotSearchable()
  }
}

/** A move, with what decides how soon it is tried. */
interface Choice {
  readonly move: Move
  readonly key: string
  /** The other seat's piece on a space that it names. */
  readonly victim: Card | undefined
  readonly promise: number
}

/** One search. Every value in it is the searching seat's. */
class AlphaBeta {
  readonly #simulator: Simulator
  readonly #imagined: ImaginedGame
  /** Absent if it can only prove wins and losses. */
  readonly #estimate: ((state: GameState, lastMover: string) => number) | undefined
  /** By move, how much of the search it has cut off. */
  readonly #cutOffs = new Map<string, number>()
  /** By a piece's type, what taking one gained when that was last tried. */
  readonly #worths = new Map<string, number>()
  /** The most that a move has gained which took nothing. */
  #mostQuietGain = 0
  #left: number
  #unbilled = 0
  #wasCutShort = false

  constructor(game: GameDefinition, imagined: ImaginedGame, maxNodes: number) {
    const { playerId, policy, prices } = imagined
    const simulator = new Simulator(game.plugins, new NoChance(), { isInPlace: true })
    const { score } = game.search ?? {}
    const planner = policy?.planner
    this.#simulator = simulator
    this.#imagined = imagined
    this.#left = maxNodes * prices.move
    if (score) this.#estimate = () => score(simulator.game, playerId)
    else if (planner)
      this.#estimate = (state, mover) =>
        (mover === playerId ? 1 : -1) * (planner.valueOf(state, mover) - 0.5)
  }

  /** Of equal moves, the first. */
  *bestMove(state: GameState, moves: readonly Move[]): Work<Move | undefined> {
    const { playerId } = this.#imagined
    const order = [...moves]
    this.#simulator.state = state
    const now = this.#estimate?.(state, playerId) ?? 0
    for (let depth = 1; depth <= DEEPEST && this.#left > 0; depth++) {
      let best = -Infinity
      this.#wasCutShort = false
      for (const [index, move] of [...order].entries()) {
        const choice = this.#choiceOf(state, playerId, move)
        const value = yield* this.#after(state, now, choice, {
          depth: depth - 1,
          alpha: best,
          beta: Infinity,
        })
        // A move that was not searched to the end proves nothing.
        if (this.#left <= 0) break
        if (value <= best) continue
        best = value
        order.unshift(...order.splice(index, 1))
      }
      if (Math.abs(best) > WIN / 2 || !this.#wasCutShort) break
    }
    yield this.#unbilled
    return order[0]
  }

  /** The value of a move. `before` is the estimate of the position that it is made in. */
  *#after(
    state: GameState,
    before: number,
    { move, victim }: Choice,
    window: Window,
  ): Work<number> {
    const simulator = this.#simulator
    const { playerId, prices } = this.#imagined
    const [mover = ''] = state.waitingFor
    simulator.state = state
    simulator.play(move, mover)
    const price = Math.round(prices.move) + 2 * prices.listing(simulator.takeConsidered())
    this.#left -= price
    this.#unbilled += price
    if (this.#unbilled >= SLICE_PRICE / 4) {
      yield this.#unbilled
      this.#unbilled = 0
    }
    const after = simulator.state
    const { result, waitingFor } = after
    if (result ? result.sharedScore !== undefined : waitingFor.length !== 1)
      throw new NotSearchable()
    // A sooner end is the surer.
    if (result)
      return result.winners.length === 1
        ? (result.winners[0] === playerId ? 1 : -1) * (WIN + window.depth)
        : 0
    const now = this.#estimate?.(after, mover) ?? 0
    const gain = mover === playerId ? now - before : before - now
    if (victim) this.#worths.set(victim.type, gain)
    else this.#mostQuietGain = Math.max(this.#mostQuietGain, gain)
    return yield* this.#search(after, now, window)
  }

  *#search(state: GameState, now: number, { depth, alpha, beta }: Window): Work<number> {
    const [mover = ''] = state.waitingFor
    const sign = mover === this.#imagined.playerId ? 1 : -1
    // From here on, as the mover sees it.
    let [least, most] = sign > 0 ? [alpha, beta] : [-beta, -alpha]
    let best = -Infinity
    if (depth <= 0) {
      this.#wasCutShort = true
      best = sign * now
      if (!this.#estimate || !this.#hasPieces(state) || best >= most || depth <= -MOST_CAPTURES)
        return now
      least = Math.max(least, best)
    }
    const choices = this.#choicesIn(state, mover).filter(({ victim }) => depth > 0 || victim)
    for (const choice of choices.sort((a, b) => b.promise - a.promise)) {
      if (this.#left <= 0) break
      // Near the end of a line, a move that could not gain enough is not tried.
      const hope =
        sign * now +
        this.#mostQuietGain +
        (choice.victim ? (this.#worths.get(choice.victim.type) ?? Infinity) : 0)
      if (this.#estimate && depth <= 1 && hope < least && Math.abs(least) < WIN / 2) {
        this.#wasCutShort = true
        best = Math.max(best, hope)
        continue
      }
      const window = sign > 0 ? { alpha: least, beta: most } : { alpha: -most, beta: -least }
      best = Math.max(
        best,
        sign * (yield* this.#after(state, now, choice, { depth: depth - 1, ...window })),
      )
      least = Math.max(least, best)
      if (least < most) continue
      if (depth > 0)
        this.#cutOffs.set(choice.key, (this.#cutOffs.get(choice.key) ?? 0) + depth ** 2)
      break
    }
    return sign * best
  }

  #hasPieces({ cards }: GameState): boolean {
    for (const _ in cards) return true
    return false
  }

  #choicesIn(state: GameState, mover: string): Choice[] {
    this.#simulator.state = state
    const legal = this.#simulator.legalActions(mover).filter(({ optional }) => !optional)
    // Trying only the listed payload would prove wins that another value of it refutes.
    if (legal.some(hasVariants)) throw new NotSearchable()
    return legal.map((move) => this.#choiceOf(state, mover, move))
  }

  /** Captures come first, the dearest by the cheapest, and then the moves that have cut off most. */
  #choiceOf({ zones }: GameState, mover: string, move: Move): Choice {
    let [key, cost] = [mover + move.type, 0]
    let victim: Card | undefined
    for (const value of isRecord(move.payload) ? Object.values(move.payload) : []) {
      key += typeof value === 'object' ? JSON.stringify(value) : value
      const piece = typeof value === 'string' ? own(zones, value)?.cards.at(-1) : undefined
      if (piece?.ownerId === mover) cost = this.#worths.get(piece.type) ?? 0
      else if (piece?.ownerId !== undefined) victim = piece
    }
    const promise = victim
      ? WIN + (this.#worths.get(victim.type) ?? 0) - cost / 16
      : (this.#cutOffs.get(key) ?? 0)
    return { move, key, victim, promise }
  }
}

/** How much deeper to search, and the values between which the answer matters. */
interface Window {
  readonly depth: number
  readonly alpha: number
  readonly beta: number
}

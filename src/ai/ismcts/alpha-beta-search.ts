// Two players, nothing hidden and no chance: such a game is a GameLogic, and alpha-beta can search it.

import {
  type GameDefinition,
  type GameReader,
  type GameState,
  type Move,
  RandomProvider,
} from '../../engine/index.ts'
import { hasVariants } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import type { Work } from '../../engine/run/work.ts'
import type { GameLogic } from '../logic/game-logic.ts'
import { findBestMove } from '../logic/minimax-engine.ts'
import { SEARCH_PRICE, SLICE_PRICE } from './budget.ts'
import type { ImaginedGame } from './imagined-game.ts'
import { rankedMoves } from './ranked-moves.ts'
import { hidesNothing } from './secrets.ts'

const DEEPEST = 64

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
  const { state, playerId, random, prices } = imagined
  const ranked = yield* rankedMoves(imagined, random.shuffle(imagined.firstMoves()))
  const simulator = new Simulator(game.plugins, new NoChance(), { isInPlace: true })
  const heuristicFn = (position: SimulatedLogic) =>
    game.search?.score?.(position.game, playerId) ?? 0

  return function* (preferred, maxNodes) {
    const moves = [...(preferred ? [preferred] : []), ...ranked.map(({ move }) => move)]
    const settings = {
      maxDepth: DEEPEST,
      maxNodes: Math.ceil(maxNodes),
      useTable: false,
      heuristicFn,
    }
    const nodePrices = {
      node: Math.round(prices.move),
      // Its moves are listed, and then put in order.
      listing: () => 2 * prices.listing(simulator.takeConsidered()),
      slice: SLICE_PRICE / 4,
      most: Math.max(maxNodes * prices.move, SEARCH_PRICE / 3),
    }
    try {
      const root = new SimulatedLogic(simulator, state, moves)
      const search = findBestMove<SimulatedLogic, Move>(settings, nodePrices, root)
      return (yield* imagined.paying(search)).move ?? undefined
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

class SimulatedLogic implements GameLogic<Move> {
  currentPlayer = 1
  winner: number | null = null
  isGameOver = false
  readonly #simulator: Simulator
  #state: GameState
  #moves: Move[] | undefined

  constructor(simulator: Simulator, state: GameState, moves?: Move[]) {
    this.#simulator = simulator
    this.#state = state
    this.#moves = moves
    this.#readState()
  }

  get game(): GameReader {
    this.#simulator.state = this.#state
    return this.#simulator.game
  }

  clone(): SimulatedLogic {
    return new SimulatedLogic(this.#simulator, this.#state)
  }

  getAllValidMoves(): Move[] {
    if (this.#moves) return this.#moves
    this.#simulator.state = this.#state
    const legal = this.#simulator.legalActions(this.#mover()).filter(({ optional }) => !optional)
    // Trying only the listed payload would prove wins that another value of it refutes.
    if (legal.some(hasVariants)) throw new NotSearchable()
    this.#moves = legal
    return legal
  }

  makeMove(move: Move): boolean {
    this.#simulator.state = this.#state
    this.#simulator.play(move, this.#mover())
    this.#state = this.#simulator.state
    this.#moves = undefined
    this.#readState()
    return true
  }

  getStateKey(): string {
    return JSON.stringify(this.#state)
  }

  #mover(): string {
    return this.#state.waitingFor[0] ?? ''
  }

  #readState(): void {
    const { players, waitingFor, result } = this.#state
    const numberOf = (id: string | undefined) => (id === players[0]?.id ? 1 : 2)
    if (result ? result.sharedScore !== undefined : waitingFor.length !== 1)
      throw new NotSearchable()
    this.isGameOver = result !== null
    this.winner = result && (result.winners.length === 1 ? numberOf(result.winners[0]) : 0)
    this.currentPlayer = numberOf(waitingFor[0])
  }
}

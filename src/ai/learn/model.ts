// A policy of today's format, ready to play.

import type { BotInput, GameDefinition, GameState, GameTypes } from '../../engine/index.ts'
import { createSampler } from '../../engine/sample/sample-state.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { variantsOf } from '../variants.ts'
import { decide, readView } from './decision.ts'
import { Reader, Reading } from './features/reading.ts'
import { scoreGuess } from './guessing.ts'
import type { Judge, Seen, Weighing } from './judge.ts'
import { chanceOf, Network } from './network.ts'
import { Planner } from './planner.ts'
import type { Shape } from './shape.ts'

/** As a score, a sure win is worth so much more than a sure loss. */
const POINTS_FOR_A_WIN = 50

/** Some weights, with the rules that they are read by. */
export class Model implements Judge {
  readonly network: Network
  readonly reader: Reader
  readonly planner: Planner | undefined
  readonly temperature: number
  readonly stakes: number | undefined
  readonly #game: GameDefinition

  constructor(weights: Float32Array, shape: Shape, game: GameDefinition) {
    this.network = new Network(weights, shape)
    this.reader = readerOf(game, shape)
    this.planner = shape.looksAhead ? new Planner(this.network, this.reader, game) : undefined
    // Against a rival who must guess, the mix is the point. Anywhere else it only makes for variety.
    this.temperature = shape.hides && !shape.isCooperative ? 1 : shape.looksAhead ? 0.01 : 0.25
    this.stakes = shape.stakes
    this.#game = game
  }

  weigh(input: BotInput<GameTypes>): Weighing {
    const { planner } = this
    if (!planner) return decide(this.network, this.reader, input)
    const { legal, random, playerId } = input
    const moves = legal.flatMap((each) => (each.optional ? [] : variantsOf(each, random)))
    if (moves.length <= 1) return { moves, scores: moves.map(() => 0) }
    const plans = planner.plans(this.stateOf(input), playerId, { first: moves })
    const worthOf = (move: unknown) =>
      plans.find((plan) => plan.moves[0] === move)?.value ?? -Infinity
    return { moves, scores: moves.map((move) => POINTS_FOR_A_WIN * worthOf(move)) }
  }

  /** A whole state that agrees with a view. */
  stateOf(input: BotInput<GameTypes>): GameState {
    return createSampler(this.#game, input, input.random)()
  }

  value(seen: Seen): number {
    const { all, layer } = readView(this.network, this.reader, seen)
    return chanceOf(this.network.logOdds(all, layer))
  }

  guessScorer(seen: Seen): (guess: GameState) => number {
    const reading = new Reading(this.reader, seen)
    return (guess) => scoreGuess(this.network.weights, reading, guess)
  }
}

const readers = new WeakMap<GameDefinition, Reader>()

/** Training makes many models of one game, and a reader takes time to learn its boards. */
function readerOf(game: GameDefinition, shape: Shape): Reader {
  const known = readers.get(game)
  const reader = known && jsonEqual(known.shape, shape) ? known : new Reader(shape, game)
  readers.set(game, reader)
  return reader
}

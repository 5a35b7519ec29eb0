// A policy of today's format, ready to play.
import type {
  Bot,
  BotInput,
  GameDefinition,
  GameState,
  GameTypes,
  Move,
} from '../../engine/index.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { decide, readView } from './decision.ts'
import { Reader, Reading, type Seen } from './features/reading.ts'
import { scoreGuess } from './guessing.ts'
import type { Judge } from './judge.ts'
import { chanceOf, Network } from './network.ts'
import { Planner } from './planner.ts'
import type { GameShape } from './shape.ts'
import type { Weighing } from './weighing.ts'

/** Against a rival who must guess, the mix is the point. Anywhere else it only makes for variety. */
const TEMPERATURES = { mixed: 1, scored: 0.2, planned: 0.01 }

/** Some weights, with the rules that they are read by. */
export class Model implements Judge {
  readonly network: Network
  readonly reader: Reader
  readonly planner: Planner | undefined
  readonly temperature: number
  readonly scoringPrice = 9
  readonly stakes: number | undefined
  readonly #adviser: Bot<GameTypes> | undefined

  /** The game may be left out if it has no board, and the policy does not look ahead. */
  constructor(
    weights: Float32Array,
    shape: GameShape,
    game: GameDefinition | undefined,
    adviser?: Bot<GameTypes>,
  ) {
    const isMixed = shape.hides && !shape.isCooperative
    this.network = new Network(weights, shape)
    this.reader = game ? readerOf(game, shape) : new Reader(shape)
    this.planner =
      game && shape.looksAhead ? new Planner(this.network, this.reader, game) : undefined
    this.temperature = TEMPERATURES[isMixed ? 'mixed' : this.planner ? 'planned' : 'scored']
    this.stakes = shape.stakes
    this.#adviser = adviser
  }

  weigh(input: BotInput<GameTypes>): Weighing {
    const settled = this.settledMove(input)
    if (settled) return { moves: [settled], scores: [0] }
    if (this.planner) return this.planner.weigh(input)
    const advice = { move: this.#adviser?.(input), isHeeded: true }
    return decide(this.network, this.reader, input, advice)
  }

  settledMove(input: BotInput<GameTypes>): Move | undefined {
    return this.planner && this.#adviser?.(input)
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
function readerOf(game: GameDefinition, shape: GameShape): Reader {
  const known = readers.get(game)
  const reader = known && jsonEqual(known.shape, shape) ? known : new Reader(shape, game)
  readers.set(game, reader)
  return reader
}

import { endOfRows, PARTS, WEIGHT_COUNT } from './network.ts'
import { type GameShape, seeksExactMix } from './shape.ts'

const RATES = { rows: 0.1, pairs: 0.12, value: 0.03, guess: 0.04, heads: 0.02 }
/** In a small game each position has weights of its own, which disturb no other. */
const SMALL_GAME_RATES = { ...RATES, rows: 0.05, pairs: 0.45 }
/** How much of the sum of a weight's squared gradients is kept at each of its steps. */
const SQUARE_DECAY = 0.999
/** Limits the step of a weight that has had few gradients so far. */
const DAMPING = 0.5
/** A pair whose weight stands out from the noise takes longer steps: one time more for each `size`. */
const BOOST = { size: 0.25, most: 8 }
/** The higher it is, the more the average leans to the latest weights. */
const RECENCY = { usual: 4, exactMix: 2 }

/**
 * Gradient ascent in the manner of AdaGrad: each weight's steps shrink as it collects gradients.
 */
export class Learner {
  readonly weights: Float32Array
  /** The weights, averaged over about the last third or half of the steps. Self-play circles round the best mix of moves. */
  readonly average: Float32Array
  #steps = 0
  readonly #recency: number
  readonly #firstPair: number
  readonly #squares = new Float32Array(WEIGHT_COUNT)
  readonly #rates = new Float32Array(WEIGHT_COUNT)

  constructor(weights: Float32Array, shape: GameShape) {
    const rates = shape.isSmall ? SMALL_GAME_RATES : RATES
    this.#rates.fill(rates.rows).fill(rates.pairs, endOfRows(shape))
    for (const part of ['value', 'guess', 'heads'] as const)
      this.#rates.fill(rates[part], PARTS[part])
    this.#firstPair = shape.isSmall ? PARTS.value : endOfRows(shape)
    this.#recency = RECENCY[seeksExactMix(shape) ? 'exactMix' : 'usual']
    this.weights = weights
    this.average = weights.slice()
  }

  /** Takes one step along the sum of these gradients, and clears them. */
  step(gradients: readonly Float32Array[]): void {
    const { weights } = this
    const squares = this.#squares
    const [total, ...others] = gradients as [Float32Array, ...Float32Array[]]
    for (const other of others)
      for (let at = 0; at < WEIGHT_COUNT; at++) (total[at] as number) += other[at] as number
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const gradient = total[at] as number
      if (gradient === 0) continue
      const square = SQUARE_DECAY * (squares[at] as number) + gradient * gradient
      squares[at] = square
      const weight = weights[at] as number
      const isPair = at >= this.#firstPair && at < PARTS.value
      const boost = isPair ? Math.min(BOOST.most, 1 + Math.abs(weight) / BOOST.size) : 1
      weights[at] =
        weight + (boost * (this.#rates[at] as number) * gradient) / (Math.sqrt(square) + DAMPING)
    }
    for (const gradient of gradients) gradient.fill(0)
  }

  /** Brings the average up to date with the weights. */
  endRound(): void {
    const { weights, average } = this
    const share = this.#recency / (this.#recency + this.#steps++)
    for (let at = 0; at < WEIGHT_COUNT; at++)
      (average[at] as number) += share * ((weights[at] as number) - (average[at] as number))
  }
}

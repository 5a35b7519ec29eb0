// A policy's weights, and the sums that are made of them. Features that collide share a weight.
import { SeededRandomProvider } from '../../engine/index.ts'
import type { MoveFeatures } from './features/move.ts'
import type { ViewFeatures } from './features/view.ts'
import { combine } from './hash.ts'
import type { GameShape } from './shape.ts'

/** The size of the hidden layer. Each feature has a row of so many weights. */
const UNITS = 32
/** What a row adds to the layer is scaled by this, since a view has scores of features. */
const ROW_SHARE = 0.2

/** Where each part begins. The rows come first, and the pairs fill the room that they leave. */
export const PARTS = {
  value: 2 ** 17,
  guess: 2 ** 17 + 2 ** 13,
  heads: 2 ** 17 + 2 ** 13 + 2 ** 12,
}
const VALUE_HEAD = PARTS.heads
const MOVE_HEAD = PARTS.heads + UNITS

/** How many weights a policy has. */
export const WEIGHT_COUNT = MOVE_HEAD + UNITS

/** Where the rows end. A policy that looks ahead scores no moves, and has no pairs. */
export function endOfRows({ looksAhead }: GameShape): number {
  return looksAhead ? PARTS.value : 2 ** 15
}

/** Gives the hidden layer the random start without which its units would all learn the same. */
export function initialise(weights: Float32Array, shape: GameShape): void {
  const random = new SeededRandomProvider('network')
  for (let at = 0; at < endOfRows(shape); at++) weights[at] = 0.6 * (random.next() - 0.5)
  for (let at = PARTS.heads; at < WEIGHT_COUNT; at++) weights[at] = 0.6 * (random.next() - 0.5)
}

/** The index of the weight for a player having this secret, given one feature of their events. */
export function guessIndex(secret: number, eventFeature: number): number {
  return PARTS.guess + (combine(secret, eventFeature) & (PARTS.heads - PARTS.guess - 1))
}

/** How large a step is for each part of the value, in `Network.addValueGradient`. */
export interface ValueSteps {
  readonly linear: number
  readonly rows: number
  readonly head: number
}

/**
 * A position's value is a weight for each feature, and a hidden layer over them all. A move's score is
 * a weight for each of its features with each fact of the view, and that same layer with the move added.
 */
export class Network {
  readonly weights: Float32Array
  readonly #rowMask: number
  readonly #firstPair: number
  readonly #scratch = new Float32Array(UNITS)

  constructor(weights: Float32Array, shape: GameShape) {
    this.weights = weights
    this.#firstPair = endOfRows(shape)
    this.#rowMask = this.#firstPair / UNITS - 1
  }

  /** The hidden layer's input for a view. */
  layerOf(features: ArrayLike<number>): Float32Array {
    const layer = new Float32Array(UNITS)
    this.#addRows(layer, features)
    return layer
  }

  /** The log of the odds of what a seat can expect. */
  logOdds(features: ArrayLike<number>, layer?: Float32Array): number {
    const { weights } = this
    if (!layer) this.#addRows(this.#scratch.fill(0), features)
    let sum = this.#output(layer ?? this.#scratch, VALUE_HEAD)
    for (let at = 0; at < features.length; at++)
      sum += weights[valueIndex(features[at] as number)] as number
    return sum
  }

  /** Adds to `target` how `logOdds` changes with each weight, times these steps. It may be the weights themselves. */
  addValueGradient(
    target: Float32Array,
    features: ArrayLike<number>,
    layer: Float32Array,
    steps: ValueSteps,
  ): void {
    for (let at = 0; at < features.length; at++)
      (target[valueIndex(features[at] as number)] as number) += steps.linear
    const back = this.#scratch.fill(0)
    this.#backThroughHead(target, layer, VALUE_HEAD, steps, back)
    this.#backToRows(target, features, back)
  }

  /** Returns the function that scores the moves of one decision. `whole` is the view's one feature, in a small game. */
  scorer(
    { facts }: ViewFeatures,
    layer: Float32Array,
    whole?: number,
  ): (move: MoveFeatures) => number {
    const { weights } = this
    const share = pairShare(facts)
    // Most moves of a decision share most of their features.
    const sums = new Map<number, number>()
    const sumOf = (feature: number) => {
      const spread = combine(feature, 1)
      let sum = 0
      for (let at = 0; at < facts.length; at++)
        sum += weights[this.#pairIndex(spread, facts[at] as number)] as number
      sum = share * sum + (weights[this.#pairIndex(feature, 0)] as number)
      if (whole !== undefined) sum += weights[this.#pairIndex(spread, whole)] as number
      sums.set(feature, sum)
      return sum
    }
    return (move) => {
      let score = this.#output(this.#withMove(layer, move), MOVE_HEAD)
      for (const feature of move.paired) score += sums.get(feature) ?? sumOf(feature)
      for (const feature of move.single) score += weights[this.#pairIndex(feature, 0)] as number
      for (const feature of move.rare) score += weights[this.#pairIndex(feature, 0)] as number
      return score
    }
  }

  /** Adds to `gradient` how the moves' scores, each times its entry in `steps`, change with each weight. */
  addMoveGradients(gradient: Float32Array, scored: ScoredMoves, steps: readonly number[]): void {
    const { view, all, layer, whole, features } = scored
    const paired = new Map<number, number>()
    const viewBack = new Float32Array(UNITS)
    const back = new Float32Array(UNITS)
    features.forEach((move, index) => {
      const step = steps[index] as number
      if (Math.abs(step) < LEAST_STEP) return
      for (const feature of move.paired) paired.set(feature, (paired.get(feature) ?? 0) + step)
      for (const feature of move.single) (gradient[this.#pairIndex(feature, 0)] as number) += step
      for (const feature of move.rare) (gradient[this.#pairIndex(feature, 0)] as number) += step
      this.#backThroughHead(
        gradient,
        this.#withMove(layer, move),
        MOVE_HEAD,
        { rows: step, head: step },
        back.fill(0),
      )
      this.#backToRows(gradient, move.paired, back)
      this.#backToRows(gradient, move.single, back)
      for (let unit = 0; unit < UNITS; unit++) (viewBack[unit] as number) += back[unit] as number
    })
    this.#backToRows(gradient, all, viewBack)
    const share = pairShare(view.facts)
    for (const [feature, step] of paired) {
      if (Math.abs(step) < LEAST_STEP) continue
      const spread = combine(feature, 1)
      ;(gradient[this.#pairIndex(feature, 0)] as number) += step
      if (whole !== undefined) (gradient[this.#pairIndex(spread, whole)] as number) += step
      for (const fact of view.facts)
        (gradient[this.#pairIndex(spread, fact)] as number) += share * step
    }
  }

  #withMove(layer: Float32Array, { paired, single }: MoveFeatures): Float32Array {
    this.#scratch.set(layer)
    this.#addRows(this.#scratch, paired)
    this.#addRows(this.#scratch, single)
    return this.#scratch
  }

  #addRows(layer: Float32Array, features: ArrayLike<number>): void {
    const { weights } = this
    for (let at = 0; at < features.length; at++) {
      const row = this.#rowOf(features[at] as number)
      for (let unit = 0; unit < UNITS; unit++)
        (layer[unit] as number) += weights[row + unit] as number
    }
  }

  #output(layer: Float32Array, head: number): number {
    let sum = 0
    for (let unit = 0; unit < UNITS; unit++) {
      const input = layer[unit] as number
      if (input > 0) sum += input * (this.weights[head + unit] as number)
    }
    return ROW_SHARE * sum
  }

  #backThroughHead(
    target: Float32Array,
    layer: Float32Array,
    head: number,
    steps: Omit<ValueSteps, 'linear'>,
    back: Float32Array,
  ): void {
    for (let unit = 0; unit < UNITS; unit++) {
      const input = layer[unit] as number
      if (input <= 0) continue
      back[unit] = ROW_SHARE * steps.rows * (this.weights[head + unit] as number)
      ;(target[head + unit] as number) += ROW_SHARE * steps.head * input
    }
  }

  #backToRows(target: Float32Array, features: ArrayLike<number>, back: Float32Array): void {
    for (let at = 0; at < features.length; at++) {
      const row = this.#rowOf(features[at] as number)
      for (let unit = 0; unit < UNITS; unit++)
        (target[row + unit] as number) += back[unit] as number
    }
  }

  #rowOf(feature: number): number {
    return ((Math.imul(feature, 0x9e3779b1) >>> 16) & this.#rowMask) * UNITS
  }

  #pairIndex(moveFeature: number, viewFeature: number): number {
    const hash = Math.imul(moveFeature ^ viewFeature, 0x9e3779b1) >>> 15
    // Three quarters of that range are the pairs'.
    return this.#firstPair + ((3 * hash) >>> 2)
  }
}

/** The moves of one decision, as they were scored. */
export interface ScoredMoves {
  readonly view: ViewFeatures
  /** The view's facts and details together, and what they make of the hidden layer. */
  readonly all: readonly number[]
  readonly layer: Float32Array
  readonly whole: number | undefined
  readonly features: readonly MoveFeatures[]
}

const LEAST_STEP = 1e-4

/** A value from 0 to 1, from the log of its odds. */
export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

function valueIndex(feature: number): number {
  return PARTS.value + ((feature ^ (feature >>> 16)) & (PARTS.guess - PARTS.value - 1))
}

/** The more facts a view has, the less each pair counts, so that one step changes a score about as much in any game. */
function pairShare(facts: readonly number[]): number {
  return 2 / Math.sqrt(facts.length)
}

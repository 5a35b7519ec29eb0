import { combine } from '../hash.ts'
import type { MoveFeatures } from './move-features.ts'

/** How many weights score moves, judge a position and weigh a guess. Features that collide share one. */
const MOVE_WEIGHTS = 2 ** 17
const VALUE_WEIGHTS = 2 ** 13
const GUESS_WEIGHTS = 2 ** 13

/** How many weights a policy has. */
export const WEIGHT_COUNT = MOVE_WEIGHTS + VALUE_WEIGHTS + GUESS_WEIGHTS

const MASK = MOVE_WEIGHTS - 1

/** Scores the moves of one decision: each is the sum of a weight for each of its features with each feature of the view. */
export class Scorer {
  readonly #weights: Float32Array
  readonly #view: readonly number[]
  /** Most moves of a decision share most of their features. */
  readonly #sums = new Map<number, number>()

  constructor(weights: Float32Array, viewFeatures: readonly number[]) {
    this.#weights = weights
    this.#view = viewFeatures
  }

  score({ paired, single }: MoveFeatures): number {
    let score = 0
    for (const feature of single) score += this.#weights[feature & MASK] as number
    for (const feature of paired) score += this.#sums.get(feature) ?? this.#sumOf(feature)
    return score
  }

  #sumOf(feature: number): number {
    const weights = this.#weights
    const view = this.#view
    const spread = combine(feature, 1)
    let sum = 0
    for (let at = 0; at < view.length; at++)
      sum += weights[pairIndex(spread, view[at] as number)] as number
    sum = pairShare(view) * sum + (weights[feature & MASK] as number)
    this.#sums.set(feature, sum)
    return sum
  }
}

/** Where the weight of a feature of the view is, among those that judge a position. */
function valueIndex(feature: number): number {
  return MOVE_WEIGHTS + ((feature ^ (feature >>> 16)) & (VALUE_WEIGHTS - 1))
}

/** The index of the weight for a player having this secret, given one feature of their events. */
export function guessIndex(secret: number, eventFeature: number): number {
  return MOVE_WEIGHTS + VALUE_WEIGHTS + (combine(secret, eventFeature) & (GUESS_WEIGHTS - 1))
}

/** What a seat can expect from here, from 0 to 1. */
export function expectedReward(weights: Float32Array, viewFeatures: readonly number[]): number {
  let sum = 0
  for (const feature of viewFeatures) sum += weights[valueIndex(feature)] as number
  return 1 / (1 + Math.exp(-sum))
}

function pairIndex(moveFeature: number, viewFeature: number): number {
  return Math.imul(moveFeature ^ viewFeature, 0x9e3779b1) >>> 15
}

/** The more features a view has, the less each pair counts, so that one step changes a score about as much in any game. */
function pairShare(view: readonly number[]): number {
  return 2 / Math.sqrt(view.length)
}

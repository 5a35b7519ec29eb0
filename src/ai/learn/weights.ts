import { join } from './hash.ts'
import type { MoveFacts } from './move-facts.ts'

/** How many weights score moves, judge a position and weigh a guess. Facts that collide share one. */
export const MOVE_WEIGHTS = 2 ** 17
const VALUE_WEIGHTS = 2 ** 13
const GUESS_WEIGHTS = 2 ** 13

/** How many weights a policy has. */
export const WEIGHT_COUNT = MOVE_WEIGHTS + VALUE_WEIGHTS + GUESS_WEIGHTS

const MASK = MOVE_WEIGHTS - 1

/** Scores the moves of one decision: each is the sum of a weight for each of its facts with each fact of the view. */
export class Scorer {
  readonly #weights: Float32Array
  readonly #view: readonly number[]
  /** Most moves of a decision share most of their facts. */
  readonly #sums = new Map<number, number>()

  constructor(weights: Float32Array, viewFacts: readonly number[]) {
    this.#weights = weights
    this.#view = viewFacts
  }

  score({ paired, single }: MoveFacts): number {
    let score = 0
    for (const fact of single) score += this.#weights[fact & MASK] as number
    for (const fact of paired) score += this.#sums.get(fact) ?? this.#sumOf(fact)
    return score
  }

  #sumOf(fact: number): number {
    const weights = this.#weights
    const view = this.#view
    const spread = join(fact, 1)
    let sum = 0
    for (let at = 0; at < view.length; at++)
      sum += weights[pairIndex(spread, view[at] as number)] as number
    sum = pairShare(view) * sum + (weights[fact & MASK] as number)
    this.#sums.set(fact, sum)
    return sum
  }
}

/** Adds to `slope` how the moves' scores, each times its `push`, change with each weight. */
export function addSlope(
  slope: Float32Array,
  view: readonly number[],
  moves: readonly MoveFacts[],
  pushes: readonly number[],
): void {
  const paired = new Map<number, number>()
  const share = pairShare(view)
  moves.forEach((facts, index) => {
    const push = pushes[index] as number
    for (const fact of facts.single) (slope[fact & MASK] as number) += push
    for (const fact of facts.paired) paired.set(fact, (paired.get(fact) ?? 0) + push)
  })
  for (const [fact, push] of paired) {
    if (Math.abs(push) < 1e-4) continue
    const spread = join(fact, 1)
    ;(slope[fact & MASK] as number) += push
    for (let at = 0; at < view.length; at++)
      (slope[pairIndex(spread, view[at] as number)] as number) += share * push
  }
}

/** Where the weight of a fact of the view is, among those that judge a position. */
export function valueIndex(fact: number): number {
  return MOVE_WEIGHTS + ((fact ^ (fact >>> 16)) & (VALUE_WEIGHTS - 1))
}

/** Where the weight is for a player having this secret, given this news of them. */
export function guessIndex(secret: number, news: number): number {
  return MOVE_WEIGHTS + VALUE_WEIGHTS + (join(secret, news) & (GUESS_WEIGHTS - 1))
}

/** What a seat can expect from here, from 0 to 1. */
export function expectedReward(weights: Float32Array, viewFacts: readonly number[]): number {
  let sum = 0
  for (const fact of viewFacts) sum += weights[valueIndex(fact)] as number
  return 1 / (1 + Math.exp(-sum))
}

/** The chance of each move, given their scores. A lower temperature favours the best more. */
export function chancesOf(scores: readonly number[], temperature = 1): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp((score - best) / temperature))
  const total = odds.reduce((sum, each) => sum + each, 0)
  return odds.map((each) => each / total)
}

function pairIndex(moveFact: number, viewFact: number): number {
  return Math.imul(moveFact ^ viewFact, 0x9e3779b1) >>> 15
}

/** The more facts a view has, the less each pair counts, so that one step changes a score about as much in any game. */
function pairShare(view: readonly number[]): number {
  return 2 / Math.sqrt(view.length)
}

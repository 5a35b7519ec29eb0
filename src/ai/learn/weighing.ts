import type { Move, RandomProvider } from '../../engine/index.ts'

/** Moves with their scores. At a temperature of 1, a point more is e times as likely. */
export interface Weighing {
  readonly moves: readonly Move[]
  readonly scores: readonly number[]
}

/** The chance of each move, given their scores. */
export function chancesOf(scores: readonly number[], temperature = 1): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp((score - best) / temperature))
  const total = odds.reduce((sum, each) => sum + each, 0)
  return odds.map((each) => each / total)
}

/** Draws an index at random, with these chances. */
export function drawIndex(chances: readonly number[], random: RandomProvider): number {
  let left = random.nextUint32() / 2 ** 32
  const index = chances.findIndex((chance) => {
    left -= chance
    return left < 0
  })
  return index < 0 ? chances.length - 1 : index
}

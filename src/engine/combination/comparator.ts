import type { CombinationRules, Shape } from './combination.ts'

/** Says which of two combinations is the stronger. */
export class Comparator {
  readonly #kickersBreakTies: boolean

  constructor({ kickersBreakTies = false }: Pick<CombinationRules, 'kickersBreakTies'> = {}) {
    this.#kickersBreakTies = kickersBreakTies
  }

  /** Above 0 if `a` is stronger, below if `b` is, 0 for a tie, and `undefined` if they are unlike. */
  compare(a: Shape, b: Shape): number | undefined {
    if (a.tier !== b.tier) return a.tier - b.tier
    if (a.category !== b.category || a.body.length !== b.body.length) return undefined
    const byBody = compareRanks(a.body, b.body)
    return byBody === 0 && this.#kickersBreakTies ? compareRanks(a.kickers, b.kickers) : byBody
  }

  /** Whether `a` is stronger than `b`. It is false if they tie or cannot be compared. */
  beats(a: Shape, b: Shape): boolean {
    return (this.compare(a, b) ?? 0) > 0
  }

  /** The strongest of these. Of two that tie or are unlike, the earlier stands. */
  strongest<S extends Shape>(shapes: readonly S[]): S | undefined {
    let best = shapes[0]
    for (const shape of shapes) if (best && this.beats(shape, best)) best = shape
    return best
  }
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((rank, at) => rank !== b[at])
  return index < 0 ? 0 : (a[index] ?? 0) - (b[index] ?? 0)
}

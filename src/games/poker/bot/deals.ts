// Imagined ends to the hand, in which opponents hold what their betting suggests.
import { createStandardCards, type RandomProvider, type StandardCard } from '../../../index.ts'
import { handValue } from '../hands/evaluate.ts'
import { type Holding, holdingsOf, strengthsOn } from './holdings.ts'
import type { Read } from './opponent.ts'
import { likelihood } from './opponent.ts'

/** An opponent's hand in one imagined deal. */
export interface ImaginedHand {
  /** How good it looks now, from 0 to 1. */
  readonly strength: number
  /** Above 0 if it beats the bot's at the showdown, and 0 if they tie. */
  readonly lead: number
  /** A draw from 0 to 1 that settles whether it stays in, the same for every move that is weighed. */
  readonly luck: number
}

const DEALS = 400
const CARDS = createStandardCards()

/** Deals the rest of the hand many times. Each deal has a hand for each of the `reads`. */
export function imagineDeals(
  hole: readonly StandardCard[],
  board: readonly StandardCard[],
  reads: readonly Read[],
  random: RandomProvider,
): ImaginedHand[][] {
  const seen = new Set([...hole, ...board].map(({ id }) => id))
  const unseen = CARDS.filter(({ id }) => !seen.has(id))
  const holdings = holdingsOf(unseen)
  const strengths: number[][] = []
  const strengthsAt = (size: number) =>
    (strengths[size] ??= strengthsOn(board.slice(0, size), holdings))
  const ranges = reads.map((read) => rangeOf(read, holdings, strengthsAt))
  const now = strengthsAt(board.length)

  return Array.from({ length: DEALS }, () => {
    const dealt: StandardCard[] = []
    const hands = ranges.map((range) => {
      for (;;) {
        const index = drawFrom(range, random)
        const holding = holdings[index]
        if (!holding || holding.some((card) => dealt.includes(card))) continue
        dealt.push(...holding)
        return { holding, strength: now[index] ?? 0 }
      }
    })
    const shared = [...board]
    while (shared.length < 5) {
      const card = random.pick(unseen)
      if (!dealt.includes(card) && !shared.includes(card)) shared.push(card)
    }
    const own = handValue([...hole, ...shared])
    return hands.map(({ holding, strength }) => ({
      strength,
      lead: handValue([...holding, ...shared]) - own,
      luck: random.next(),
    }))
  })
}

/** No holding is ruled out, so that some are always left to deal beside the other opponents'. */
const LEAST_WEIGHT = 1e-4

/** The running total of the holdings' weights, by how well each explains the player's betting. */
function rangeOf(
  read: Read,
  holdings: readonly Holding[],
  strengthsAt: (boardSize: number) => readonly number[],
): number[] {
  let total = 0
  return holdings.map((_, index) => {
    let weight = 1
    for (const tell of read.tells) {
      weight *= likelihood(read, tell, strengthsAt(tell.boardSize)[index] ?? 0)
    }
    total += Math.max(weight, LEAST_WEIGHT)
    return total
  })
}

function drawFrom(totals: readonly number[], random: RandomProvider): number {
  const target = random.next() * (totals.at(-1) ?? 0)
  let [low, high] = [0, totals.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((totals[middle] ?? 0) > target) high = middle
    else low = middle + 1
  }
  return low
}

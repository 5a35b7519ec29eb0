// What a player may pick from their hand, and what the picked cards are worth.
import { Detector, type StandardCard } from '../../../index.ts'
import { categoryOf, type PlayCategory } from '../category.ts'
import { CARD_PLAYS, comparator } from '../patterns.ts'
import type { Trick } from '../state.ts'

const detector = new Detector(CARD_PLAYS)

/** What some cards are, and whether they may go on the trick. */
export interface Verdict {
  readonly verdict: 'playable' | 'none' | 'low' | 'length' | 'kind'
  readonly play?: PlayCategory
}

/** Judges the picked cards as the rules will. */
export function judge(cards: readonly StandardCard[], trick: Trick | null): Verdict {
  const shape = detector.detect(cards)
  if (!shape) return { verdict: 'none' }
  const play = categoryOf(shape)
  if (!trick || comparator.beats(shape, trick.shape)) return { verdict: 'playable', play }
  if (play === categoryOf(trick.shape)) return { verdict: 'low', play }
  return { verdict: shape.category === trick.shape.category ? 'length' : 'kind', play }
}

/** Plays by their cards' ids: the weakest first, and bombs last. */
export function weakestFirst(
  plays: readonly (readonly string[])[],
  hand: readonly StandardCard[],
): string[][] {
  return plays
    .flatMap((ids) => detector.detect(hand.filter(({ id }) => ids.includes(id))) ?? [])
    .sort(
      (a, b) =>
        a.tier - b.tier ||
        Math.min(...a.body) - Math.min(...b.body) ||
        Math.max(...a.kickers, 0) - Math.max(...b.kickers, 0),
    )
    .map(({ cards }) => cards.map(({ id }) => id))
}

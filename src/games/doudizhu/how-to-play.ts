import type { DoudizhuOptions } from './state.ts'

/** Dou Dizhu's rules under these options, in a few lines. */
export function howToPlay({ hands }: DoudizhuOptions): string[] {
  return [
    'Bid 1 to 3 points to be the landlord, who takes three extra cards and leads.',
    'Cards rank from 3 up to ace, then 2, then the jokers. Suits do not matter.',
    'Lead a single, a pair, a trio (alone or with a single or pair), or a run of singles, pairs or trios.',
    'Beat the last play with a higher one of the same kind, or pass. Four of a kind, or both jokers, beat anything and double the stakes.',
    'The landlord wins by going out first. If either peasant does, both win.',
    hands > 1 &&
      `Each peasant pays the stake to a winning landlord, or takes it from a losing one. The highest total after ${hands} hands wins the match.`,
  ].filter((line) => line !== false)
}

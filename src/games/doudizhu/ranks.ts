import type { StandardCard } from '../../index.ts'

/** The ranks from low to high. A rank's number is its place here. */
export const RANK_LETTERS = '3456789TJQKA2BR'

/** The highest rank that a chain may have. */
export const ACE = 11
/** The highest rank with suits. */
export const TWO = 12
/** The lower joker. */
export const BLACK_JOKER = 13
/** The highest card. */
export const RED_JOKER = 14

/** The landlord's hand, which is the largest. */
export const MAX_HAND_SIZE = 20

/** A card's strength, from 0 for a three to 14 for the red joker. */
export function rankOf({ rank, type }: StandardCard): number {
  if (type === 'joker') return rank - 2
  return rank === 2 ? TWO : rank - 3
}

/** How many cards there are of each rank. */
export function countRanks(ranks: readonly number[]): number[] {
  const counts = new Array<number>(RANK_LETTERS.length).fill(0)
  for (const rank of ranks) counts[rank] = (counts[rank] ?? 0) + 1
  return counts
}

/** Ranks as letters, from low to high. */
export function spell(ranks: readonly number[]): string {
  let letters = ''
  for (const rank of Uint8Array.from(ranks).sort()) letters += RANK_LETTERS.charAt(rank)
  return letters
}

/** Reads letters in any order and case. It returns their ranks, or why no hand could hold them. */
export function readRanks(letters: string): { ranks: number[] } | { problem: string } {
  const ranks: number[] = []
  for (const letter of letters) {
    const rank = RANK_LETTERS.indexOf(letter.toUpperCase())
    if (rank < 0) return { problem: `'${letter}' is not one of the ranks ${RANK_LETTERS}` }
    ranks.push(rank)
  }
  if (ranks.length > MAX_HAND_SIZE) {
    return { problem: `it has ${ranks.length} cards, and the most is ${MAX_HAND_SIZE}` }
  }
  const counts = countRanks(ranks)
  const surplus = counts.findIndex((count, rank) => count > (rank > TWO ? 1 : 4))
  if (surplus < 0) return { ranks }
  return { problem: `the deck does not have ${counts[surplus]} of '${RANK_LETTERS[surplus]}'` }
}

import type { Card } from '../card/card.ts'

/**
 * The extra cards of a pattern, such as the pair of a full house. They share no rank with its body.
 */
export interface Kickers {
  /** How many there are, or `each` for one to each rank of the body. */
  readonly count: number | 'each'
  /** The cards in one kicker: 1 (the default) for a single card, 2 for a pair. */
  readonly width?: number
  /** How many kickers may share a rank. 1 by default. */
  readonly maxOfRank?: number
}

/** The ranks of a combination, each list from high to low. A kicker is listed once, however wide. */
export interface Ranks {
  readonly body: readonly number[]
  readonly kickers: readonly number[]
}

/** One kind of combination. By default it is a single card. */
export interface Pattern<Category extends string = string> {
  readonly category: Category
  /** The cards of each rank in the body: 2 for pairs, 3 for trios. */
  readonly width?: number
  /** How many different ranks the body has. */
  readonly length?: number | { readonly min: number; readonly max: number }
  /** The body's ranks follow one another. */
  readonly run?: boolean
  /** All the cards have one suit. */
  readonly flush?: boolean
  /** The only ranks that the body may have. */
  readonly ranks?: readonly number[]
  readonly kickers?: Kickers
  /** A higher tier beats all of a lower one. Within one, only like compares with like. 0 by default. */
  readonly tier?: number
  /** Any further condition. */
  allow?(ranks: Ranks): boolean
}

/** Defines a game's combinations: their patterns, and how to read a card's rank and suit. */
export interface CombinationRules<C = Card, Category extends string = string> {
  readonly patterns: readonly Pattern<Category>[]
  /** A small whole number, from 0. Higher is stronger, and a run counts in steps of one. */
  rankOf(card: C): number
  /** Needed for flushes. */
  suitOf?(card: C): string
  /** A rank that may also stand at the foot of a run, as an ace (14) does as 1. */
  readonly lowAce?: { readonly rank: number; readonly as: number }
  /** Kickers decide between equal bodies. */
  readonly kickersBreakTies?: boolean
}

/** A combination by its ranks alone. It is plain JSON, so a game can keep one in a variable. */
export interface Shape<Category extends string = string> extends Ranks {
  readonly category: Category
  readonly tier: number
}

/** Cards that fit a pattern: the body first, each part from high to low. */
export interface Combination<C = Card, Category extends string = string> extends Shape<Category> {
  readonly cards: readonly C[]
}

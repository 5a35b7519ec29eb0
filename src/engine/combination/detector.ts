import type { Card } from '../card/card.ts'
import { CardQuery } from './card-query.ts'
import type { Combination, CombinationRules } from './combination.ts'

/** Says which combination some cards make, using all of them. */
export class Detector<C = Card, Category extends string = string> {
  readonly #rules: CombinationRules<C, Category>

  constructor(rules: CombinationRules<C, Category>) {
    this.#rules = rules
  }

  /** The strongest combination that uses all these cards, or `undefined` if there is none. */
  detect(cards: readonly C[]): Combination<C, Category> | undefined {
    return new CardQuery(this.#rules, cards).best({ size: cards.length })
  }

  /**
   * Every combination that uses all these cards. A straight flush is also a flush and a straight.
   */
  readings(cards: readonly C[]): Combination<C, Category>[] {
    return new CardQuery(this.#rules, cards).combinations({ size: cards.length })
  }
}

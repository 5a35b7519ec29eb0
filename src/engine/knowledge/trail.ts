import type { Card } from '../card/card.ts'

/** Cards that went from one zone to another or, with `to: null`, out of the game. */
export interface Passage {
  readonly from: string
  readonly to: string | null
  readonly cards: readonly Card[]
}

/** What one dispatch did that bears on what seats remember. */
export class Trail {
  readonly passages: Passage[] = []
  /** A card may have gone out of someone's sight. */
  mayHaveHidden = false
  /** The game's code took a chance itself, and may have dealt cards by it. */
  tookChance = false
  /** All the cards were shuffled together, so nothing is worth remembering. */
  isNewDeal = false

  get isEmpty(): boolean {
    return !this.mayHaveHidden && !this.isNewDeal && this.passages.length === 0
  }

  clear(): void {
    if (this.passages.length > 0) this.passages.length = 0
    this.mayHaveHidden = false
    this.tookChance = false
    this.isNewDeal = false
  }
}

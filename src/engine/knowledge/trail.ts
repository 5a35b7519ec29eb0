import type { Action } from '../state/action.ts'
import type { Audience } from '../state/audience.ts'
import type { Card } from '../state/card.ts'

/** Cards that went from one zone to another or, with `to: null`, out of the game. */
export interface Passage {
  readonly from: string
  readonly to: string | null
  readonly cards: readonly Card[]
}

/** A card that may have gone out of someone's sight. */
export interface Hidden {
  readonly card: Card
  /** Everyone saw it until then. */
  readonly wasOpen: boolean
  /** It had been shown in this zone, until its watchers lost track of it there. */
  readonly lapsedIn?: string
}

/** What one dispatch did that bears on what seats know. */
export class Trail {
  /** The move that was sent. */
  action: Action | undefined
  readonly passages: Passage[] = []
  readonly hidden: Hidden[] = []
  readonly reveals: { readonly cardIds: readonly string[]; readonly audience: Audience }[] = []
  /** Where hands were passed: by the zone that holds one now, the zone that held it at first. */
  origins: ReadonlyMap<string, string> | undefined
  /** A card may have gone out of someone's sight, or come into it, in a way that no passage tells. */
  mayHaveHidden = false
  /** A value was set that may name a card, or may have named one. */
  mayNameCards = false
  /** The game's code took a chance itself, and may have dealt cards by it. */
  tookChance = false
  /** The game's cards, if all were shuffled together. Nothing from before is worth remembering. */
  allShuffled: object | undefined
  /** How long `hidden` was then. */
  hiddenBeforeShuffle = 0

  get isEmpty(): boolean {
    return !this.mayHaveHidden && !this.allShuffled && this.passages.length === 0
  }

  noteNewDeal(cards: object): void {
    this.allShuffled = cards
    this.hiddenBeforeShuffle = this.hidden.length
  }

  /** A hand that is passed whole is the same pile under a new name, which the trail now uses. */
  notePass(targets: ReadonlyMap<string, string>): void {
    const { origins, passages, hidden } = this
    const renamed = (zoneId: string) => targets.get(zoneId) ?? zoneId
    for (const [at, { from, to, cards }] of passages.entries())
      passages[at] = { from: renamed(from), to: to && renamed(to), cards }
    for (const [at, each] of hidden.entries())
      if (each.lapsedIn !== undefined) hidden[at] = { ...each, lapsedIn: renamed(each.lapsedIn) }
    const passed = [...targets].map(([from, to]) => [to, origins?.get(from) ?? from] as const)
    this.origins = new Map([...(origins ?? []), ...passed])
    this.mayHaveHidden = true
  }

  clear(): void {
    this.origins = undefined
    if (this.passages.length > 0) this.passages.length = 0
    if (this.hidden.length > 0) this.hidden.length = 0
    if (this.reveals.length > 0) this.reveals.length = 0
    this.action = undefined
    this.mayHaveHidden = false
    this.mayNameCards = false
    this.tookChance = false
    this.allShuffled = undefined
  }
}

import type { Bundle, GameContext, GameReader, Lot, Variation } from '../../engine/index.ts'

/** What a player would give and what they want for it. Each move of a trade says so from its own side. */
export interface Terms<Give extends Lot = Lot, Want extends Lot = Give> {
  readonly give: Give
  readonly want: Want
}

/** An offer to all or, with `to`, to one player. Even of cards, it wants only kinds. */
export interface Offer<Give extends Lot = Lot> extends Terms<Give, Bundle> {
  readonly to?: string
}

/** All that differs between trading goods and trading cards. `Held` is a lot of them. */
export interface Wares<Held extends Lot = Lot> {
  /** Throws if the game does not have these wares. */
  check(game: GameReader): void
  /** What an offer may be. */
  openOffer(game: GameReader, playerId: string): Variation
  /** An offer for a bot to make, if the player has anything. `made` is how many they have made this turn. */
  exampleOffer(game: GameReader, playerId: string, made: number): Offer<Held> | undefined
  /** The ways to meet an offer as it stands. */
  acceptances(game: GameReader, playerId: string, offer: Offer<Held>): Terms<Held>[]
  openCounter(game: GameReader, playerId: string, offer: Offer<Held>): Variation
  exampleCounter(game: GameReader, playerId: string, offer: Offer<Held>): Terms<Held> | undefined
  holds(game: GameReader, playerId: string, lot: Held): boolean
  /** Lets the table know that a player has what they put forward. */
  show(ctx: GameContext, playerId: string, lot: Held): void
  move(ctx: GameContext, lot: Held, from: string, to: string): void
}

/** Whether a lot is of cards, and not of goods. */
export function isCards(lot: Lot): lot is readonly string[] {
  return Array.isArray(lot)
}

/** The bundle with `count` of each kind. */
export function ofEach(kinds: readonly string[], count: number): Bundle {
  return Object.fromEntries(kinds.map((kind) => [kind, count]))
}

import type { GameResult, Place } from '../state/game-state.ts'

/**
 * The edition of the engine's own rulings. It rises when one is corrected. The first, which replays do
 * not state, accepted unlisted moves and named other winners after a resignation.
 */
export const RULINGS = 2

/** One accepted move. A timeout's own action has no player, and nor have `@resign`, `@away` and `@join`. */
export interface ReplayAction {
  readonly seq: number
  readonly playerId: string | null
  readonly type: string
  readonly payload: unknown
  readonly timeout?: boolean
}

/** The record of a room's game. Until the room reveals them, it has no secret and no actions. */
export interface Replay {
  readonly format: 1
  readonly game: string
  readonly gameVersion: string
  /** What the game was played with. */
  readonly options: object
  /** The input that the game's schema turned into `options`, where the two differ. */
  readonly givenOptions?: object
  /** The ids of the players that the game began with, in seat order. `@join` brings any others. */
  readonly players: readonly string[]
  /** The team and role that each began with, by id, in a game that declares them. */
  readonly places?: Readonly<Record<string, Place>>
  /** What each was called, by id. */
  readonly names?: Readonly<Record<string, string>>
  /** The seats that changed hands in mid-game. `names` has the last to hold each. */
  readonly takenOver?: readonly string[]
  readonly status: 'waiting' | 'playing' | 'finished' | 'stopped'
  readonly fairness: {
    readonly commitment: string
    /** The room was made with a seed, which is then its secret. Entropy was ignored. */
    readonly seeded?: boolean
    readonly secret?: string
    /** Each seat's entropy, in seat order: '' where it gave none. */
    readonly entropy?: readonly string[]
  }
  readonly actions: readonly ReplayAction[]
  readonly result: GameResult | null
  /** The version that the game began under, if its rules changed on the way. */
  readonly startVersion?: string
  /** The edition of the engine's own rulings that the game began under. */
  readonly rulings?: number
  /** The site's operator ended the game and chose its result, for this reason. */
  readonly endReason?: string
}

/**
 * What a player saved before the deal, to check it later: the room's commitment and their own
 * entropy.
 */
export interface SavedFairness {
  readonly commitment: string
  readonly entropy?: string
}

/**
 * What `verifyReplay` checks a replay against: the saved commitment and entropy, whether the room
 * said it was seeded, and the player's seat.
 */
export interface SavedSeat extends SavedFairness {
  /** What the room said of itself. Without it, a replay that claims a seed is taken at its word. */
  readonly seeded?: boolean
  /** The saver's seat. With it, the entropy must be this seat's and not merely some seat's. */
  readonly playerId?: string
}

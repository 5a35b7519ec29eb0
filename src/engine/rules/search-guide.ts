import type { LegalAction, Move } from '../state/action.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import type { RandomProvider } from '../utils/random.ts'
import type { BotInput } from './bot.ts'
import type { GameReader } from './game-reader.ts'

/** One decision in an imagined game. The cards that the bot cannot see are guesses. */
export interface ImaginedTurn<T extends GameTypes = Untyped, Legal = LegalAction> {
  readonly game: GameReader<T>
  readonly playerId: string
  /** The moves that the game is waiting for. */
  readonly legal: readonly Legal[]
  readonly random: RandomProvider
}

/** A game's `search`: optional hints that make the default `strong` bot stronger or quicker. */
export interface SearchGuide<T extends GameTypes = Untyped, Legal = LegalAction> {
  /**
   * The most games to imagine for one move.
   *
   * 2,000 by default.
   */
  readonly iterations?: number
  /**
   * The most moves to imagine, in all those games together. One from a long list counts as several.
   *
   * By default about 150 ms' worth: 30,000 on a small table, and fewer with more zones, players or
   * values, or a `basic` bot. Lower it if that bot takes over 50 µs a move.
   */
  readonly moveBudget?: number
  /**
   * Grows no tree, but tries each of the bot's moves on the same guesses, and keeps the `rollout`'s
   * own choice unless another is clearly better. It suits games with much luck and a good rollout.
   * It is the default where the `basic` bot is the rollout.
   */
  readonly flat?: boolean
  /**
   * How readily the tree tries again moves that look worse, for outcomes from 0 to 1.
   *
   * 0.7 by default.
   */
  readonly exploration?: number
  /** The moves that are worth a search. By default all, with a few values of a range or pick. */
  moves?(turn: ImaginedTurn<T, Legal>): readonly Move[]
  /** A quick, legal move, to play an imagined game out with. By default the `basic` bot's. */
  rollout?(turn: ImaginedTurn<T, Legal>): Move
  /**
   * Each player's outcome, from 0 to 1, if the imagined game need go no further, as at the end of a
   * hand. By default it is played to the end, and the winners get 1.
   */
  outcome?(
    game: GameReader<T>,
    seat: BotInput<T, Legal>,
  ): Readonly<Record<string, number>> | undefined
  /**
   * How well a player stands in a game that is not over: more is better, and 0 is even. With it, the
   * search looks only a few moves ahead.
   */
  score?(game: GameReader<T>, playerId: string): number
  /** Returns a function that says how likely a guess at the hidden cards is, from 0 to 1. */
  likelihood?(seat: BotInput<T, Legal>): { weigh(guess: GameReader<T>): number }['weigh']
}

import type { LegalAction, LegalActionOf, Move } from '../state/action.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import type { RandomProvider } from '../utils/random.ts'
import type { Schema } from '../utils/schema.ts'
import type { BotInput, Bots, NoBots, Seat } from './bot.ts'
import type { AnyPlugin } from './plugin.ts'
import type { RuleResult } from './rule.ts'
import type { SearchGuide } from './search-guide.ts'
import type { Table } from './table.ts'
import type { TeamsAndRoles } from './teams-and-roles.ts'
import type { WordsByLanguage } from './words.ts'

/** What a game's `sample` returns: guesses at the values that a seat cannot see. */
export interface SampledValues<T extends GameTypes> {
  readonly variables?: Partial<T['variables']>
  /** By player. */
  readonly playerData?: Readonly<Record<string, Partial<T['playerData']>>>
  /** By id, changes to the guessed cards, where play changes hidden ones. */
  readonly cards?: Readonly<Record<string, Partial<T['card']>>>
}

/** The fields of a game's declaration that are not rules: its name, seats, look, words and bots. */
export interface GameTraits<T extends GameTypes, Legal> {
  /** Lower-case letters, digits and hyphens. It names the game in routes and replays. */
  readonly id: string
  readonly name: string
  /** `major.minor.patch`. Raise the major when stored games cannot go on as they are. */
  readonly version: string
  /** The fewest and the most players. */
  readonly seats: { readonly min: number; readonly max: number }
  /** One sentence, for the list of games. */
  readonly summary?: string
  /** The rules in brief, a point an entry, for a player who has never met the game. */
  readonly howToPlay?: readonly string[]
  /** Returns `howToPlay` for a room with these options, where they change the rules. */
  howToPlayWith?(options: Readonly<T['options']>): readonly string[]
  /** Where things go on the page, and how they look. */
  readonly table?: Table<T>
  /** Prompts and labels, by language. */
  readonly words?: WordsByLanguage<T>
  /**
   * The game's own bots, by level. Each level has a default. With `false` the game is for people
   * only: no move is ever made up, and a clock plays only an `onTimeout` or a question's default.
   */
  readonly bots?: Bots<T, Legal> | NoBots
  /** Guides the default `strong` bot. */
  readonly search?: SearchGuide<T, Legal>
  /** `false` keeps a finished room's secrets by default, as for hands that were folded. */
  readonly reveal?: boolean
  /** `false` lets no bot play for someone who is away. Their turns time out instead. */
  readonly standIns?: boolean
  /**
   * What an empty time bank means. By default the player forfeits, as if they had resigned. With
   * `timeout` the clock plays their turn, and they get a few seconds for each later one.
   */
  readonly outOfTime?: 'forfeit' | 'timeout'
  /** The clock of a quick match, whose players are strangers. 60 by default. */
  readonly quickMatchSeconds?: number
  /** Whether a player may say something now. `to` is `null` for the whole table. */
  canChat?(message: { state: GameState<T>; from: string; to: readonly string[] | null }): RuleResult
  /** Brings a state that was stored under an older major version up to these rules. */
  migrate?(state: GameState, fromVersion: string): GameState
  /** The move of a player who has run out of time. If it returns none, a bot moves, if there may be one. */
  onTimeout?(input: BotInput<T, Legal>): Move | undefined
  /** Guesses the variables that a seat cannot see, given a state whose cards are guessed already. */
  sample?(guess: Seat<T> & { state: GameState<T>; random: RandomProvider }): SampledValues<T>
}

/** A whole game, as `defineGame` returns it. `Payloads` has the payload of each action type. */
export interface GameDefinition<T extends GameTypes = GameTypes, Payloads = Record<string, unknown>>
  extends GameTraits<GameTypes, LegalAction>,
    TeamsAndRoles {
  /**
   * Has a default for every option.
   *
   * An unknown option is an error. The schema may transform a value: it runs once, and the game,
   * its bots and the page get its output. The page builds its form from the JSON Schema, and asks
   * for an option that has none, such as `z.custom()`, as JSON.
   */
  readonly options?: Schema<object>
  readonly plugins: readonly AnyPlugin[]
  /** The names of its phases and of its events, if it declares them. */
  readonly phases?: readonly string[]
  readonly emits?: object
  /** Carries the game's types to whatever is given the game. It has no value. */
  readonly '~types'?: { readonly game: T; readonly payloads: Payloads }
}

/** The GameTypes of a game, or of what `declareGame` returns. */
export type TypesOf<Game extends { readonly '~types'?: { readonly game: GameTypes } }> =
  NonNullable<Game['~types']>['game']

/** The payloads of a game, by action type. */
export type PayloadsOf<Game extends GameDefinition> = NonNullable<Game['~types']>['payloads']

/** The legal actions of a game, as a union. */
export type LegalOf<Game extends GameDefinition> = LegalActionOf<PayloadsOf<Game>>

// How a game reads, as data. Each text is an ICU message.
import type { GameTypes, PhaseOf } from '../state/game-types.ts'
import { bestLanguage } from '../utils/best-language.ts'

type Labels<Name extends string = string> = Readonly<Partial<Record<Name, string>>>

/** The names of a game's events, or any name if it declares none. */
type EventName<T extends GameTypes> = [keyof NonNullable<T['events']>] extends [never]
  ? string
  : keyof NonNullable<T['events']> & string

/**
 * A game's texts in one language. A message's arguments are the fields of its question, move or event.
 * `{field}` prints a player's name, or a card's or a term's label. `select` sees the value itself, and
 * `you` for the reader.
 *
 * A missing field prints nothing, and `select` sees a whole card as its type. An apostrophe before
 * a brace quotes it, so write `''{name}''` for 'Ann'. A malformed message is replaced by the
 * default.
 *
 * One of several identical cards has an id such as `wool~k3f9a2`. Once that has changed, out of
 * sight, it is named by the part before the `~`. To name it in full, put the whole card in the
 * event.
 */
export interface Words<T extends GameTypes = GameTypes> {
  readonly name?: string
  readonly summary?: string
  readonly howToPlay?: readonly string[]
  /** By question, what those who are asked read. It is given `about`. */
  readonly ask?: Labels
  /** By phase, what the player whose turn it is reads. It is given the variables. */
  readonly phase?: Labels<PhaseOf<T>>
  /**
   * By type, a move's button. `TYPE.field` is the prompt for choosing that field.
   *
   * A field that is still open prints as "…".
   */
  readonly action?: Labels
  /**
   * By type, a line of the log. An empty one leaves the event out.
   *
   * If an event of yours already says that a player is out, leave out `PLAYER_ELIMINATED`.
   */
  readonly event?: Labels<EventName<T>>
  /** By type, a card's or a piece's name, and its rules. They are given its fields. */
  readonly card?: Labels<T['card']['type']>
  readonly cardText?: Labels<T['card']['type']>
  /** A few words that a card's face has in place of its `cardText`, which is then read by enlarging it. */
  readonly cardNote?: Labels<T['card']['type']>
  /** By id, or by the part of it before the colon. */
  readonly zone?: Labels
  /** By name, a variable, a key of the players' data, one of `teams` or `roles`, or a part of a result's `breakdown`. */
  readonly value?: Labels
  /**
   * By a result's `reason`, why the game ended.
   *
   * The page has its own words for `resignation`, `elimination` and `abandoned`.
   */
  readonly reason?: Labels
  /**
   * Any other word of the game's, such as a suit, a role or a team.
   *
   * One for a field of a question's `about` marks the players whom that field names.
   */
  readonly term?: Labels
  readonly option?: Labels
  /** By code, why a move was refused. */
  readonly denial?: Labels
  /**
   * By its English text, any sentence that the rules write themselves, as in `howToPlayWith`.
   *
   * So are a denial's reason, a card's `name` and an option's description.
   */
  readonly text?: Labels
}

/** A game's texts by language, such as `en` or `pt-BR`. */
export type WordsByLanguage<T extends GameTypes = GameTypes> = Readonly<Record<string, Words<T>>>

/** The words that best fit a language. What they lack comes from the plain language, and then from English. */
export function wordsIn(all: WordsByLanguage = {}, language = 'en'): Words {
  const named = (tag = '') =>
    Object.entries(all).find(([each]) => each.toLowerCase() === tag.toLowerCase())?.[1]
  const best = named(language) ?? named(bestLanguage([language], Object.keys(all)))
  return mergeWords(named('en'), named(language.split('-')[0]), best)
}

/** Several sets of words as one. A later one's texts replace an earlier one's, one by one. */
function mergeWords(...sets: readonly (Words | undefined)[]): Words {
  const merged: Record<string, unknown> = {}
  for (const [part, value] of sets.flatMap((words) => Object.entries(words ?? {}))) {
    const isLabels = typeof value === 'object' && !Array.isArray(value)
    merged[part] = isLabels ? Object.assign({}, merged[part], value) : value
  }
  return merged
}

/** Returns a copy of a game with more languages, or with some of its texts replaced. */
export function withWords<Game extends { readonly words?: WordsByLanguage }>(
  game: Game,
  more: WordsByLanguage,
): Game {
  const languages = Object.keys({ ...game.words, ...more })
  const words = languages.map((language) => [
    language,
    mergeWords(game.words?.[language], more[language]),
  ])
  return { ...game, words: Object.fromEntries(words) }
}

// How a game looks, as data. Whatever it leaves out has a default.
import type { BoardLook } from '../board/board-look.ts'
import type { Bundle } from '../state/bundle.ts'
import type { GameTypes, PhaseOf } from '../state/game-types.ts'

/**
 * How a zone is drawn: every card side by side, overlapping, as a pile with its top card, or as a
 * number.
 *
 * A `tableau` has a small strip for each card, grouped by suit and sorted. A `list` has strips with
 * their costs, in the zone's order. A `grid` is a square of cards that show only their names.
 *
 * A `count` opens on a tap if its top card can be seen, and a player's own hand is never only a
 * count. A `hidden` zone appears when a move needs it.
 *
 * By default a zone with an owner lies at that player's place, unless it is empty. The hand is a
 * fan, and another is a count if its cards cannot be seen or the player has more than two zones.
 * Any other zone lies in the middle, with those that share its part before the colon. It is a pile
 * if no card in it can be seen, if it holds over 8, or if its id has `deck`, `discard`, `pile`,
 * `trash` or a colon in it, and otherwise a row.
 */
export type ZoneLook = 'row' | 'fan' | 'pile' | 'count' | 'hidden' | 'tableau' | 'list' | 'grid'

/**
 * How a card or a piece looks. Its name and its rules are among the game's `words`.
 *
 * `art` is drawn in place of `path`, and `path` in place of `icon`. An address in `art` begins with
 * `/`. By default the colour comes from the card's `suit`, `data.color`, owner or type. A long
 * press, a right click, the I key or a tap that is no move enlarges a card.
 *
 * On a card, `{name}` in `color`, `icon`, `value`, `cost` or the address in `art` stands for a field
 * of the card or of its `data`. A card that lacks the field goes without that part.
 */
export interface CardLook {
  /** Any CSS colour. */
  readonly color?: string
  /** A few characters, such as an emoji. On a card they may be several lines. */
  readonly icon?: string
  /** The data of an SVG path in a box of 100 by 100. It is drawn in the card's colour, or in its owner's. */
  readonly path?: string
  /** A picture: the text of an SVG file, or the address of an image on the same site. */
  readonly art?: string
  /** Printed in the corner, as in `3` or `'{points}★'`. By default it is the card's rank. */
  readonly value?: number | string
  /** A number, goods with their icons from `terms`, or the field that holds either. */
  readonly cost?: number | Bundle | `{${string}}`
  /** The field that names a space or several, as in `'{regions}'`. The card's holder sees its `icon` on them. */
  readonly marks?: `{${string}}`
  /** A `tile` is plain, with its rank over its icon. Tiles lie edge to edge, and wrap rather than overlap. */
  readonly shape?: 'card' | 'tile'
  /** A few characters written upright on a piece or a tile. `{value}` stands for a field of the card, or of its `data`. */
  readonly label?: string
  /**
   * On a board, whether it fills its cell, under the other pieces. By default the lowest piece of a
   * cell does, if it has no owner and no `path`.
   */
  readonly tile?: boolean
  /** Places on a tile that a piece's `spot` can name, in a box of 100 by 100 from the top left, before any turn. */
  readonly spots?: Readonly<Record<string, readonly [x: number, y: number]>>
}

/**
 * How a variable, or a key of the players' data, is drawn.
 *
 * There are at most 12 pips, and an item of a list takes its look from `terms`. At a player's place
 * the icon stands for the label. `number` is plain text, whatever the name or shape suggests, and
 * `text` also covers fields of the same name in moves and events.
 *
 * A `banner` is large, in the colour of the term that the variable holds. Its text is the variable's
 * message in `words.value`, which is given the `phase` and all the variables.
 *
 * By default a value is left out while it is `null`, `false`, `''` or `[]`. Numbers under a name
 * that ends in the word `dice`, `die` or `roll` are dice. Equal rows of plain values, or a square
 * list named `board`, `grid` or `cells`, are a grid that cannot be tapped.
 */
export interface ValueLook {
  readonly icon?: string
  /** `pips` draws a number or a list. `dice` draws a face, a list of faces, or a `{ count, face }`. `text` is shown as it is. A `title` names a player, or several, and is a badge at their place. */
  readonly as?: 'number' | 'pips' | 'dice' | 'text' | 'title' | 'banner'
  /** The colour of each die in turn, such as `['white', 'red']`: a word of `terms`, or a CSS colour's name. */
  readonly colors?: readonly string[]
  /** How many pips there is room for. The rest are drawn empty. */
  readonly max?: number
  /** It is left out while it is this number, such as a score of 0 in a game of one round. */
  readonly hiddenAt?: number
}

/**
 * A part of the middle of the table.
 *
 * Its name is never shown. Of players' zones, it shows those that hold cards, or else the current
 * player's.
 */
export interface Area<Variable extends string = string> {
  /** Zone ids. A `*` stands for any text, as in `pile:*`. */
  readonly zones?: string | readonly string[]
  readonly as?: ZoneLook
  /** The name of one of the game's `boards`. */
  readonly board?: string
  readonly show?: readonly Variable[]
  /** A price list: what each thing costs in goods. A name is worded as a `card`, or else as a `term`. */
  readonly prices?: Readonly<Record<string, Bundle>>
  /** Where room is short, it is the first to be folded away. */
  readonly minor?: boolean
}

/**
 * What counted at a showdown. Those cards and dice are lit, and the others that are face up are dimmed.
 *
 * A path is a variable and its fields, as in `bid.face`. At a list, it goes on through each item.
 */
export interface Counted<T extends GameTypes = GameTypes> {
  /** The path to the cards, their ids, or the faces of dice. While it leads to none, nothing is marked. */
  readonly values: Path<NameIn<T['variables']>>
  /** The path to some players. On the way to `values`, an item with another `playerId` is left out. */
  readonly players?: Path<NameIn<T['variables']>>
  /** Marks are shown only in this phase. */
  readonly phase?: PhaseOf<T>
  /** By option, a face that also counts while that option is on. */
  readonly wild?: Readonly<Record<string, number>>
}

type Path<Variable extends string> = Variable | `${Variable}.${string}`

/**
 * How a move or one of its fields is chosen.
 *
 * A move that is a `button` begins with its button, before any tap on the table. One to `confirm`
 * ends with its button, so that no tap on the table sends it. A field that is a `button` has
 * one for each value, whatever the value names. A `card` is a card's id, or a place in
 * the player's hand. A `pile` is tapped wherever its value names one.
 *
 * For a list of ids from the `hand`, any cards can be chosen and the rules judge them. Use it where
 * only one of several equal moves is listed.
 */
export type ChosenBy = 'button' | 'card' | 'pile' | 'hand' | 'confirm'

/** Where things go on a game's table, and how they look. */
export interface Table<T extends GameTypes = GameTypes> {
  /** The middle, from the top down. What no area names comes after them. */
  readonly areas?: Readonly<Record<string, Area<NameIn<T['variables']>>>>
  /** A `ring` seats up to nine players around an oval, with a small middle. It suits short hands, and no board. */
  readonly seating?: 'rows' | 'ring'
  /** Each player's place. Their zones go by the part of the id before the colon. */
  readonly player?: {
    readonly zones?: Readonly<Record<string, ZoneLook>>
    /** Where the reader's own zones are drawn differently from the others'. */
    readonly own?: Readonly<Record<string, ZoneLook>>
    /** Whether a button sorts the hand by suit or by rank. */
    readonly sortable?: boolean
    /** Ranks in the order in which a hand is held, whatever their suits. */
    readonly ranks?: readonly number[]
    readonly show?: readonly NameIn<T['playerData']>[]
  }
  readonly boards?: Readonly<Record<string, BoardLook>>
  /** By a card's type, and by its suit. Where both speak, the type wins. */
  readonly cards?: Readonly<Partial<Record<T['card']['type'], CardLook>>>
  readonly suits?: Readonly<Record<string, CardLook>>
  /** Words that are drawn as a badge, such as a role or a team. */
  readonly terms?: Readonly<Record<string, Pick<CardLook, 'color' | 'icon'>>>
  /**
   * Variables, or keys of the reader's own data, that give the cards of a `grid` a term each: by card
   * id, or as a list by place. The first fills a card with the term's colour, and the others edge it.
   */
  readonly tint?: readonly (NameIn<T['variables']> | NameIn<T['playerData']>)[]
  /** By an action's type, or by `TYPE.field`, where the page's guess is wrong. */
  readonly moves?: Readonly<Record<string, ChosenBy>>
  /** Actions that any card allows, such as selling it. A card that allows no other is dimmed, and can still be chosen. */
  readonly fallbacks?: readonly string[]
  /** The colour of each seat's pieces, in seat order. */
  readonly colors?: readonly string[]
  /** With `colors`, the sign by each seat's name, where your own `Board` or `Piece` draws their pieces. */
  readonly signs?: readonly string[]
  readonly values?: Readonly<
    Partial<Record<NameIn<T['variables']> | NameIn<T['playerData']>, ValueLook>>
  >
  readonly counted?: Counted<T>
  /** Variables and keys of the players' data that are kept off the table. */
  readonly hide?: readonly (NameIn<T['variables']> | NameIn<T['playerData']>)[]
  /** A zone whose cards are shown with who played them, and stay in sight once they are taken. */
  readonly trick?: {
    readonly zone: string
    /** The event for each card, with a `playerId` and the whole `card`. */
    readonly played: NameIn<NonNullable<T['events']>>
    /** The event that ends the trick, with the `playerId` of whoever takes it. */
    readonly taken: NameIn<NonNullable<T['events']>>
  }
  /**
   * The event that ends a deal or a round. Its words and its numbers by player, such as `points` and
   * `scores`, stay on the table until a later move announces something.
   */
  readonly recap?: NameIn<NonNullable<T['events']>>
}

/** The keys of some values, or any name if they are not typed. */
type NameIn<Values> = [keyof Values] extends [never] ? string : keyof Values & string

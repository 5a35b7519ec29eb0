// What the parts of a game's table module are handed.
import type { ComponentChildren, ComponentType } from 'preact'
import type { MoveOf } from '../../../client/index.ts'
import type { GameDefinition } from '../../../engine/rules/game-definition.ts'
import type { ZoneLook } from '../../../engine/rules/table.ts'
import type { Words } from '../../../engine/rules/words.ts'
import type { Card } from '../../../engine/state/card.ts'
import type { TableDocument, TableProps } from '../../site/game-page.ts'
import type { Hint } from '../parts/hint.tsx'
import type { Ghost } from '../scene.ts'
import type { ButtonProps, Thing, Things } from './things.ts'

/** The game's `words` in the reader's language, as in `words.card(card)` or `words.value(playerId)`. */
export interface TableWords {
  /** A card's name. */
  card(card: Card): string
  /** A zone's name, without its owner's. */
  zone(zoneId: string): string
  /** The label of a variable, or of a key of the players' data. */
  label(name: string): string
  /** Any value, as a person would say it. With the name of its `field`, typed text stays as it is. */
  value(value: unknown, field?: string): string
  /** A sentence that the rules wrote, in the reader's language if the game has it. */
  text(english: string): string
  /** One of the game's messages, filled in with these fields, if it has one. */
  message(
    part: Exclude<keyof Words, 'name' | 'summary' | 'howToPlay'>,
    name: string,
    fields?: unknown,
  ): string | undefined
}

/** The position, and the move that is being chosen in it. Every part gets this, and `usePicker` returns it. */
export interface Picker<Game extends GameDefinition = GameDefinition> {
  /** The seat document. Others' moves arrive one at a time, and the player's own shows before it is answered. */
  readonly doc: TableDocument<Game>
  /** `doc.view`. */
  readonly view: TableDocument<Game>['view']
  /** The latest events up to `doc`, oldest first. */
  readonly events: TableProps<Game>['events']
  readonly words: TableWords
  /** What can be chosen next. Nothing is lit for a spectator, in a replay, or while a move is on its way. */
  readonly lit: Things<Game>
  /** What has been chosen for this move so far. A whole move is chosen while it is on its way. */
  readonly chosen: Things<Game>
  /** The ids of the spaces and zones that the last move changed. */
  readonly changed: ReadonlySet<string>
  /** Chooses what is lit, or takes back what is chosen. The move is sent once it is whole. */
  choose(thing: Thing<Game>): void
  /**
   * Spread this on an HTML or SVG element to make it the button for a thing, with a name and keys.
   * A whole move that gets a button this way is left out of the default controls.
   */
  button(thing: Thing<Game>): ButtonProps
  /** Sends a whole move, such as one of `doc.legal`. */
  play(move: MoveOf<Game>): void
  /** Takes back all that is chosen. */
  cancel(): void
  /** Whether a move is on its way. */
  readonly isBusy: boolean
  /** What the player should do next, or who is awaited. */
  readonly prompt: string
  /** The Hint button and the hinted move, for controls that leave out the default ones. */
  readonly hint: Hint<MoveOf<Game>>
  /** Draws a zone as the generic table does. By default, as a row. */
  drawZone(zoneId: string, as?: ZoneLook): ComponentChildren
}

/** What every part gets. */
export interface PartProps<Game extends GameDefinition = GameDefinition> extends Picker<Game> {
  /** The default part. Return it to keep it, or draw it inside something of your own. */
  readonly children: ComponentChildren
}

type CardIn<Game extends GameDefinition> =
  TableDocument<Game>['view']['zones'][string]['cards'][number]

/** The props of `Board`. It fills a size container, which pans and zooms when its buttons are small. */
export interface BoardProps<Game extends GameDefinition = GameDefinition> extends PartProps<Game> {
  /** A piece as it would lie on a space, while the player turns it before placing it. */
  readonly ghost: Ghost | undefined
  /** Which of the game's boards to draw. In a game that declares none it is `board`, and replaces that variable. */
  readonly name: string
}

/** The props of `Piece`: the picture of a piece that the viewer can see. It fills a square. */
export interface PieceProps<Game extends GameDefinition = GameDefinition> extends PartProps<Game> {
  readonly card: CardIn<Game>
  readonly spaceId: string
}

/** The props of `Face`: the picture on a card that the viewer can see. It fills the card, which is `--card` wide. */
export interface FaceProps<Game extends GameDefinition = GameDefinition> extends PartProps<Game> {
  readonly card: CardIn<Game>
}

/** The props of `Area`: the zones and values of one part of the middle. */
export interface AreaProps<Game extends GameDefinition = GameDefinition> extends PartProps<Game> {
  /** Its key in `table.areas`, where it may be empty. What no area names is in areas whose name is empty. */
  readonly name: string
  readonly zoneIds: readonly string[]
}

/** The props of `Place`: a player's name, values and cards. It fills their box, which is lit while they are awaited. */
export interface PlaceProps<Game extends GameDefinition = GameDefinition> extends PartProps<Game> {
  readonly playerId: string
}

/** The props of `Controls`: the buttons and forms under the prompt. Only a player in a running game has them. */
export type ControlsProps<Game extends GameDefinition = GameDefinition> = PartProps<Game>

/** The parts of the generic table that a table module may replace. */
export interface Parts<Game extends GameDefinition = GameDefinition> {
  readonly Board?: ComponentType<BoardProps<Game>>
  readonly Piece?: ComponentType<PieceProps<Game>>
  readonly Face?: ComponentType<FaceProps<Game>>
  readonly Area?: ComponentType<AreaProps<Game>>
  readonly Place?: ComponentType<PlaceProps<Game>>
  readonly Controls?: ComponentType<ControlsProps<Game>>
}

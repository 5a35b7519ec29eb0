import type { ComponentType } from 'preact'
import type { DocumentOf, MoveOf, RoomEventOf } from '../../client/index.ts'
import type { GameDefinition } from '../../engine/game/game-definition.ts'

/** The seat document of a game that has started. */
export type TableDocument<Game extends GameDefinition = GameDefinition> = DocumentOf<Game> & {
  readonly view: NonNullable<DocumentOf<Game>['view']>
}

/** All that a table is given. In a replay, and for a spectator, `doc.legal` is empty. */
export interface TableProps<Game extends GameDefinition = GameDefinition> {
  readonly doc: TableDocument<Game>
  /** The latest events, oldest first. */
  readonly events: readonly RoomEventOf<Game>[]
  /** Makes a move, and gives whether it was accepted. The page says why if it was not. */
  act(move: MoveOf<Game>): Promise<boolean>
  /** The strong bot's move. It is there only in a game against bots. */
  readonly hint?: (() => Promise<MoveOf<Game> | null>) | undefined
  /** Every event since the deal, for a table that shows what came before. */
  readonly allEvents?: (() => Promise<readonly RoomEventOf<Game>[]>) | undefined
}

/** A module with a game's own table. */
export interface TableModule<Game extends GameDefinition = GameDefinition> {
  readonly Table: ComponentType<TableProps<Game>>
  /** An event as a line of the log. `null` leaves it out, and `undefined` to the page's own words. */
  describeEvent?(doc: TableDocument<Game>, event: RoomEventOf<Game>): string | null | undefined
}

/** What the page may know of a game, beyond what the server says. Each part is loaded on demand. */
export interface GamePage {
  /** The rules, for the fairness check, for replay files and for the inspector. */
  rules?(): Promise<GameDefinition>
  /** Its own table. Without one, it gets the generic table. */
  table?(): Promise<object>
  /** The address of a small picture, for the home screen. It is cropped to fit, from about 420 by 160. */
  readonly art?: string
  /** The heading that the home screen lists it under. A function is called once the language is known. */
  readonly group?: string | (() => string)
}

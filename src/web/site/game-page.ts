import type { ComponentType } from 'preact'
import type { DocumentOf, MoveOf, RoomEventOf } from '../../client/index.ts'
import type { GameDefinition } from '../../engine/rules/game-definition.ts'

/** What a table draws: one seat's document in a game that has started, so its `view` is never null. */
export type TableDocument<Game extends GameDefinition = GameDefinition> = DocumentOf<Game> & {
  readonly view: NonNullable<DocumentOf<Game>['view']>
}

/** The props of a game's own `Table` component. In a replay, and for a spectator, `doc.legal` is empty. */
export interface TableProps<Game extends GameDefinition = GameDefinition> {
  /** The viewer's seat, the room, the view of the game and the legal moves. */
  readonly doc: TableDocument<Game>
  /** The latest events, oldest first. */
  readonly events: readonly RoomEventOf<Game>[]
  /** Sends a move, and resolves to whether it was accepted. If it was not, the page shows the reason. */
  act(move: MoveOf<Game>): Promise<boolean>
  /** Asks for the rules' reason against a move that is not legal, if they have one. It plays nothing. */
  whyNot?(move: MoveOf<Game>): Promise<string | undefined>
  /** Asks the strong bot for a move. It is defined only in a game against bots. Pass it to `useHint`. */
  readonly hint?: (() => Promise<MoveOf<Game> | null>) | undefined
  /** Fetches every event since the deal, for a table that needs more than the latest `events`. */
  readonly allEvents?: (() => Promise<readonly RoomEventOf<Game>[]>) | undefined
}

/** The exports of a module that draws a game's own table. `GamePage.table` loads it. */
export interface TableModule<Game extends GameDefinition = GameDefinition> {
  /** The Preact component that draws the whole game. Without it, the generic table does, with your parts. */
  readonly Table: ComponentType<TableProps<Game>>
  /**
   * Returns an event's line in the log. Return `null` for no line, or `undefined` for the default
   * wording.
   */
  describeEvent?(doc: TableDocument<Game>, event: RoomEventOf<Game>): string | null | undefined
}

/** One entry of `mountSite`'s `games`: a game's rules, table, picture and group. All are optional. */
export interface GamePage {
  /** Loads the game's definition, which the fairness check, replay files and the inspector need. */
  rules?(): Promise<GameDefinition>
  /**
   * Loads the game's own `TableModule`, as in `() => import('./table.tsx')`. Without it, the game
   * gets the generic table.
   */
  table?(): Promise<object>
  /** The address of a small picture, for the home screen. It is cropped to fit, from about 420 by 160. */
  readonly art?: string
  /**
   * The heading that the home screen lists the game under. A function is called once the language
   * is known.
   */
  readonly group?: string | (() => string)
}

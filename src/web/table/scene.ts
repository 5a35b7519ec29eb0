import type { GameDetails } from '../../client/index.ts'
import type { TableDocument } from '../site/game-page.ts'
import type { Wording } from '../text/wording.ts'

/** Something on the table that can be tapped: a zone or a space, one place in a zone, or a player. */
export type Target = `zone:${string}` | `card:${number}@${string}` | `player:${string}`

/** The state that every part of the generic table draws, and the function that it calls on a tap. */
export interface Scene {
  readonly doc: TableDocument
  readonly table: GameDetails['table']
  readonly boards: GameDetails['boards']
  readonly wording: Wording
  /** The targets that can be tapped to choose a move. On a board, a piece is reached by its space. */
  readonly lit: ReadonlySet<Target>
  /** The targets already tapped for the move being chosen. Tapping one again takes it back. */
  readonly chosen: ReadonlySet<Target>
  /** The zones that the last move changed. */
  readonly changed: ReadonlySet<string>
  /** A drag is a tap where it starts, and another where it ends. */
  tap(target: Target): void
}

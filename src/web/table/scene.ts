import type { GameDetails } from '../../client/index.ts'
import type { TableDocument } from '../site/game-page.ts'
import type { Wording } from '../text/wording.ts'

/** Something on the table that can be tapped: a zone or a space, one place in a zone, or a player. */
export type Target = `zone:${string}` | `card:${number}@${string}` | `player:${string}`

/** What every part of the table draws from, and tells of a tap. */
export interface Scene {
  readonly doc: TableDocument
  readonly table: GameDetails['table']
  readonly boards: GameDetails['boards']
  readonly wording: Wording
  /** What a tap would lead towards a move with. On a board, a piece is reached by its space. */
  readonly lit: ReadonlySet<Target>
  /** What has been tapped for the move in hand. Tapping it again takes that back. */
  readonly chosen: ReadonlySet<Target>
  /** The zones that the last move changed. */
  readonly changed: ReadonlySet<string>
  /** A drag is a tap where it starts, and another where it ends. */
  tap(target: Target): void
}

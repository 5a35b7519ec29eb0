import type { GameDetails, RoomEvent } from '../../client/index.ts'
import type { Bundle } from '../../engine/state/bundle.ts'
import type { Card } from '../../engine/state/card.ts'
import type { TableDocument } from '../site/game-page.ts'
import type { Wording } from '../text/wording.ts'

/** Something on the table that can be tapped: a zone or a space, one place in a zone, a spot on a tile, or a player. */
export type Target =
  `zone:${string}` | `card:${number}@${string}` | `spot:${string}@${string}` | `player:${string}`

/** A piece as it would lie on a space, if the move that is being chosen were made. */
export interface Ghost {
  readonly spaceId: string
  readonly card: Card
}

/** The spot that a target is, if it is one. */
export function spotNamed(
  target: Target,
): { target: Target; name: string; spaceId: string } | undefined {
  const [, name, spaceId] = /^spot:(.+)@([^@]+)$/.exec(target) ?? []
  return name && spaceId ? { target, name, spaceId } : undefined
}

/** The state that every part of the generic table draws, and the function that it calls on a tap. */
export interface Scene {
  readonly doc: TableDocument
  /** The document without the guess at a move that awaits its answer, and the events up to it. */
  readonly shown: TableDocument
  readonly events: readonly RoomEvent[]
  readonly table: GameDetails['table']
  readonly boards: GameDetails['boards']
  readonly teams?: GameDetails['teams']
  readonly roles?: GameDetails['roles']
  readonly wording: Wording
  /** The targets that can be tapped to choose a move. On a board, a piece is reached by its space. */
  readonly lit: ReadonlySet<Target>
  /** The targets already tapped for the move being chosen. Tapping one again takes it back. */
  readonly chosen: ReadonlySet<Target>
  /** The targets that are not lit, but take the place of one that is chosen. */
  readonly alternatives?: ReadonlySet<Target>
  /** Whether a tap on a card only adds it to a selection, and so can send no move. */
  readonly isSelecting?: boolean
  /** The zones that the last move changed. */
  readonly changed: ReadonlySet<string>
  readonly ghost?: Ghost | undefined
  /** What the move being chosen adds to each space. */
  readonly added?: Bundle | undefined
  /** A drag is a tap where it starts, and another where it ends. */
  tap(target: Target): void
  /** The move that a tap on a target would send, in words, if it would send one. */
  moveOn?(target: Target): string | undefined
  /** Says why a tap on something is no move, if it looks like one. It returns whether it does. */
  explain?(targets: readonly Target[], isSpace?: boolean): boolean
}

/** Whether the move that is being chosen needs a zone, or one of its cards. */
export function isNeeded({ lit, chosen }: Scene, zoneId: string): boolean {
  return [...lit, ...chosen].some((each) => each.replace(/^zone:|^card:\d+@/, '') === zoneId)
}

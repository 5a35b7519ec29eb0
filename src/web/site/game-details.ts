import type { GameDetails, SeatDocument } from '../../client/index.ts'
import { Wording } from '../text/wording.ts'

/** By game. `null` is a game that the server does not describe, which gets every default. */
export const knownGames = new Map<string, GameDetails | null>()

/** A game's table, boards and words, if they have been loaded. */
export function detailsOf(gameId: string): GameDetails | undefined {
  return knownGames.get(gameId) ?? undefined
}

/** The wording of a document's game, for that document's viewer. */
export function wordingOf(doc: SeatDocument): Wording {
  return new Wording(detailsOf(doc.room.game), doc)
}

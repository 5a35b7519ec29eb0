import { useEffect, useState } from 'preact/hooks'
import type { GameDetails, SeatDocument } from '../../client/index.ts'
import { client } from '../session/api.ts'
import { language } from '../text/language.ts'
import { Wording } from '../text/wording.ts'

/** By game. `null` is a game that the server does not describe, which gets every default. */
const known = new Map<string, GameDetails | null>()

/** A game's table, boards and words, if they have been loaded. */
export function detailsOf(gameId: string): GameDetails | undefined {
  return known.get(gameId) ?? undefined
}

/** Loads them, and returns whether that is over. A failure must not keep anyone from playing. */
export function useGameDetails(gameId: string): boolean {
  const [, setSettled] = useState<string>()
  useEffect(() => {
    if (known.get(gameId)) return
    void client
      .game(gameId, { language: language() })
      .catch(() => null)
      .then((details) => {
        known.set(gameId, details)
        setSettled(gameId)
      })
  }, [gameId])
  return known.has(gameId)
}

/** How a document's game reads. */
export function wordingOf(doc: SeatDocument): Wording {
  return new Wording(detailsOf(doc.room.game), doc)
}

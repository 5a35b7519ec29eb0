import { useEffect, useState } from 'preact/hooks'
import { client } from '../session/api.ts'
import { language } from '../text/language.ts'
import { knownGames } from './game-details.ts'

/**
 * Loads a game's table, boards and words. Returns `true` once that has ended, even in failure,
 * which must not keep anyone from playing.
 */
export function useGameDetails(gameId: string): boolean {
  const [, setSettled] = useState<string>()
  useEffect(() => {
    if (knownGames.get(gameId)) return
    void client
      .game(gameId, { language: language() })
      .catch(() => null)
      .then((details) => {
        knownGames.set(gameId, details)
        setSettled(gameId)
      })
  }, [gameId])
  return knownGames.has(gameId)
}

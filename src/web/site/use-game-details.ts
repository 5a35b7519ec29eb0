import { client } from '../session/api.ts'
import { language } from '../text/language.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import { knownGames } from './game-details.ts'

/** By game. One that failed is forgotten, so that the next screen asks again. */
const requests = new Map<string, Promise<void>>()

/**
 * Loads a game's table, boards and words. Returns `true` once that has ended, even in failure,
 * which must not keep anyone from playing.
 */
export function useGameDetails(gameId: string): boolean {
  useLoaded(() => loadOnce(gameId), [gameId])
  return knownGames.has(gameId)
}

function loadOnce(gameId: string): Promise<void> {
  const request = requests.get(gameId) ?? loadDetails(gameId)
  requests.set(gameId, request)
  return request
}

async function loadDetails(gameId: string): Promise<void> {
  const details = await client.game(gameId, { language: language() }).catch(() => null)
  knownGames.set(gameId, details)
  if (!details) requests.delete(gameId)
}

// Apart from game-pages.ts, so that the home page does not load the table.
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { GamePage } from './game-page.ts'

/** What the page knows of each game, by id. */
export const GamePages = createContext<Readonly<Record<string, GamePage>>>({})

/** What the page knows of one game. */
export function useGamePage(gameId: string): GamePage | undefined {
  const pages = useContext(GamePages)
  return Object.hasOwn(pages, gameId) ? pages[gameId] : undefined
}

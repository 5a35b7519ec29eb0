// Apart from use-table.ts, so that the home page does not load the table.
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { GamePage } from './game-page.ts'

/** What the page knows of each game, by id. */
export const GamePages = createContext<Readonly<Record<string, GamePage>>>({})

/** A game's own entry, or else the one under `*`. */
export function pageOf(
  pages: Readonly<Record<string, GamePage>>,
  gameId: string,
): GamePage | undefined {
  return pages[Object.hasOwn(pages, gameId) ? gameId : '*']
}

/** What the page knows of one game. */
export function useGamePage(gameId: string): GamePage | undefined {
  return pageOf(useContext(GamePages), gameId)
}

import { createContext } from 'preact'
import { useContext, useEffect, useState } from 'preact/hooks'
import { Table } from '../table/table.tsx'
import type { GamePage, TableModule } from './game-page.ts'
import { useGameDetails } from './use-game-details.ts'

/** What the page knows of each game, by id. */
export const GamePages = createContext<Readonly<Record<string, GamePage>>>({})

const GENERIC: TableModule = { Table }

/** What the page knows of one game. */
export function useGamePage(gameId: string): GamePage | undefined {
  const pages = useContext(GamePages)
  return Object.hasOwn(pages, gameId) ? pages[gameId] : undefined
}

/** A game's table, once it has loaded. It is the generic one if there is no other, or with `?generic`. */
export function useTable(gameId: string): TableModule | undefined {
  const page = useGamePage(gameId)
  const hasDetails = useGameDetails(gameId)
  const hasOwn = page?.table !== undefined && !new URLSearchParams(location.search).has('generic')
  const [loaded, setLoaded] = useState<{ gameId: string; module: TableModule }>()
  useEffect(() => {
    if (!hasOwn) return
    // A table that fails to load must not keep anyone from playing.
    const loading = page.table?.().catch((error: unknown) => {
      reportError(error)
      return GENERIC
    })
    void loading?.then((module) => setLoaded({ gameId, module: { ...GENERIC, ...module } }))
  }, [gameId, hasOwn])
  if (!hasDetails) return undefined
  if (!hasOwn) return GENERIC
  return loaded?.gameId === gameId ? loaded.module : undefined
}

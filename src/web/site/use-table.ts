import { h } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Table } from '../table/table.tsx'
import type { TableModule } from './game-page.ts'
import { useGamePage } from './page-context.ts'
import { useGameDetails } from './use-game-details.ts'

const GENERIC: TableModule = { Table }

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
    void loading?.then((module) => setLoaded({ gameId, module: withTable(module) }))
  }, [gameId, hasOwn])
  if (!hasDetails) return undefined
  if (!hasOwn) return GENERIC
  return loaded?.gameId === gameId ? loaded.module : undefined
}

/** A module with no `Table` gets the generic one, with whatever parts it has. */
function withTable(module: Partial<TableModule>): TableModule {
  return {
    Table: (props) => h(Table, { ...props, module }),
    ...module,
  }
}

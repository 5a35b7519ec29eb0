import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { RoomEvent } from '../../client/index.ts'
import type { TableModule } from '../site/game-page.ts'
import { logLine } from './log.tsx'
import type { Visit } from './visit.ts'

/** The lines of a room's log. Each is worded once, while the cards that it names are in sight. */
export function useLogLines({ doc, connection }: Visit, table: TableModule): (VNode | null)[] {
  const lines = useRef(new WeakMap<RoomEvent, VNode | null>()).current
  return connection.events.map((event) => {
    if (!lines.has(event)) lines.set(event, logLine(table, doc, event))
    return lines.get(event) ?? null
  })
}

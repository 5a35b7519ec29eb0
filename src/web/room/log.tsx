import type { VNode } from 'preact'
import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import type { TableModule } from '../site/game-page.ts'
import { describeEvent } from '../text/describe-event.ts'
import { title } from '../text/phrases.ts'
import { Feed } from './feed.tsx'

/** An event as a line of the log, in the table's own words if it has any, or `null` for none. */
export function logLine(
  table: TableModule | undefined,
  doc: SeatDocument,
  event: RoomEvent,
): VNode | null {
  let text: string | null | undefined
  try {
    text = doc.view ? table?.describeEvent?.({ ...doc, view: doc.view }, event) : undefined
    if (text === undefined) text = describeEvent(doc, event)
  } catch {
    // A replay file's events can have any shape, and one line must not stop the page.
    text = title(event.type)
  }
  return text ? <p key={event}>{text}</p> : null
}

/** What has happened, in words. */
export function Log({ lines }: { lines: readonly (VNode | null)[] }): VNode {
  return (
    <section class="panel log">
      <h2>Game log</h2>
      <Feed label="Game log">{lines}</Feed>
    </section>
  )
}

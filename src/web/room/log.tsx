import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import type { TableModule } from '../site/game-page.ts'
import { eventText } from '../text/describe-event.ts'
import { t } from '../text/language.ts'
import { useChanges } from '../text/use-changes.ts'
import { Feed } from './feed.tsx'
import type { Visit } from './visit.ts'

/** An event as a line of the log, in the table's own words if it has any, or `null` for none. */
export function logLine(
  table: TableModule | undefined,
  doc: SeatDocument,
  event: RoomEvent,
): VNode | null {
  const text = eventText(table, doc, event, wordingOf(doc))
  return text ? <p key={event}>{text}</p> : null
}

/** What has happened, in words. */
export function Log({ lines }: { lines: readonly (VNode | null)[] }): VNode {
  return (
    <section class="panel log">
      <h2>{t('Game log')}</h2>
      <Feed label={t('Game log')}>{lines}</Feed>
    </section>
  )
}

/** The lines of a room's log. Each is worded once, while the cards that it names are in sight. */
export function useLogLines({ doc, connection }: Visit, table: TableModule): (VNode | null)[] {
  const lines = useRef(new WeakMap<RoomEvent, VNode | null>()).current
  const changes = useChanges(doc)
  const told = connection.events.flatMap((event) => {
    if (!lines.has(event)) lines.set(event, logLine(table, doc, event))
    const line = lines.get(event)
    return line ? [{ seq: event.seq, line, isEnd: event.type === 'GAME_FINISHED' }] : []
  })
  // A table that words its own events has chosen what to leave out.
  const untold = [...(table.describeEvent ? [] : changes)]
    .filter(([seq]) => !told.some((each) => each.seq === seq && !each.isEnd))
    .map(([seq, text]) => ({ seq, line: <p key={seq}>{text}</p> }))
  return [...untold, ...told].sort((a, b) => a.seq - b.seq).map(({ line }) => line)
}

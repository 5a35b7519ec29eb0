import type { VNode } from 'preact'
import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import type { TableModule } from '../site/game-page.ts'
import { eventText } from '../text/describe-event.ts'
import { t } from '../text/language.ts'
import { Feed } from './feed.tsx'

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

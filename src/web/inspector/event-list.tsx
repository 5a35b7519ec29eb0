import type { VNode } from 'preact'
import type { Audience } from '../../engine/index.ts'
import { t } from '../text/language.ts'
import { JsonTree } from './json-tree.tsx'
import type { HistoryEntry } from './session.ts'

/** The events of one move, each with who is told it. */
export function EventList({ entry }: { entry: HistoryEntry }): VNode {
  return (
    <section class="panel" aria-label={t('Events')}>
      <h2>{t('Events')}</h2>
      <code>{entry.label}</code>
      <ul class="inspector-events">
        {entry.events.map((event) => (
          <li key={event}>
            <b>{event.type}</b> <small>{inWords(event.audience)}</small>
            <JsonTree name="payload" value={event.payload} />
            {event.private && (
              <JsonTree
                name={`private (${inWords(event.private.audience)})`}
                value={event.private.payload}
              />
            )}
          </li>
        ))}
      </ul>
      {entry.events.length === 0 && <small>{t('This move had none.')}</small>}
    </section>
  )
}

function inWords(audience: Audience): string {
  return typeof audience === 'string' ? audience : `only ${audience.join(', ') || 'the game'}`
}

import type { VNode } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import type { TableProps } from '../site/game-page.ts'
import { useTable } from '../site/use-table.ts'
import { withoutUndo } from '../table/parts/undo.ts'
import { messageOf } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'

const LATEST_EVENTS = 200

interface StageProps {
  doc: SeatDocument
  /** Every event up to the document's move. */
  events: readonly RoomEvent[]
  act?: TableProps['act']
}

/** A game's table at one moment. If the table throws, the page around it goes on. */
export function Stage({ doc, events, act = async () => false }: StageProps): VNode {
  const table = useTable(doc.room.game)
  const [error, retry] = useErrorBoundary()
  if (error) {
    return (
      <div class="panel">
        <Problem
          text={t('The table could not draw this position: {reason}', { reason: messageOf(error) })}
        />
        <button type="button" onClick={retry}>
          {t('Draw it again')}
        </button>
      </div>
    )
  }
  return (
    <div class="stage" data-seq={doc.seq}>
      {table && doc.view && (
        <table.Table
          doc={withoutUndo({ ...doc, view: doc.view })}
          events={events.slice(-LATEST_EVENTS)}
          allEvents={async () => events}
          act={act}
        />
      )}
    </div>
  )
}

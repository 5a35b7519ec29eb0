import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import { describeValue } from '../text/describe.ts'
import { title } from '../text/phrases.ts'
import { drawValue } from './draw-value.tsx'

/** A game's variables, or a player's data. Those that are unset are left out. */
export function Facts({ doc, values }: { doc: SeatDocument; values: object }): VNode {
  const facts = Object.entries(values).filter(([, value]) => ![null, false, ''].includes(value))
  return (
    <dl class="facts">
      {facts.map(([key, value]: [string, unknown]) => (
        <div key={key}>
          <dt>{title(key).replace(/ ids?$/, '')}</dt>
          <dd data-swatch={typeof value === 'string' ? value : undefined}>
            {drawValue(doc, key, value) ?? describeFact(doc, key, value)}
          </dd>
        </div>
      ))}
    </dl>
  )
}

function describeFact(doc: SeatDocument, key: string, value: unknown): string {
  // The turn plugin's variable. Seats are drawn clockwise, in seat order.
  if (key === 'direction' && value === 1) return '↻ clockwise'
  if (key === 'direction' && value === -1) return '↺ anticlockwise'
  return describeValue(doc, value)
}

import type { VNode } from 'preact'
import type { RangeField } from '../../../../engine/state/open-fields.ts'
import { t } from '../../../text/language.ts'

/** How many are chosen, against how many must be. */
export function Tally({ count, bounds }: { count: number; bounds: RangeField }): VNode {
  const { min, max } = bounds
  return (
    <span class="compose-tally" role="status" data-enough={count >= min}>
      {min === max
        ? t('{count} of {max}', { count, max })
        : count < min
          ? t('{count} of at least {min}', { count, min })
          : t('{count} of up to {max}', { count, max })}
    </span>
  )
}

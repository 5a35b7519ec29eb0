import type { VNode } from 'preact'
import type { RangeField } from '../../../../engine/state/open-fields.ts'
import { t } from '../../../text/language.ts'

interface TallyProps {
  count: number
  bounds: RangeField
  /** How many there are to choose from. A `max` as high as that limits nothing. */
  of: number
}

/** How many are chosen, against how many must be. */
export function Tally({ count, bounds, of }: TallyProps): VNode {
  const { min, max } = bounds
  return (
    <span class="compose-tally" role="status" data-enough={count >= min}>
      {min === max
        ? t('{count} of {max}', { count, max })
        : count < min
          ? t('{count} of at least {min}', { count, min })
          : max < of
            ? t('{count} of up to {max}', { count, max })
            : t('{count} in all', { count })}
    </span>
  )
}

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
export function Tally(props: TallyProps): VNode {
  return (
    <span class="compose-tally" role="status" data-enough={props.count >= props.bounds.min}>
      {describeTally(props)}
    </span>
  )
}

/** A tally in words, such as "2 of 3". */
export function describeTally({ count, bounds: { min, max }, of }: TallyProps): string {
  if (min === max) return t('{count} of {max}', { count, max })
  if (count < min) return t('{count} of at least {min}', { count, min })
  return max < of ? t('{count} of up to {max}', { count, max }) : t('{count} in all', { count })
}

import type { VNode } from 'preact'
import type { PlaceProps } from '../../../web/index.ts'
import type { uno } from '../index.ts'

/** A player who is down to one card, and cannot be caught, wears a badge. */
export function Place({ playerId, view, children }: PlaceProps<typeof uno>): VNode {
  const hasOne = view.zones[`hand:${playerId}`]?.count === 1
  return (
    <>
      {children}
      {hasOne && view.variables.catchable !== playerId && <b class="uno-called">UNO</b>}
    </>
  )
}

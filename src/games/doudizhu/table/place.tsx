import type { VNode } from 'preact'
import type { PlaceProps } from '../../../web/index.ts'
import type { doudizhu } from '../index.ts'

/** Another player's place says if they are a peasant, and has their cards once all can be seen. */
export function Place(props: PlaceProps<typeof doudizhu>): VNode {
  const { playerId, doc, view, words, drawZone, children } = props
  const { landlord } = view.variables
  const { count = 0, cards = [] } = view.zones[`hand:${playerId}`] ?? {}
  const isOther = playerId !== doc.you
  const isPartner = doc.you !== null && doc.you !== landlord
  return (
    <>
      {children}
      {isOther && landlord && landlord !== playerId && (
        <b class="ddz-side">{words.value(isPartner ? 'partner' : 'peasant')}</b>
      )}
      {isOther && count > 0 && cards.length === count && drawZone(`hand:${playerId}`, 'fan')}
    </>
  )
}

import type { VNode } from 'preact'
import type { FaceProps } from '../../../web/index.ts'
import type { UnoCard } from '../cards/uno-card.ts'
import { UNO_COLORS, type UnoColor } from '../cards/uno-card-type.ts'
import type { uno } from '../index.ts'
import './face.css'

/** A flame, a sun, a leaf and a wave for the colours, and a star for none, each 24 units square. */
const EMBLEMS: Record<UnoColor, string> = {
  red: 'M12 1c1 5 8 8 8 14a8 8 0 0 1-16 0c0-3 1-5 3-7 0 2 1 3 2 4 0-4 0-8 3-11z',
  yellow:
    'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 0l2 4h-4zM12 24l2-4h-4zM0 12l4 2v-4zM24 12l-4 2v-4zM3.5 3.5L8 5 5 8zM20.5 3.5L16 5l3 3zM3.5 20.5L8 19l-3-3zM20.5 20.5L16 19l3-3z',
  green: 'M22 2c1 13-5 20-15 17l8-10L4 22l-2-1 3-4C1 7 10 2 22 2z',
  blue: 'M1 6q5.5-5 11 0t11 0v5q-5.5 5-11 0T1 11zM1 15q5.5-5 11 0t11 0v5q-5.5 5-11 0T1 20z',
  wild: 'M12 0q2 10 12 12-10 2-12 12-2-10-12-12Q10 10 12 0z',
}
const SIGNS: Record<string, string> = {
  skip: 'M4 5l7 7-7 7M12 5l7 7-7 7M22 5v14',
  reverse: 'M3 7h17l-4-4M21 17H4l4 4',
}
const PENALTIES: Record<string, string> = { draw2: '+2', wild_draw4: '+4' }

/** A colour's symbol, for those who cannot tell the colours apart. */
export function Emblem({ color }: { color: UnoColor }): VNode {
  return (
    <svg class="uno-emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[color]} />
    </svg>
  )
}

/** A card's picture. Its corner is enough to read it. */
export function Face({ card }: Pick<FaceProps<typeof uno>, 'card'>): VNode {
  const { color } = card.data
  return (
    <span class="uno-face" data-uno={color}>
      <span class="uno-corner">
        <Sign card={card} />
        {card.type !== 'wild' && <Emblem color={color} />}
      </span>
      <span class="uno-window">
        {color === 'wild' ? (
          UNO_COLORS.map((each) => (
            <span key={each} data-uno={each}>
              <Emblem color={each} />
            </span>
          ))
        ) : (
          <Sign card={card} />
        )}
      </span>
    </span>
  )
}

function Sign({ card }: { card: UnoCard }): VNode {
  if (card.type === 'wild') return <Emblem color="wild" />
  const path = SIGNS[card.type]
  // Drawn by CSS, because it is art: as text, a 7 would read "7 7".
  if (!path) return <b data-sign={PENALTIES[card.type] ?? card.rank} />
  return (
    <svg class="uno-sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}

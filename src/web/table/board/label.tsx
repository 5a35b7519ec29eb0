// What is written on a piece or a tile.
import type { JSX } from 'preact'
import type { CardLook } from '../../../engine/rules/table.ts'
import type { Card } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import type { DrawContext } from '../cards/face.ts'
import { fieldsOf } from '../cards/fields.ts'

/** A look's label, filled in from the card's fields. By default it is the card's rank. */
export function labelOf(card: Card, { label = '{rank}' }: CardLook): string | undefined {
  const fields = fieldsOf(card)
  const text = label.replace(/\{(\w+)\}/g, (_, name: string) => String(own(fields, name) ?? ''))
  return text.trim() || undefined
}

/** The start of a piece's name, unless it is a player's and every such piece in sight is of its type. */
export function shortNameOf({ doc, wording }: DrawContext, card: Card): string | undefined {
  const hasOtherTypes = () =>
    Object.values(doc.view.zones).some(({ cards }) =>
      cards.some(({ type, ownerId }) => type !== card.type && ownerId),
    )
  if (card.ownerId && !hasOtherTypes()) return undefined
  return /^(?:[\p{Script=Latin}\d]{1,2}|.)/u.exec(wording.card(card))?.[0]
}

/** Text on a light plate, in the middle of a box of 100. The plate is round unless the text is long. */
export function Label({ text, y, size }: { text: string; y: number; size: number }): JSX.Element {
  const letters = [...text].length
  const width = Math.min(96, size * Math.max(1, 0.3 + 0.36 * letters))
  const fontSize = Math.min(0.64 * size, (1.5 * width) / letters)
  return (
    <g class="piece-label">
      <rect x={50 - width / 2} y={y - size / 2} width={width} height={size} rx={size / 2} />
      <text x={50} y={y + 1} style={{ fontSize }}>
        {text}
      </text>
    </g>
  )
}

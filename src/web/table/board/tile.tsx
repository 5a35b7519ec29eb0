import type { JSX } from 'preact'
import type { Card } from '../../../engine/state/card.ts'
import { artUrl, asColor, type DrawContext } from '../cards/face.ts'
import { Label, labelOf, shortNameOf } from './label.tsx'
import { Piece, PLAIN, seatColor } from './piece.tsx'
import { lookOfPiece } from './spots.ts'

/** In a box of 100, with a hex's points at the top and the bottom. */
const OUTLINES = {
  square: [
    [0, 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ],
  hex: [
    [50, 0],
    [93.3, 25],
    [93.3, 75],
    [50, 100],
    [6.7, 75],
    [6.7, 25],
  ],
}

interface TileProps {
  readonly scene: DrawContext
  readonly card: Card | undefined
  readonly kind: keyof typeof OUTLINES
  /** Degrees clockwise. What is written on it stays upright. */
  readonly angle: number
}

/** A tile that fills its cell. Without a card, its back. */
export function Tile({ scene, card, kind, angle }: TileProps): JSX.Element {
  const corners = OUTLINES[kind]
  const outline = `M${corners.join('L')}z`
  if (!card) return <Piece scene={scene} card={card} outline={outline} />
  const look = lookOfPiece(scene.table, card)
  const seat = scene.doc.view.players.findIndex(({ id }) => id === card.ownerId)
  const color = seat < 0 ? (asColor(look.color) ?? PLAIN) : seatColor(scene, seat)
  const isDrawn = Boolean(look.art || look.path)
  const label = labelOf(card, look)
  const icon = isDrawn ? undefined : look.icon
  const print = isDrawn || icon || look.label ? undefined : (label ?? shortNameOf(scene, card))
  const clipPath = `polygon(${corners.map(([x, y]) => `${x}% ${y}%`)})`
  return (
    <>
      <span class="tile" style={{ '--piece': color, rotate: `${angle}deg`, clipPath }}>
        {look.art && <img src={artUrl(look.art)} alt="" draggable={false} />}
        <svg viewBox="0 0 100 100" aria-hidden="true">
          {look.path && !look.art && <path class="tile-emblem" d={look.path} />}
          <path class="tile-rim" d={outline} />
        </svg>
      </span>
      <svg class="piece" viewBox="0 0 100 100" style={{ '--piece': color }} aria-hidden="true">
        {(icon ?? print) && (
          <text
            class="piece-print"
            x={50}
            y={icon && label ? 25 : 52}
            data-small={(icon && label) || undefined}
          >
            {icon ?? print}
          </text>
        )}
        {label && !print && <Label text={label} y={icon ? 60 : 50} size={36} />}
      </svg>
    </>
  )
}

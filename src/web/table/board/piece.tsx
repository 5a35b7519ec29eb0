import type { JSX } from 'preact'
import type { Card } from '../../../engine/state/card.ts'
import { artUrl, asColor, type DrawContext } from '../cards/face.ts'
import type { Scene } from '../scene.ts'
import { Label, labelOf, shortNameOf } from './label.tsx'
import { lookOfPiece } from './spots.ts'
import type { PlacedPiece } from './stacks.ts'
import './piece.css'

const COLORS = [
  '#d2352f',
  '#2166cf',
  '#f4bf2a',
  '#23843f',
  '#8a4fd0',
  '#f08a24',
  '#f5f1e8',
  '#2b2b2e',
]
/** The colour of a piece that is nobody's, where its look gives none. */
export const PLAIN = '#fdf6e3'
const BACK = '#47566b'
const TILE = 'M14 5h72q9 0 9 9v72q0 9-9 9h-72q-9 0-9-9v-72q0-9 9-9z'
const ROAD = 'M16 40h68q5 0 5 5v10q0 5-5 5h-68q-5 0-5-5v-10q0-5 5-5z'
const DISC = 'M7 50a43 43 0 0 0 86 0a43 43 0 0 0-86 0z'
/** One for each seat, so that colour is never all that tells pieces apart. */
const SHAPES = [
  DISC,
  'M50 3 97 50 50 97 3 50z',
  'M12 12h76v76h-76z',
  'M50 2 98 86h-96z',
  'M27 9h46l23 41-23 41h-46l-23-41z',
  'M50 3l14 29 32 5-23 23 5 33-28-16-28 16 5-33-23-23 32-5z',
  'M30 6h40v24h24v40h-24v24h-40v-24h-24v-40h24z',
  'M2 14h96l-48 84z',
]

/** The colour of a seat's pieces. */
export function seatColor({ table }: Pick<Scene, 'table'>, seat: number): string {
  return asColor(table.colors?.[seat]) ?? COLORS[seat % COLORS.length] ?? PLAIN
}

/** The colour and the shape that mark a seat's pieces, to stand by its name. */
export function SeatMark({ scene, seat }: { scene: DrawContext; seat: number }): JSX.Element {
  const sign = scene.table.signs?.[seat]
  if (sign)
    return (
      <b class="place-sign" style={{ color: seatColor(scene, seat) }}>
        {sign}
      </b>
    )
  const shape = scene.table.colors ? DISC : SHAPES[seat % SHAPES.length]
  return (
    <svg class="place-color" viewBox="0 0 100 100" aria-hidden="true">
      <path d={shape} style={{ fill: seatColor(scene, seat) }} />
    </svg>
  )
}

interface PieceProps {
  readonly scene: DrawContext
  readonly card: Card | undefined
  readonly form?: PlacedPiece['form']
  /** Degrees clockwise. What is written on it stays upright. */
  readonly angle?: number
  /** The outline of a piece that is nobody's, where that is not the usual one. */
  readonly outline?: string
}

/** A piece, as large as its box. Without a card, its back. It is a picture with no name of its own. */
export function Piece({
  scene,
  card,
  form = 'figure',
  angle = 0,
  outline,
}: PieceProps): JSX.Element {
  const plain = outline ?? (form === 'token' ? DISC : TILE)
  if (!card)
    return (
      <svg class="piece" viewBox="0 0 100 100" style={{ '--piece': BACK }} aria-hidden="true">
        <path class="piece-edge" d={plain} />
        <path class="piece-body" d={plain} />
        <path class="piece-emblem" d="M50 22 78 50 50 78 22 50zM50 38 62 50 50 62 38 50z" />
      </svg>
    )
  const { table, doc } = scene
  const look = lookOfPiece(table, card)
  const seat = doc.view.players.findIndex(({ id }) => id === card.ownerId)
  const shape = seat < 0 ? undefined : SHAPES[seat % SHAPES.length]
  const color = shape ? seatColor(scene, seat) : (asColor(look.color) ?? PLAIN)
  const isRoad = form === 'road'
  const isDrawn = Boolean(look.art || look.path) || isRoad
  const label = labelOf(card, look)
  const print = isDrawn ? undefined : (look.icon ?? label ?? shortNameOf(scene, card))
  const isBare = !isDrawn && !print
  const body = look.path ?? (isRoad ? ROAD : shape ? (isBare ? DISC : shape) : plain)
  const inset = shape && !isRoad ? 20 : 5
  return (
    <svg class="piece" viewBox="0 0 100 100" style={{ '--piece': color }} aria-hidden="true">
      <g transform={angle ? `rotate(${angle} 50 50)` : undefined}>
        <path class="piece-edge" d={body} />
        <path class="piece-body" d={body} />
        {look.art && (
          <image
            href={artUrl(look.art)}
            x={inset}
            y={inset}
            width={100 - 2 * inset}
            height={100 - 2 * inset}
          />
        )}
        {card.turn !== undefined && !isDrawn && <path class="piece-owner" d="M50-6 62 12h-24z" />}
      </g>
      {print && (
        <text class="piece-print" x={50} y={52} data-small={[...print].length > 2 || undefined}>
          {print}
        </text>
      )}
      {look.label && label && label !== print && <Label text={label} y={84} size={46} />}
      {shape && isBare && (
        <path class="piece-emblem" d={shape} transform="translate(24 24) scale(.52)" />
      )}
      {shape && (look.path || isRoad) && !table.colors && (
        <path
          class="piece-owner"
          d={shape}
          transform={`translate(${isRoad ? '37 37' : '2 2'}) scale(.26)`}
        />
      )}
    </svg>
  )
}

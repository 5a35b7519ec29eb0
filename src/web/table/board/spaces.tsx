import type { CSSProperties, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Point } from '../../../engine/board/board.ts'
import { own } from '../../../engine/utils/json.ts'
import type { Scene } from '../scene.ts'
import { type PlacedSpace, type Size, spotToward } from './layout.ts'
import { describeSpace, spaceName } from './space-names.ts'

const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

interface SpacesProps {
  readonly scene: Scene
  readonly spots: readonly PlacedSpace[]
  /** The pixels to a space. */
  readonly unit: number
  readonly prefix: string
  /** Each space has its name written on it. */
  readonly isNamed: boolean
  /** The keyboard has come to a space. */
  onReach(spot: PlacedSpace): void
  /** These are told only of spaces that are lit or chosen. */
  onPress(event: PointerEvent, id: string): void
  onTap(id: string): void
}

/** The style that puts a box's middle at a point of the board. */
export function boxOf({ x, y }: Point, { width, height }: Size, unit: number): CSSProperties {
  return {
    left: `${(x - width / 2) * unit}px`,
    top: `${(y - height / 2) * unit}px`,
    width: `${width * unit}px`,
    height: `${height * unit}px`,
  }
}

/** A button for each space. They are one tab stop, and the arrow keys go between them. */
export function Spaces(props: SpacesProps): JSX.Element {
  const { scene, spots, unit, prefix, isNamed, onReach, onPress, onTap } = props
  const { lit, chosen } = scene
  const [focused, setFocused] = useState<string>()
  const isTappable = ({ id }: PlacedSpace) => lit.has(`zone:${id}`) || chosen.has(`zone:${id}`)
  const tabStop = spots.find(({ id }) => id === focused) ?? spots.find(isTappable) ?? spots[0]

  function step(event: KeyboardEvent, from: PlacedSpace, button: HTMLElement): void {
    const direction = own(DIRECTIONS, event.key)
    if (!direction || event.altKey || event.metaKey) return
    event.preventDefault()
    event.stopPropagation()
    const next = spotToward(spots, from, direction) ?? from
    const buttons = button.parentElement?.querySelectorAll<HTMLElement>('.board-space')
    buttons?.[spots.indexOf(next)]?.focus({ preventScroll: true })
  }

  return (
    <>
      {spots.map((spot) => (
        <button
          key={spot.id}
          type="button"
          class="board-space"
          style={boxOf(spot, spot, unit)}
          tabIndex={spot === tabStop ? 0 : -1}
          data-target={`zone:${spot.id}`}
          data-moves={`zone:${spot.id}`}
          aria-label={describeSpace(scene, spot.id, prefix)}
          aria-disabled={!isTappable(spot)}
          aria-pressed={chosen.has(`zone:${spot.id}`) || undefined}
          onKeyDown={(event) => step(event, spot, event.currentTarget)}
          onFocus={({ currentTarget }) => {
            setFocused(spot.id)
            if (currentTarget.matches(':focus-visible')) onReach(spot)
          }}
          onPointerDown={(event) => isTappable(spot) && onPress(event, spot.id)}
          onClick={() => isTappable(spot) && onTap(spot.id)}
        >
          {isNamed && <span class="board-name" data-print={spaceName(scene, spot.id, prefix)} />}
        </button>
      ))}
    </>
  )
}

import type { CSSProperties, JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Point } from '../../../engine/board/board.ts'
import { own } from '../../../engine/utils/json.ts'
import { listed } from '../../text/phrases.ts'
import { lineWidth } from '../cards/word-width.ts'
import type { Scene, Target } from '../scene.ts'
import { goalsOf } from './goals.ts'
import { type Size, spaceToward } from './layout.ts'
import type { SpaceButton } from './space-buttons.ts'
import { describeButton, spaceName } from './space-names.ts'

/** The way that each arrow key points. */
export const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

interface SpacesProps {
  readonly scene: Scene
  readonly buttons: readonly SpaceButton[]
  /** The pixels to a space. */
  readonly unit: number
  readonly prefix: string
  /** Each space has its name written on it. */
  readonly isNamed: boolean
  /** The keyboard has come to a space. */
  onReach(point: Point): void
  /** These are told only of spaces that are lit or chosen. */
  onPress(event: PointerEvent, id: string): void
  onTap(target: Target): void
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

/** The largest print, in spaces, in which a name is no wider than its region. */
function roomFor(name: string, outline: readonly Point[] | undefined): CSSProperties {
  const xs = outline?.map(({ x }) => x)
  return xs ? { '--room': (Math.max(...xs) - Math.min(...xs)) / (lineWidth(name) + 1) } : {}
}

/** A button for each space and each lit spot. They are one tab stop, and the arrow keys go between them. */
export function Spaces(props: SpacesProps): JSX.Element {
  const { scene, buttons, unit, prefix, isNamed, onReach, onPress, onTap } = props
  const [focused, setFocused] = useState<Target>()
  const goals = goalsOf(scene)
  const tappable = buttons.filter(({ isTappable }) => isTappable)
  // Small targets lie too close for arrows to pick them out from among all else.
  const isPicking = tappable.some(({ isSmall }) => isSmall)
  const stops = isPicking
    ? tappable.toSorted((a, b) => (Math.abs(a.y - b.y) > 0.01 ? a.y - b.y : a.x - b.x))
    : buttons
  const tabStop =
    stops.find(({ target }) => target === focused) ??
    stops.find(({ isTappable }) => isTappable) ??
    stops[0]

  function step(event: KeyboardEvent, from: SpaceButton, element: HTMLElement): void {
    const direction = own(DIRECTIONS, event.key)
    if (!direction || event.altKey || event.metaKey) return
    event.preventDefault()
    event.stopPropagation()
    // Left and right go through them in reading order, so that none can be missed.
    const next =
      isPicking && direction.x !== 0
        ? stops.at((stops.indexOf(from) + direction.x) % stops.length)
        : spaceToward(stops, from, direction)
    const elements = element.parentElement?.querySelectorAll<HTMLElement>('.board-space')
    elements?.[buttons.indexOf(next ?? from)]?.focus({ preventScroll: true })
  }

  return (
    <>
      {buttons.map((button) => {
        const { target, space, spot, isTappable } = button
        const name = isNamed && spot === undefined && spaceName(scene, space.id, prefix)
        const wanted = (spot === undefined && goals.get(space.id)) || []
        const added = own(scene.added ?? {}, space.id)
        const notes = [
          ...wanted.map(({ card }) => scene.wording.card(card)),
          ...(added ? [`+${added}`] : []),
        ]
        return (
          <button
            key={target}
            type="button"
            class="board-space"
            style={boxOf(button, button, unit)}
            tabIndex={button === tabStop ? 0 : -1}
            data-target={target}
            data-alternative={
              (!scene.lit.has(target) && scene.alternatives?.has(target)) || undefined
            }
            data-moves={spot === undefined ? target : undefined}
            data-sort={spot === undefined ? (space.outline ? 'region' : space.sort) : 'spot'}
            aria-label={describeButton(scene, button, prefix)}
            aria-description={listed(notes) || undefined}
            aria-disabled={!isTappable}
            aria-pressed={scene.chosen.has(target) || undefined}
            onKeyDown={(event) => step(event, button, event.currentTarget)}
            onFocus={({ currentTarget }) => {
              setFocused(target)
              if (currentTarget.matches(':focus-visible')) onReach(button)
            }}
            onPointerDown={(event) => isTappable && spot === undefined && onPress(event, space.id)}
            onClick={(event) => {
              // Among small targets, the board takes such a tap for the nearest.
              if (!isTappable) return void (isPicking || scene.explain?.([target], true))
              event.stopPropagation()
              onTap(target)
            }}
          >
            {name && (
              <span class="board-name" style={roomFor(name, space.outline)} data-print={name} />
            )}
            {wanted.length > 0 && (
              <span
                class="board-goal"
                data-print={[...new Set(wanted.map(({ sign }) => sign))].join('')}
              />
            )}
          </button>
        )
      })}
    </>
  )
}

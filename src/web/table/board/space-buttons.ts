// What on a board takes taps and keys.
import type { Point } from '../../../engine/board/board.ts'
import { type Scene, spotNamed, type Target } from '../scene.ts'
import { apart, isInside } from './geometry.ts'
import type { BoardLayout, PlacedSpace, Size } from './layout.ts'
import { lookOfPiece, spotOn } from './spots.ts'
import { tileAmong } from './stacks.ts'

/** A space, or a spot on its tile. */
export interface SpaceButton extends Point, Size {
  readonly target: Target
  readonly space: PlacedSpace
  readonly spot?: string
  readonly isTappable: boolean
  /** It is a corner, an edge or a spot, which is too small to hit without help. */
  readonly isSmall: boolean
}

/** How far from a small target a tap still means it, in cells. */
const [REACH, SPOT_REACH] = [0.45, 0.25]

/** A finger cannot be sure of a target that is smaller than this, in pixels. */
const FINGER_PX = 32

/** Every cell, the corners and edges that hold something or can be tapped, and the lit spots. */
export function buttonsOf(scene: Scene, layout: BoardLayout): SpaceButton[] {
  const { doc, lit, chosen, table, ghost } = scene
  const spots = [...lit].flatMap((target) => spotNamed(target) ?? [])
  const all = layout.spaces.flatMap((space): SpaceButton[] => {
    const { id, x, y, width, height, sort } = space
    const target: Target = `zone:${id}`
    const isTappable = lit.has(target) || chosen.has(target) || !!scene.alternatives?.has(target)
    const zone = doc.view.zones[id]
    if (sort && !isTappable && !zone?.count) return []
    const onIt = spots
      .filter(({ spaceId }) => spaceId === id)
      .map(({ name, target }) => {
        const card = ghost?.spaceId === id ? ghost.card : tileAmong(table, zone?.cards ?? [])
        const point = spotOn(layout, space, { card, look: lookOfPiece(table, card) }, name)
        const size = { width: 0.3, height: 0.3 }
        return { ...point, ...size, target, space, spot: name, isTappable: true, isSmall: true }
      })
    return [
      { x, y, width, height, target, space, isTappable, isSmall: sort !== undefined },
      ...onIt,
    ]
  })
  // A small target grows as far as it can without covering the middle of another.
  const tappable = all.filter(({ isTappable }) => isTappable)
  return all.map((button) => {
    if (!button.isSmall || !button.isTappable) return button
    const gaps = tappable
      .filter((other) => other !== button && (other.isSmall || other.space !== button.space))
      .map((other) => apart(button, other))
    // Targets that touched would lose their rims to each other, once rounded to pixels.
    const width = Math.min(button.spot ? 0.36 : 0.5, ...gaps.map((gap) => gap * 0.9))
    return { ...button, width, height: width }
  })
}

/** What a tap that hit no target means: the nearest small one, or the region that it is in. */
export function buttonAt(buttons: readonly SpaceButton[], point: Point): SpaceButton | undefined {
  const tappable = buttons.filter(({ isTappable }) => isTappable)
  const [nearest] = tappable
    .filter((button) => button.isSmall && apart(button, point) < (button.spot ? SPOT_REACH : REACH))
    .sort((a, b) => apart(a, point) - apart(b, point))
  return nearest ?? tappable.find(({ space }) => space.outline && isInside(point, space.outline))
}

/** The region that a point is in, or else the target nearest to it, if that is within reach. */
export function buttonNear(
  buttons: readonly SpaceButton[],
  point: Point,
  reach: number,
): SpaceButton | undefined {
  const tappable = buttons.filter(({ isTappable }) => isTappable)
  // A long point is as near as any part of it.
  const distanceTo = ({ x, y, width, height }: SpaceButton) =>
    Math.hypot(point.x - x, Math.max(0, Math.abs(point.y - y) - (height - width) / 2))
  const [nearest] = tappable
    .filter((button) => distanceTo(button) < Math.max(reach, 0.75 * button.width))
    .sort((a, b) => distanceTo(a) - distanceTo(b))
  return tappable.find(({ space }) => space.outline && isInside(point, space.outline)) ?? nearest
}

/** Whether targets of this sort lie too close for a finger, at so many pixels to a cell. */
export function isCrowded({ spot, space }: SpaceButton, scale: number): boolean {
  const share = spot === undefined ? (space.sort ? 0.5 : 1) : 0.36
  return !space.grows && share * scale < FINGER_PX
}

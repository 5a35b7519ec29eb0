// A finger is wider than the spaces of a crowded board, so its tap is shown before it is played.
import { useRef, useState } from 'preact/hooks'
import type { Point } from '../../../engine/board/board.ts'
import type { Scene, Target } from '../scene.ts'
import { buttonNear, isCrowded, type SpaceButton } from './space-buttons.ts'

/** How far from a lit space a finger still means it, in pixels. */
const REACH_PX = 30

/** A tap that awaits its confirmation. */
interface Aim {
  readonly aimed: SpaceButton | undefined
  confirm(): void
  /** Notes where each press began, since a browser moves a finger's click to any button nearby. */
  onPress(event: PointerEvent): void
  /** Takes a click over, if it is a finger's on a crowded board. `at` finds a pixel on the board. */
  onClick(event: MouseEvent, at: (pixel: Point) => Point): void
}

/** Gives a finger the nearest lit space. A tap that would end a move takes a second one, or `confirm`. */
export function useAim(scene: Scene, buttons: readonly SpaceButton[], scale: number): Aim {
  const finger = useRef<Point>(undefined)
  const [aim, setAim] = useState<{ target: Target; lit: string }>()
  // It lasts as long as the same choice is open.
  const lit = [...scene.lit].join()
  if (aim && aim.lit !== lit) setAim(undefined)
  const aimed = buttons.find(({ target }) => target === aim?.target && aim.lit === lit)
  function play(target: Target): void {
    setAim(undefined)
    scene.tap(target)
  }
  return {
    aimed,
    confirm: () => aimed && play(aimed.target),
    onPress({ pointerType, clientX: x, clientY: y }) {
      finger.current = pointerType === 'touch' ? { x, y } : undefined
    },
    onClick(event, at) {
      if (!finger.current || event.detail === 0) return
      const near = buttonNear(buttons, at(finger.current), REACH_PX / scale)
      if (!near) return setAim(undefined)
      if (!isCrowded(near, scale)) return
      event.stopPropagation()
      if (near !== aimed && !scene.ghost && scene.moveOn?.(near.target))
        setAim({ target: near.target, lit })
      else play(near.target)
    },
  }
}

import { useRef, useState } from 'preact/hooks'
import type { Point } from '../../../engine/board/board.ts'
import type { Scene, Target } from '../scene.ts'
import { DRAG_THRESHOLD_PX } from './use-camera.ts'

/** Carrying a piece from its space to a lit one. */
interface Drag {
  /** The space that a piece is lifted from, and where the pointer is on the screen. */
  readonly held: (Point & { readonly spaceId: string }) | undefined
  /** Starts to follow a press on a space. */
  press(event: PointerEvent, spaceId: string): void
  readonly handlers: {
    onPointerMove(event: PointerEvent): void
    onPointerUp(event: PointerEvent): void
    onPointerCancel(): void
  }
  /** Whether the latest press was a drag, and so no tap. */
  wasDragged(): boolean
}

/** Makes a drag a tap where it starts, and another where it ends. `onDrop` is told just before the second. */
export function useDrag(scene: Scene, onDrop: (spaceId: string) => void): Drag {
  const [held, setHeld] = useState<Drag['held']>()
  const start = useRef<Drag['held']>(undefined)
  const isDrag = useRef(false)
  function release(): void {
    start.current = undefined
    setHeld(undefined)
    // The click that may follow comes before this.
    setTimeout(() => {
      isDrag.current = false
    })
  }
  return {
    held,
    press({ clientX: x, clientY: y, isPrimary, button }, spaceId) {
      if (isPrimary && button === 0) start.current = { spaceId, x, y }
    },
    handlers: {
      onPointerMove({ clientX: x, clientY: y, isPrimary, buttons, pointerId, currentTarget }) {
        const from = start.current
        if (!from || !isPrimary) return
        if (buttons === 0) return release()
        if (!isDrag.current) {
          if (Math.hypot(x - from.x, y - from.y) < DRAG_THRESHOLD_PX) return
          isDrag.current = true
          if (currentTarget instanceof Element) currentTarget.setPointerCapture(pointerId)
          if (!scene.chosen.has(`zone:${from.spaceId}`)) scene.tap(`zone:${from.spaceId}`)
        }
        setHeld({ spaceId: from.spaceId, x, y })
      },
      onPointerUp({ clientX, clientY, isPrimary }) {
        const from = start.current
        if (!from || !isPrimary) return
        const under = document.elementFromPoint(clientX, clientY)?.closest('[data-target]')
        const target = [...scene.lit].find((each) => each === under?.getAttribute('data-target'))
        const origin: Target = `zone:${from.spaceId}`
        if (isDrag.current && target && target !== origin && scene.chosen.has(origin)) {
          onDrop(from.spaceId)
          scene.tap(target)
        }
        release()
      },
      onPointerCancel: release,
    },
    wasDragged: () => isDrag.current,
  }
}

import { useRef, useState } from 'preact/hooks'
import type { Destination } from './arrange.ts'

/** A press that moves less than this is a tap. */
const THRESHOLD_PX = 8
/** This near the top or bottom of a list that scrolls, a drag scrolls it. */
const EDGE_PX = 24

/** An item that is being carried, where the pointer is, and where it would land. */
export interface Carried {
  readonly item: string
  readonly x: number
  readonly y: number
  readonly to: Destination | undefined
}

interface ItemDrag {
  readonly carried: Carried | undefined
  /** The handlers of an item's button. A press that is no drag goes to `onTap`. */
  handlers(item: string): {
    onPointerDown(event: PointerEvent): void
    onPointerMove(event: PointerEvent): void
    onPointerUp(event: PointerEvent): void
    onPointerCancel(): void
    onClick(event: MouseEvent): void
  }
}

/** Carries items to the elements with `data-drop`, which is a group's number, `new` or `out`. */
export function useItemDrag(
  onTap: (item: string) => void,
  onDrop: (item: string, to: Destination) => void,
): ItemDrag {
  const [carried, setCarried] = useState<Carried>()
  const press = useRef({ x: 0, y: 0, isDown: false, isDrag: false }).current
  function release(): void {
    press.isDown = false
    setCarried(undefined)
  }
  return {
    carried,
    handlers: (item) => ({
      onPointerDown({ clientX: x, clientY: y, isPrimary, button, pointerId, currentTarget }) {
        if (!isPrimary || button !== 0) return
        Object.assign(press, { x, y, isDown: true, isDrag: false })
        if (currentTarget instanceof Element) currentTarget.setPointerCapture(pointerId)
      },
      onPointerMove(event) {
        const { clientX: x, clientY: y } = event
        if (!press.isDown || !event.isPrimary) return
        press.isDrag ||= Math.hypot(x - press.x, y - press.y) >= THRESHOLD_PX
        if (!press.isDrag) return
        scrollNearEdge(x, y)
        setCarried({ item, x, y, to: destinationUnder(event) })
      },
      onPointerUp(event) {
        if (!event.isPrimary) return
        const to = press.isDown && press.isDrag ? destinationUnder(event) : undefined
        release()
        if (to) onDrop(item, to)
      },
      onPointerCancel: release,
      onClick({ detail }) {
        if (detail === 0 || !press.isDrag) onTap(item)
      },
    }),
  }
}

function destinationUnder({
  clientX,
  clientY,
  currentTarget,
}: PointerEvent): Destination | undefined {
  const place = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-drop]')
  const isOwnField =
    currentTarget instanceof Element && currentTarget.closest('fieldset')?.contains(place ?? null)
  if (!place || !isOwnField) return undefined
  const { drop } = place.dataset
  if (drop === 'new' || drop === 'out') return drop
  // A long group runs over several lines.
  const earlier = [...place.querySelectorAll('button')].filter((button) => {
    const { left, width, top, bottom } = button.getBoundingClientRect()
    const slack = EDGE_PX / 4
    return bottom + slack < clientY || (top - slack <= clientY && left + width / 2 < clientX)
  })
  return { group: Number(drop), index: earlier.length }
}

function scrollNearEdge(x: number, y: number): void {
  const list = document.elementFromPoint(x, y)?.closest('[data-scrolls]')
  if (!list) return
  const { top, bottom } = list.getBoundingClientRect()
  if (y < top + EDGE_PX) list.scrollBy(0, -EDGE_PX / 2)
  if (y > bottom - EDGE_PX) list.scrollBy(0, EDGE_PX / 2)
}

import type { RefObject } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Size, scaleToFit } from './layout.ts'

type Point = readonly [x: number, y: number]

/** A press that wanders fewer pixels than this is still a tap. */
export const DRAG_THRESHOLD_PX = 6
const STEP = 1.4
const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
}
const ZOOMS: Readonly<Record<string, number>> = { '+': STEP, '=': STEP, '-': 1 / STEP, 0: 0 }

/** The point in the middle of the frame, and how large it is drawn. */
interface Viewport {
  readonly x: number
  readonly y: number
  readonly scale: number
}

/** An element, and its size in pixels. */
interface Frame extends Size {
  readonly ref: RefObject<HTMLDivElement | null>
}

/** A board or a map, in its own units. Scales are in pixels to a unit. */
interface World extends Size {
  /** The largest scale. */
  readonly closest: number
  /** The largest scale at which it opens. By default, `closest`. */
  readonly largest?: number
  /** A point that stays where it is on the screen as the world grows, once the player has zoomed. */
  readonly origin?: { readonly x: number; readonly y: number } | undefined
  /** What is shown at first. By default, everything. */
  readonly first?: Viewport | undefined
  /** While there is one, the view comes at least this close to it. Afterwards it goes back. */
  readonly focus?: (Viewport & { readonly key: string }) | undefined
}

/** Pan and zoom for a frame that holds a board or a map. */
export interface Camera {
  readonly viewport: Viewport
  /** The scale at which everything is in view. */
  readonly whole: number
  readonly frame: RefObject<HTMLDivElement | null>
  readonly viewBox: string
  readonly handlers: {
    onPointerDown(event: PointerEvent): void
    onPointerMove(event: PointerEvent): void
    onPointerUp(event: PointerEvent): void
    onPointerCancel(event: PointerEvent): void
    onWheel(event: WheelEvent): void
    onKeyDown(event: KeyboardEvent): void
  }
  /** Zooms by so many steps, in or (below 0) out. */
  zoom(steps: number): void
  showAll(): void
  /** Brings a point to the middle, unless it is well in view. */
  reveal(point: Point): void
  /** Whether the latest press was a drag, and so no tap. */
  wasDragged(): boolean
}

/** Measures the element that is given the `ref`. Until then it has the size that is given. */
export function useFrame({ width, height }: Size): Frame {
  const ref = useRef<HTMLDivElement>(null)
  const [size, setSize] = useState<Size>({ width, height })
  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return
    const measure = () =>
      setSize({ width: element.clientWidth || 1, height: element.clientHeight || 1 })
    const observer = new ResizeObserver(measure)
    observer.observe(element)
    measure()
    return () => observer.disconnect()
  }, [])
  return { ref, ...size }
}

/** Lets a drag, a pinch, the wheel and keys move the view. */
export function useCamera({ ref: frame, width, height }: Frame, world: World): Camera {
  const { origin = { x: 0, y: 0 } } = world
  const shifted = (viewport: Viewport | undefined, by: number) =>
    viewport && { ...viewport, x: viewport.x + by * origin.x, y: viewport.y + by * origin.y }
  const [fromOrigin, setFromOrigin] = useState<Viewport>()
  const usual = shifted(fromOrigin, 1)
  const [closeUp, setCloseUp] = useState<{ key: string; viewport: Viewport }>()
  const press = useRef({ fingers: new Map<number, Point>(), isDrag: false }).current
  const whole = Math.min(world.largest ?? world.closest, scaleToFit(world, { width, height }))
  const limit = (scale: number) => Math.max(whole, Math.min(world.closest, scale))
  const { first = { x: 0, y: 0, scale: whole } } = world
  function clampToWorld(viewport = first): Viewport {
    const scale = limit(viewport.scale)
    const x = clampMiddle(viewport.x, width / scale, world.width)
    return { x, y: clampMiddle(viewport.y, height / scale, world.height), scale }
  }

  const focus = clampToWorld(usual).scale < (world.focus?.scale ?? 0) ? world.focus : undefined
  const viewportIn = (kept: typeof closeUp) => (kept?.key === focus?.key ? kept?.viewport : focus)
  const chosen = focus ? viewportIn(closeUp) : usual
  function setChosen(change: (before: Viewport | undefined) => Viewport): void {
    if (focus) setCloseUp((kept) => ({ key: focus.key, viewport: change(viewportIn(kept)) }))
    else setFromOrigin((before) => shifted(change(shifted(before, 1)), -1))
  }

  /** A fully zoomed-out view is stored as scale 0, so that it still fits when the frame shrinks. */
  const storedScale = (scale: number) => (scale > whole ? scale : 0)

  /**
   * Moves the point at pixel `from` to pixel `to`, and zooms around it. Pixels count from the
   * frame's middle.
   */
  function panAndZoom(from: Point, to: Point, factor: number): void {
    setChosen((before) => {
      const { x, y, scale } = clampToWorld(before)
      const next = limit(scale * factor)
      const shift = (axis: 0 | 1) => from[axis] / scale - to[axis] / next
      return { x: x + shift(0), y: y + shift(1), scale: storedScale(next) }
    })
  }

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {}
    return [clientX - left - width / 2, clientY - top - height / 2]
  }

  const lift = ({ pointerId }: PointerEvent) => void press.fingers.delete(pointerId)
  const handlers: Camera['handlers'] = {
    onPointerDown(event) {
      if (event.isPrimary) press.fingers.clear()
      press.isDrag = !event.isPrimary
      press.fingers.set(event.pointerId, pixelOf(event))
    },
    onPointerMove(event) {
      const last = press.fingers.get(event.pointerId)
      if (!last || event.buttons === 0) return
      press.isDrag ||= spanOf([last, pixelOf(event)]) > DRAG_THRESHOLD_PX
      if (!press.isDrag) return
      frame.current?.setPointerCapture(event.pointerId)
      const before = [...press.fingers.values()]
      const after = [...press.fingers.set(event.pointerId, pixelOf(event)).values()]
      panAndZoom(middleOf(before), middleOf(after), spanOf(after) / spanOf(before))
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event) {
      event.preventDefault()
      panAndZoom(
        pixelOf(event),
        pixelOf(event),
        Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)),
      )
    },
    onKeyDown(event) {
      const { key, ctrlKey, metaKey, altKey } = event
      if (ctrlKey || metaKey || altKey || !(key in PANS || key in ZOOMS)) return
      event.preventDefault()
      panAndZoom([0, 0], PANS[key] ?? [0, 0], ZOOMS[key] ?? 1)
    },
  }

  const { x, y, scale } = clampToWorld(chosen)
  const [across, down] = [width / scale, height / scale]
  return {
    frame,
    viewport: { x, y, scale },
    whole,
    viewBox: `${x - across / 2} ${y - down / 2} ${across} ${down}`,
    handlers,
    zoom: (steps) => panAndZoom([0, 0], [0, 0], STEP ** steps),
    showAll: () => panAndZoom([0, 0], [0, 0], 0),
    reveal([toX, toY]) {
      if (Math.abs(toX - x) > across * 0.4 || Math.abs(toY - y) > down * 0.4)
        setChosen(() => ({ x: toX, y: toY, scale: storedScale(scale) }))
    },
    wasDragged: () => press.isDrag,
  }
}

/** The nearest middle for a window of this span that shows nothing beyond the edge. */
function clampMiddle(middle: number, span: number, size: number): number {
  return span >= size ? size / 2 : Math.max(span / 2, Math.min(size - span / 2, middle))
}

function spanOf([a, b]: readonly Point[]): number {
  return (a && b && Math.hypot(a[0] - b[0], a[1] - b[1])) || 1
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1) => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return [mean(0), mean(1)]
}

import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const TIMING = { duration: 320, easing: 'cubic-bezier(0.2, 0.7, 0.2, 1)' }

/** Whether the reader's system asks for reduced motion. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}

/**
 * Makes things glide to where each render puts them. Give the ref to a container. Inside it, mark a
 * thing with `data-moves="<its id>"`; one that is new comes from the id in its `data-from`.
 */
export function useMotion<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null)
  const places = useRef(new Map<string, { x: number; y: number }>())
  useLayoutEffect(() => {
    if (!root.current || prefersReducedMotion()) return
    const before = places.current
    places.current = new Map()
    for (const element of root.current.querySelectorAll<HTMLElement>('[data-moves]')) {
      // What is folded away has no place, and what is unfolded is a copy.
      if (element.offsetParent === null || element.closest('.unfolded')) continue
      const { moves = '', from = '' } = element.dataset
      const place = centreOf(element)
      places.current.set(moves, place)
      const origin = before.get(moves) ?? before.get(from)
      if (!origin || Math.hypot(origin.x - place.x, origin.y - place.y) < 2) continue
      const translate = [`${origin.x - place.x}px ${origin.y - place.y}px`, '0 0']
      element.animate({ translate }, { ...TIMING, composite: 'add' })
    }
  })
  return root
}

/** From the layout, so that neither scrolling nor a glide under way counts as a move. */
function centreOf(element: HTMLElement): { x: number; y: number } {
  const centre = { x: element.offsetWidth / 2, y: element.offsetHeight / 2 }
  for (let box: Element | null = element; box instanceof HTMLElement; box = box.offsetParent) {
    centre.x += box.offsetLeft
    centre.y += box.offsetTop
  }
  return centre
}

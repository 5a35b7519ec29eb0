import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Widths of an item in pixels, down to the least that a finger can hit. */
const SIZES = [56, 50, 45, 41, 37, 34, 32, 30, 28, 26]

/**
 * Gives a field the largest `--card` at which its trays need no scrolling, and marks any that still
 * do with `data-scrolls`. Items only shrink, so that they do not jump about as a draft changes.
 */
export function useFittedItems(root: RefObject<HTMLElement | null>): void {
  const step = useRef(0)
  function fit(from: number): void {
    const field = root.current
    if (!field) return
    const trays = [...field.querySelectorAll('.compose-tray')]
    const scrolls = (tray: Element) => tray.scrollHeight > tray.clientHeight + 1
    for (let at = from; at < SIZES.length; at++) {
      step.current = at
      field.style.setProperty('--card', `${SIZES[at]}px`)
      if (!trays.some(scrolls)) break
    }
    for (const tray of trays) tray.toggleAttribute('data-scrolls', scrolls(tray))
  }
  useLayoutEffect(() => fit(step.current))
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => fit(0))
    if (root.current) observer.observe(root.current)
    return () => observer.disconnect()
  }, [])
}

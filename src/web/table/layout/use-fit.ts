import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Widths of a card in pixels, from the largest down. All else on the table is sized from that. */
const SIZES = [110, 101, 93, 86, 80, 74, 69, 64, 60, 56, 52, 48, 45, 42, 39, 36, 33]
/** Cards grow back only by this many steps or more, so that they do not change size at every move. */
const LEAST_GROWTH = 3

/** What may scroll on a table that fits at no size, so that the player's own cards stay in view. */
const SCROLLING_PARTS = '.far, .move-controls'

/** Gives an element the largest `--size` at which it fits its parent, and `data-crowded` if there is none. */
export function useFit<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null)
  const step = useRef<number>(undefined)
  useLayoutEffect(() => {
    if (root.current) step.current = fit(root.current, step.current)
  })
  useLayoutEffect(() => {
    const element = root.current
    if (!element?.parentElement) return
    const observer = new ResizeObserver(() => {
      step.current = fit(element, undefined)
    })
    observer.observe(element.parentElement)
    return () => observer.disconnect()
  }, [])
  return root
}

function fit(element: HTMLElement, last: number | undefined): number {
  const parts = [...element.querySelectorAll<HTMLElement>(SCROLLING_PARTS)]
  const scrolled = parts.map(({ scrollTop }) => scrollTop)
  element.toggleAttribute('data-crowded', false)
  const step = largestFit(element, last)
  const isCrowded = !fits(element, step)
  element.toggleAttribute('data-crowded', isCrowded)
  parts.forEach((part, at) => {
    const scrolls = isCrowded && part.scrollHeight > part.clientHeight + 1
    part.toggleAttribute('data-scrolls', scrolls)
    part.scrollTop = scrolled[at] ?? 0
    if (scrolls) part.tabIndex = 0
    else part.removeAttribute('tabindex')
  })
  return step
}

function largestFit(element: HTMLElement, last: number | undefined): number {
  const cannotGrow =
    last !== undefined && (last < LEAST_GROWTH || !fits(element, last - LEAST_GROWTH))
  if (cannotGrow && fits(element, last)) return last
  let [low, high] = [0, SIZES.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if (fits(element, middle)) high = middle
    else low = middle + 1
  }
  return low
}

/** Tries a size, and leaves the element at it. */
function fits(element: HTMLElement, step: number): boolean {
  const size = SIZES[step] ?? 0
  element.style.setProperty('--size', `${size}px`)
  const { clientHeight = 0, clientWidth = 0 } = element.parentElement ?? {}
  return element.offsetHeight <= clientHeight + 1 && size <= clientWidth / 3.6
}

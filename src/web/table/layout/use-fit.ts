import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Widths of a card in pixels, from the largest down. All else on the table is sized from that. */
const SIZES = [110, 101, 93, 86, 80, 74, 69, 64, 60, 56, 52, 48, 45, 42, 39, 36, 33]
/** Cards grow back only by this many steps or more, so that they do not change size at every move. */
const LEAST_GROWTH = 3

/** Gives an element the largest `--size` at which it is no higher than its parent. */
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
  const { clientHeight = 0, clientWidth = 0 } = element.parentElement ?? {}
  const apply = (step: number) => element.style.setProperty('--size', `${SIZES[step]}px`)
  const fits = (step: number) => {
    apply(step)
    return element.offsetHeight <= clientHeight + 1 && (SIZES[step] ?? 0) <= clientWidth / 3.6
  }
  const cannotGrow = last !== undefined && (last < LEAST_GROWTH || !fits(last - LEAST_GROWTH))
  if (cannotGrow && fits(last)) return last
  let [low, high] = [0, SIZES.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if (fits(middle)) high = middle
    else low = middle + 1
  }
  apply(low)
  return low
}

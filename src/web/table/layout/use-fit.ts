import type { RefObject } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { fitPlaces } from '../own/fit-places.ts'
import { type Fit, type Fold, type Folding, findFit, foldingsFor } from './foldings.ts'

/** What may scroll on a table that fits in no other way. */
const SCROLLING_PARTS = '.far, .own, .move-controls'
/** What a fold may put out of sight. */
const DETAILS = '.area, .zone, .values > div, .place-facts, [data-folded]'

/** Gives a table the `--size` and the `data-folds` with which it fits its parent. */
export function useFit<Root extends HTMLElement>(
  hasBoard: boolean,
  others: number,
  hasRosters = false,
): RefObject<Root | null> {
  const root = useRef<Root>(null)
  const last = useRef<Fit>(undefined)
  // A fold hides buttons, so the tab stops are placed again after it.
  const [, setFolds] = useState('')
  function refit(element: HTMLElement, from: Fit | undefined): void {
    last.current = fit(element, foldingsFor(hasBoard, others, hasRosters), from)
    setFolds(element.dataset.folds ?? '')
  }
  useLayoutEffect(() => {
    if (root.current) refit(root.current, last.current)
  })
  useLayoutEffect(() => {
    const element = root.current
    if (!element?.parentElement) return
    const frame = element.parentElement
    const measure = () => `${frame.clientWidth} ${frame.clientHeight}`
    let fitted = measure()
    const observer = new ResizeObserver(() => {
      if (measure() !== fitted) refit(element, undefined)
      fitted = measure()
    })
    observer.observe(frame)
    return () => observer.disconnect()
  }, [hasBoard, others, hasRosters])
  return root
}

function fit(element: HTMLElement, foldings: readonly Folding[], last?: Fit): Fit {
  const parts = [...element.querySelectorAll<HTMLElement>(SCROLLING_PARTS)]
  const scrolled = parts.map(({ scrollTop }) => scrollTop)
  const openers = [...element.querySelectorAll<HTMLElement>('[data-opens]')]
  for (const opener of openers) opener.hidden = false
  const found = findFit(foldings, last, (folds, size) => fits(element, folds, size))
  fits(element, found.folds, found.size)
  for (const opener of openers)
    opener.hidden = !hidesAny(element.querySelectorAll(opener.dataset.opens ?? ''))
  parts.forEach((part, at) => {
    const scrolls = found.folds.includes('scroll') && part.scrollHeight > part.clientHeight + 1
    part.toggleAttribute('data-scrolls', scrolls)
    part.scrollTop = scrolled[at] ?? 0
    if (scrolls) part.tabIndex = 0
    else part.removeAttribute('tabindex')
  })
  return found
}

/** Tries some folds and a size, and leaves the element so. */
function fits(element: HTMLElement, folds: readonly Fold[], size: number): boolean {
  if (element.dataset.folds !== folds.join(' ')) element.dataset.folds = folds.join(' ')
  element.style.setProperty('--size', `${size}px`)
  fitPlaces(element, folds)
  const { clientHeight = 0, clientWidth = 0 } = element.parentElement ?? {}
  return size <= clientWidth / 3.6 && element.offsetHeight <= clientHeight + 1
}

function hidesAny(parts: NodeListOf<Element>): boolean {
  return [...parts]
    .flatMap((part) => [part, ...part.querySelectorAll(DETAILS)])
    .some((each) => each.hasChildNodes() && getComputedStyle(each).display === 'none')
}

import type { RefObject } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

const CONTROLS = 'button, input, select, textarea, [role="button"]'
const UNUSABLE = ':disabled, [aria-disabled="true"]'
/** Controls that make no move. */
const NOT_MOVES = '.part-hint, [aria-expanded]'

/** The control that last had the focus, and what is known of it in case it goes. */
interface LastFocus {
  readonly element: HTMLElement
  readonly label: string
  readonly box: DOMRect
}

/**
 * Keeps the keyboard at the next move. A move mostly removes or disables the control that made it, so
 * the focus waits on the stage, which gets the ref, and returns to the table when `canMove`.
 */
export function useMoveFocus(canMove: boolean, seq: number): RefObject<HTMLDivElement | null> {
  const stage = useRef<HTMLDivElement>(null)
  const [keeper] = useState(() => new FocusKeeper(stage))
  useLayoutEffect(() => keeper.listen(), [keeper])
  useLayoutEffect(() => keeper.onPosition(canMove), [keeper, canMove, seq])
  return stage
}

class FocusKeeper {
  private readonly stage: RefObject<HTMLElement | null>
  private readonly changes = new MutationObserver(() => this.checkSoon())
  private lastFocus: LastFocus | undefined
  private usesPointer = false
  private canMove = false
  private isNewPosition = false
  private frame = 0

  constructor(stage: RefObject<HTMLElement | null>) {
    this.stage = stage
  }

  listen(): () => void {
    const stop = new AbortController()
    const options = { capture: true, signal: stop.signal }
    const onInput = ({ type }: Event) => {
      this.usesPointer = type === 'pointerdown'
      this.remember()
    }
    addEventListener('pointerdown', onInput, options)
    addEventListener('keydown', onInput, options)
    addEventListener('focusin', () => this.remember(), options)
    return () => {
      stop.abort()
      this.changes.disconnect()
      cancelAnimationFrame(this.frame)
    }
  }

  onPosition(canMove: boolean): void {
    this.canMove = canMove
    this.isNewPosition = true
    this.checkSoon()
  }

  private remember(): void {
    const stage = this.stage.current
    const element = document.activeElement
    if (!stage || element === stage || element === document.body) return
    if (element instanceof HTMLElement && stage.contains(element)) {
      this.lastFocus = { element, label: labelOf(element), box: element.getBoundingClientRect() }
      this.changes.observe(stage, { subtree: true, childList: true, attributeFilter: ['disabled'] })
    } else this.lastFocus = undefined
  }

  /** Waits for a frame, so that the table has drawn itself and has had its own say about the focus. */
  private checkSoon(): void {
    cancelAnimationFrame(this.frame)
    this.frame = requestAnimationFrame(() => this.check())
  }

  private check(): void {
    const { lastFocus, isNewPosition } = this
    const stage = this.stage.current
    this.isNewPosition = false
    // Under a finger, focus on a field would open the phone's keyboard.
    if (!stage || !lastFocus || this.usesPointer) return
    const active = document.activeElement
    const isLost = active === stage || active === document.body || active?.matches(':disabled')
    const isNowUnusable = isNewPosition && active === lastFocus.element && active.matches(UNUSABLE)
    if (!isLost && !isNowUnusable) return
    const next = this.canMove ? findNext(stage, lastFocus) : undefined
    if (next) next.focus({ preventScroll: true })
    else if (isLost) stage.focus({ preventScroll: true })
  }
}

function findNext(stage: HTMLElement, { element, label, box }: LastFocus): HTMLElement | undefined {
  const usable = [...stage.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.matches(UNUSABLE) && control.getClientRects().length > 0,
  )
  if (usable.includes(element)) return element
  const moves = usable
    .filter((control) => !control.matches(NOT_MOVES))
    .map((control) => ({ control, away: distance(box, control.getBoundingClientRect()) }))
    .sort((a, b) => a.away - b.away)
    .map(({ control }) => control)
  return (
    moves.find((control) => control.closest('[data-next-move]')) ??
    moves.find((control) => labelOf(control) === label) ??
    moves.find((control) => control.closest('.part-hand, .cards')) ??
    moves[0]
  )
}

function labelOf(element: HTMLElement): string {
  return element.ariaLabel ?? element.textContent ?? ''
}

function distance(a: DOMRect, b: DOMRect): number {
  return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2
}

import { useLayoutEffect, useState } from 'preact/hooks'
import type { TableProps } from '../../site/game-page.ts'
import { t } from '../../text/language.ts'

const DOUBLE_TAP_MS = 800
/** For a control with `data-repeats`, which people press several times in a row on purpose. */
const QUICK_DOUBLE_TAP_MS = 350
/** Nobody answers a new position this fast, so such a tap was meant for the old one. */
const REACTION_MS = 250
const NEAR_PX = 30
const DRAG_PX = 12
const NOTE_MS = 1200
const CONTROLS = 'button:not(.board-space), a, input, label, select, summary'

type Act = TableProps['act']

interface Tap {
  readonly x: number
  readonly y: number
  readonly at: number
  readonly isQuick: boolean
  /** Once it has made a move: until when another tap here is its second half. */
  guardsUntil: number
}

/**
 * Returns a wrapper for `act` that makes a double tap one move, even if the position changes between
 * the taps. A key, or a tap anywhere else, is never held back.
 */
export function useTapGuard(): (act: Act) => Act {
  const [guard] = useState(() => new TapGuard())
  useLayoutEffect(() => guard.listen(), [guard])
  return (act) => (move) => guard.run(() => act(move))
}

class TapGuard {
  private tap: Tap | undefined
  private isSecondTap = false
  private press: PointerEvent | undefined
  private latestEvent: MouseEvent | undefined

  /** Follows the whole window, since a last move puts the result's buttons under the finger. */
  listen(): () => void {
    const stop = new AbortController()
    const options = { capture: true, signal: stop.signal }
    addEventListener('pointerdown', (event) => this.onPress(event), options)
    for (const type of ['mousedown', 'pointerup', 'mouseup', 'click'] as const) {
      addEventListener(type, (event) => this.onRestOfTap(event), options)
    }
    addEventListener('keydown', (event) => this.onKey(event), options)
    return () => stop.abort()
  }

  async run(send: () => Promise<boolean>): Promise<boolean> {
    const { tap, latestEvent } = this
    // A table may send a move some time after its tap, so only one made by this very event is held.
    if (this.isSecondTap && latestEvent?.eventPhase) {
      showIgnored(latestEvent)
      return false
    }
    if (!tap) return send()
    tap.guardsUntil = Number.POSITIVE_INFINITY
    let isAccepted = false
    try {
      isAccepted = await send()
      return isAccepted
    } finally {
      const until = tap.isQuick
        ? tap.at + QUICK_DOUBLE_TAP_MS
        : Math.max(tap.at + DOUBLE_TAP_MS, performance.now() + REACTION_MS)
      tap.guardsUntil = isAccepted ? until : 0
    }
  }

  private onPress(event: PointerEvent): void {
    const { tap } = this
    this.latestEvent = event
    this.press = event
    // Once the move is answered, a chosen space belongs to the next one.
    const isNextMove =
      Number.isFinite(tap?.guardsUntil) &&
      document.querySelector('.board-space[aria-pressed="true"]') !== null
    this.isSecondTap =
      tap !== undefined &&
      !isNextMove &&
      event.timeStamp < tap.guardsUntil &&
      Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < NEAR_PX
    if (!this.isSecondTap) this.tap = tapAt(event)
  }

  private onRestOfTap(event: MouseEvent): void {
    // A click that no pointer made is a key's, a screen reader's or a script's.
    if (event.type === 'click' && event.detail === 0) return
    this.latestEvent = event
    const { clientX: x = 0, clientY: y = 0 } = this.press ?? {}
    const isDrag = Math.hypot(event.clientX - x, event.clientY - y) > DRAG_PX
    if (this.isSecondTap && event.type === 'pointerup' && isDrag) {
      this.isSecondTap = false
      this.tap = undefined
    }
    if (!this.isSecondTap) {
      // A long press or a drag counts from where and when it ends.
      if (event.type === 'pointerup' && !this.tap?.guardsUntil) this.tap = tapAt(event)
    } else if (event.type === 'click' && isWithin(event, CONTROLS)) {
      // On a board, a map or a canvas the tap goes through, since it may only be choosing the next piece.
      event.preventDefault()
      event.stopPropagation()
      showIgnored(event)
    }
  }

  private onKey(event: KeyboardEvent): void {
    this.tap = undefined
    this.isSecondTap = false
    // The focus stays on the next move, so a held Enter would play the whole game.
    const presses = event.key === 'Enter' && isWithin(event, '.stage :is(button, input)')
    if (presses && event.repeat) event.preventDefault()
  }
}

function tapAt(event: MouseEvent): Tap {
  const isQuick = isWithin(event, '[data-repeats]')
  return { x: event.clientX, y: event.clientY, at: event.timeStamp, isQuick, guardsUntil: 0 }
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null
}

/** Shows a note above the finger that the tap was ignored, in case it was meant. */
function showIgnored({ clientX, clientY }: MouseEvent): void {
  document.querySelector('.tap-note')?.remove()
  const note = document.createElement('p')
  note.className = 'tap-note'
  note.role = 'status'
  note.textContent = t('Second tap ignored')
  note.style.setProperty('--x', `${clientX}px`)
  note.style.setProperty('--y', `${clientY}px`)
  document.body.append(note)
  setTimeout(() => note.remove(), NOTE_MS)
}

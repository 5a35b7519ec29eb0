import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** A button of the page, or a shape that acts as one. */
export type Button = HTMLElement | SVGElement

/** How the keyboard gets about a group of buttons. */
interface Keys {
  buttonsIn(group: HTMLElement): Button[]
  /** The button that Tab reaches. `latest` is what last had the focus. */
  stopAmong(buttons: readonly Button[], latest: EventTarget | null): Button | undefined
  onKey(buttons: readonly Button[], event: KeyboardEvent): void
  onFocus?(target: EventTarget | null): void
}

/** Makes the buttons in a container one tab stop. */
export function useTabStop<Root extends HTMLElement>(keys: Keys): RefObject<Root | null> {
  const root = useRef<Root>(null)
  const latest = useRef<EventTarget>(null)
  useLayoutEffect(() => {
    const group = root.current
    if (!group) return
    const listening = new AbortController()
    const { signal } = listening
    const placeStop = () => {
      const buttons = keys.buttonsIn(group)
      const stop = keys.stopAmong(buttons, latest.current)
      for (const button of buttons) button.tabIndex = button === stop ? 0 : -1
    }
    const onFocus = ({ target }: FocusEvent) => {
      latest.current = target
      placeStop()
      keys.onFocus?.(target)
    }
    placeStop()
    group.addEventListener('focusin', onFocus, { signal })
    group.addEventListener('keydown', (event) => keys.onKey(keys.buttonsIn(group), event), {
      signal,
    })
    return () => listening.abort()
  })
  return root
}

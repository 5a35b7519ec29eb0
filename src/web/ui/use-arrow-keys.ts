import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Makes the buttons in a container one tab stop, with the arrow keys, Home and End to move among them. */
export function useArrowKeys<Root extends HTMLElement>(): RefObject<Root | null> {
  const root = useRef<Root>(null)
  const latest = useRef<EventTarget>(null)
  useLayoutEffect(() => {
    const group = root.current
    if (!group) return
    const stop = new AbortController()
    const onFocus = ({ target }: FocusEvent) => {
      latest.current = target
      placeTabStop(group, target)
    }
    placeTabStop(group, latest.current)
    group.addEventListener('focusin', onFocus, { signal: stop.signal })
    group.addEventListener('keydown', (event) => step(group, event), { signal: stop.signal })
    return () => stop.abort()
  })
  return root
}

function buttonsIn(group: HTMLElement): HTMLButtonElement[] {
  return [...group.querySelectorAll('button')].filter(
    (button) => !button.disabled && button.checkVisibility(),
  )
}

/** Those that can be pressed, or all of them if none can, so that a hand can be read between turns. */
function stopsIn(group: HTMLElement): HTMLButtonElement[] {
  const buttons = buttonsIn(group)
  const usable = buttons.filter(({ ariaDisabled }) => ariaDisabled !== 'true')
  return usable.length > 0 ? usable : buttons
}

function placeTabStop(group: HTMLElement, latest: EventTarget | null): void {
  const buttons = buttonsIn(group)
  const stops = stopsIn(group)
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    stops.find((button) => button === latest) ??
    stops[0]
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1
}

function step(group: HTMLElement, event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return
  const buttons = buttonsIn(group)
  const at = event.target instanceof HTMLButtonElement ? buttons.indexOf(event.target) : -1
  if (at < 0) return
  const stops = stopsIn(group)
  const after = stops.find((button) => buttons.indexOf(button) > at) ?? stops[0]
  const before = stops.findLast((button) => buttons.indexOf(button) < at) ?? stops.at(-1)
  const targets: Record<string, HTMLElement | undefined> = {
    ArrowRight: after,
    ArrowDown: after,
    ArrowLeft: before,
    ArrowUp: before,
    Home: stops[0],
    End: stops.at(-1),
  }
  const target = targets[event.key]
  if (!target) return
  event.preventDefault()
  target.focus()
}

import type { RefObject } from 'preact'
import { type Button, useTabStop } from './use-tab-stop.ts'

/** Makes the buttons in a container one tab stop, with the arrow keys, Home and End to move among them. */
export function useArrowKeys<Root extends HTMLElement>(
  selector = 'button, [role="button"]',
): RefObject<Root | null> {
  return useTabStop<Root>({
    buttonsIn: (group) =>
      [...group.querySelectorAll<Button>(selector)].filter(
        (button) => !button.matches(':disabled') && button.checkVisibility(),
      ),
    stopAmong: tabStopAmong,
    onKey: step,
  })
}

/** Those that can be pressed, or all of them if none can, so that a hand can be read between turns. */
function stopsAmong(buttons: readonly Button[]): readonly Button[] {
  const usable = buttons.filter(({ ariaDisabled }) => ariaDisabled !== 'true')
  return usable.length > 0 ? usable : buttons
}

function tabStopAmong(buttons: readonly Button[], latest: EventTarget | null): Button | undefined {
  const stops = stopsAmong(buttons)
  return (
    buttons.find((button) => button === document.activeElement) ??
    stops.find((button) => button === latest) ??
    stops[0]
  )
}

function step(buttons: readonly Button[], event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return
  const from = buttons.find((button) => button === event.target)
  if (!from) return
  const at = buttons.indexOf(from)
  const stops = stopsAmong(buttons)
  const after = stops.find((button) => buttons.indexOf(button) > at) ?? stops[0]
  const before = stops.findLast((button) => buttons.indexOf(button) < at) ?? stops.at(-1)
  const targets: Record<string, Button | undefined> = {
    ArrowRight: after,
    ArrowDown: inNextRow(stops, from, 1) ?? after,
    ArrowLeft: before,
    ArrowUp: inNextRow(stops, from, -1) ?? before,
    Home: stops[0],
    End: stops.at(-1),
  }
  const target = targets[event.key]
  if (!target) return
  event.preventDefault()
  target.focus()
}

/** The nearest stop in the row below or above. Only a game's own buttons, which have a `role`, go by rows. */
function inNextRow(stops: readonly Button[], from: Button, way: 1 | -1): Button | undefined {
  if (from.role !== 'button') return undefined
  const start = from.getBoundingClientRect()
  return stops
    .map((stop) => {
      const { x, y } = stop.getBoundingClientRect()
      return {
        stop,
        rows: Math.round(((y - start.y) * way) / start.height),
        aside: Math.abs(x - start.x),
      }
    })
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => a.rows - b.rows || a.aside - b.aside)[0]?.stop
}

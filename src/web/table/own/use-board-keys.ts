import type { RefObject } from 'preact'
import type { Point } from '../../../engine/board/board.ts'
import { own } from '../../../engine/utils/json.ts'
import { type Button, useTabStop } from '../../ui/use-tab-stop.ts'
import { spaceToward } from '../board/layout.ts'
import { DIRECTIONS } from '../board/spaces.tsx'

/** The buttons that a game's own board has drawn. A default board inside it looks after its own. */
export function buttonsIn(board: Element | null): Button[] {
  const all = board?.querySelectorAll<Button>('button:enabled, [role="button"]') ?? []
  return [...all].filter((button) => !button.closest('.board'))
}

/** Makes a board's buttons one tab stop, with arrow keys that go by where they lie on the screen. */
export function useBoardKeys<Root extends HTMLElement>(
  onReach: (button: Element) => void,
): RefObject<Root | null> {
  return useTabStop<Root>({
    buttonsIn,
    stopAmong: (buttons, latest) =>
      buttons.find((button) => button === latest) ??
      buttons.find(({ ariaDisabled }) => ariaDisabled !== 'true') ??
      buttons[0],
    onKey: step,
    onFocus(target) {
      if (target instanceof Element && target.matches(':focus-visible')) onReach(target)
    },
  })
}

function step(buttons: readonly Button[], event: KeyboardEvent): void {
  const direction = own(DIRECTIONS, event.key)
  const from = buttons.find((button) => button === event.target)
  if (!direction || !from || event.altKey || event.metaKey || event.defaultPrevented) return
  event.preventDefault()
  event.stopPropagation()
  const placed = buttons.map((button) => ({ ...middleOf(button), button }))
  spaceToward(placed, middleOf(from), direction)?.button.focus({ preventScroll: true })
}

/** In whole pixels, so that buttons in one row are level. */
function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) }
}

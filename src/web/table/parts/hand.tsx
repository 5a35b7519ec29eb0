import { type ComponentChildren, toChildArray, type VNode } from 'preact'
import { useArrowKeys } from '../../ui/use-arrow-keys.ts'
import './parts.css'

const PHONE_ROW = 10
const DESKTOP_ROW = 25

/**
 * Lays out its children as a hand of overlapping cards, in as many rows as they need. Each child
 * should be as wide as the CSS property `--card`. Children that are buttons share one tab stop, and
 * the arrow keys move among them.
 */
export function Hand({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const group = useArrowKeys<HTMLFieldSetElement>()
  const count = toChildArray(children).length
  const style = {
    '--phone-overlaps': overlapsInRow(count, PHONE_ROW),
    '--desktop-overlaps': overlapsInRow(count, DESKTOP_ROW),
  }
  return (
    <fieldset class="part-hand" aria-label={label} style={style} ref={group}>
      {children}
    </fieldset>
  )
}

/** All of a row's cards but the last are partly covered. CSS cannot repeat a column no times. */
function overlapsInRow(count: number, most: number): number {
  const rows = Math.max(1, Math.ceil(count / most))
  return Math.max(1, Math.ceil(count / rows) - 1)
}

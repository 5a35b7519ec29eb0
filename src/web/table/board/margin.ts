// The strip beside a board, which holds its zoom buttons and the zones that lie by it.
import { type BoardLayout, type Size, scaleToFit } from './layout.ts'

/** Where the strip is, and the window that it leaves for the board. */
export interface Margin extends Size {
  /** With none, the buttons lie over an empty corner of the board. */
  readonly side: 'right' | 'below' | undefined
}

/** In pixels: the corner that the zoom buttons cover, and the strips that hold zones. */
export const BUTTONS: Size = { width: 78, height: 38 }
const ZONES: Size = { width: 124, height: 80 }

/** Shares a box between a board and its strip, so that no space is under a button. */
export function marginOf(
  layout: BoardLayout,
  { width, height }: Size,
  holds: { readonly zones: boolean; readonly buttons: boolean },
): Margin {
  const less = (strip: Size): [Margin, Margin] => [
    { side: 'right', width: Math.max(1, width - strip.width), height },
    { side: 'below', width, height: Math.max(1, height - strip.height) },
  ]
  if (holds.zones) {
    const [right, below] = less(ZONES)
    // They go below only for a real gain, so that they seldom move as a board grows.
    const gains = scaleToFit(layout, below) > 1.15 * scaleToFit(layout, right)
    return gains || width < 3 * ZONES.width ? below : right
  }
  const scale = scaleToFit(layout, { width, height })
  const isCovered = layout.spaces.some(
    ({ x, y, ...space }) =>
      (x + space.width / 2 - layout.width / 2) * scale > width / 2 - BUTTONS.width &&
      (y + space.height / 2 - layout.height / 2) * scale > height / 2 - BUTTONS.height,
  )
  if (!holds.buttons || !isCovered) return { side: undefined, width, height }
  const [right, below] = less({ width: BUTTONS.height, height: BUTTONS.height })
  return scaleToFit(layout, right) > scaleToFit(layout, below) ? right : below
}

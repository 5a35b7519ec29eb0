import { useEffect, useRef, useState } from 'preact/hooks'
import type { TableDocument } from '../../site/game-page.ts'
import { prefersStillness } from '../parts/use-motion.ts'

/** Long enough for a piece to glide, and be seen where it lands. */
const HOLD_MS = 450
/** Further behind than this, the table skips to the present. */
const MOST_WAITING = 3

/** The document to draw. Moves that come in a burst are shown one at a time, and meanwhile none can be made. */
export function usePaced(doc: TableDocument): TableDocument {
  const line = useRef({ docs: [doc], shownAt: 0 }).current
  const [, redraw] = useState<object>()
  const last = line.docs.at(-1) ?? doc
  if (doc.seq === last.seq) line.docs[line.docs.length - 1] = doc
  else {
    const isBurst = line.docs.length > 1 || performance.now() - line.shownAt < HOLD_MS
    // The answer to one's own move never waits.
    const isOthers = doc.you === last.you && last.legal.every(({ optional }) => optional)
    const waits = isBurst && isOthers && doc.seq === last.seq + 1 && !prefersStillness()
    if (waits && line.docs.length <= MOST_WAITING) line.docs.push(doc)
    else Object.assign(line, { docs: [doc], shownAt: performance.now() })
  }

  useEffect(() => {
    if (line.docs.length === 1) return
    const showNext = () => {
      if (line.docs.length > 1) line.docs.shift()
      line.shownAt = performance.now()
      redraw({})
    }
    const timer = setTimeout(showNext, line.shownAt + HOLD_MS - performance.now())
    return () => clearTimeout(timer)
  })
  const [shown = doc] = line.docs
  return shown === doc ? doc : { ...shown, legal: [] }
}

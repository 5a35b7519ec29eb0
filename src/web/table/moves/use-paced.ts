import { useEffect, useRef, useState } from 'preact/hooks'
import { isComposed } from '../../../engine/state/open-fields.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { prefersReducedMotion } from '../parts/use-motion.ts'

/** Long enough for a piece to glide, and be seen where it lands. */
const HOLD_MS = 450
/** Further behind than this, the table skips to the present. */
const MAX_QUEUED = 3

/** The document to draw. Moves that come in a burst are shown one at a time, and meanwhile none can be made. */
export function usePaced(
  doc: TableDocument,
  pauseAt: (seq: number) => number | undefined,
): TableDocument {
  const queue = useRef({ docs: [doc], shownAt: 0 }).current
  const [, redraw] = useState<object>()
  const last = queue.docs.at(-1) ?? doc
  // With no motion to wait for, a finished trick or deal still has to be read.
  const holdMs = () => pauseAt(queue.docs[0]?.seq ?? 0) ?? (prefersReducedMotion() ? 0 : HOLD_MS)
  if (doc.seq === last.seq) queue.docs[queue.docs.length - 1] = doc
  else {
    const isBurst = queue.docs.length > 1 || performance.now() - queue.shownAt < holdMs()
    // The answer to one's own move never waits. Nor does a seat that may have a sheet open.
    const isOthers =
      doc.you === last.you && last.legal.every((action) => action.optional && !isComposed(action))
    const waits = isBurst && isOthers && doc.seq === last.seq + 1
    if (waits && queue.docs.length <= MAX_QUEUED) queue.docs.push(doc)
    else Object.assign(queue, { docs: [doc], shownAt: performance.now() })
  }

  useEffect(() => {
    if (queue.docs.length === 1) return
    const showNext = () => {
      if (queue.docs.length > 1) queue.docs.shift()
      queue.shownAt = performance.now()
      redraw({})
    }
    const timer = setTimeout(showNext, queue.shownAt + holdMs() - performance.now())
    return () => clearTimeout(timer)
  })
  const [shown = doc] = queue.docs
  return shown === doc ? doc : { ...shown, legal: [] }
}

import { useRef } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import { describeChange } from './describe-change.ts'

const KEPT_MOVES = 200

/** By `seq`, what each move did that this page has seen made, for those that announce nothing. */
export function useChanges(doc: SeatDocument): ReadonlyMap<number, string> {
  const seen = useRef({ doc, changes: new Map<number, string>() }).current
  // In a replay, the reader may take another seat.
  if (doc.you !== seen.doc.you) seen.changes.clear()
  else if (doc.seq === seen.doc.seq + 1) {
    const text = describeChange(seen.doc, doc)
    if (text) seen.changes.set(doc.seq, text)
    else seen.changes.delete(doc.seq)
    seen.changes.delete(doc.seq - KEPT_MOVES)
  }
  seen.doc = doc
  return seen.changes
}

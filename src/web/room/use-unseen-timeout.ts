import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { load, save } from '../storage.ts'
import type { Visit } from './visit.ts'

const LAPSES_KEPT = 200

/** Whether the clock has moved for this seat since its player last touched the page. */
export function useUnseenTimeout({ doc, connection }: Visit): boolean {
  const key = `timeout-seen:${doc.room.id}`
  const [seen, setSeen] = useState(() => load<number>(key) ?? 0)
  const timeouts = connection.events
    .filter(({ type, payload }) => type === 'TIMED_OUT' && payload.playerId === doc.you)
    .map(({ seq }) => seq)
  const lapses = useLapses(doc, timeouts)
  const unseen = timeouts.findLast((seq) => seq > seen && !lapses.includes(seq))
  useEffect(() => {
    if (unseen === undefined) return
    const see = () => {
      save(key, unseen)
      setSeen(unseen)
    }
    addEventListener('click', see)
    return () => removeEventListener('click', see)
  }, [key, unseen])
  return unseen !== undefined
}

/** The timeouts that only played a question's default. To say nothing is a way to answer those. */
function useLapses({ room, view, you, seq }: Visit['doc'], timeouts: readonly number[]): number[] {
  const key = `lapses:${room.id}`
  const [lapses] = useState(() => load<number[]>(key) ?? [])
  const askedAt = useRef(Number.POSITIVE_INFINITY)
  const lapse = timeouts.find((each) => each > askedAt.current)
  if (lapse !== undefined && !lapses.includes(lapse)) lapses.push(lapse)
  useLayoutEffect(() => {
    if (lapse !== undefined) save(key, lapses.slice(-LAPSES_KEPT))
    const isAsked = view?.question?.hasDefault && view.waitingFor.includes(you ?? '')
    askedAt.current = isAsked ? seq : Number.POSITIVE_INFINITY
  })
  return lapses
}

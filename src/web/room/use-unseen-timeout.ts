import { useEffect, useState } from 'preact/hooks'
import { load, save } from '../session/storage.ts'
import type { Visit } from './visit.ts'

/** Whether the clock has moved for this seat since its player last touched the page. */
export function useUnseenTimeout({ doc, connection }: Visit): boolean {
  const key = `timeout-seen:${doc.room.id}`
  const [seen, setSeen] = useState(() => load<number>(key) ?? 0)
  // Letting a question with a default time out is a normal way to answer it.
  const unseen = connection.events.findLast(
    ({ seq, type, payload }) =>
      type === 'TIMED_OUT' && payload.playerId === doc.you && !payload.hasDefault && seq > seen,
  )?.seq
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

import { useEffect, useState } from 'preact/hooks'
import { load, save } from '../session/storage.ts'
import { describeClockAnswer } from '../text/describe-event.ts'
import { t } from '../text/language.ts'
import type { Visit } from './visit.ts'

/** What the clock has done for this seat since its player last touched the page. */
export function useUnseenTimeout({ doc, connection }: Visit): string | undefined {
  const key = `timeout-seen:${doc.room.id}`
  const [seen, setSeen] = useState(() => load<number>(key) ?? 0)
  const event = connection.events.findLast(
    ({ seq, type, payload }) => type === 'TIMED_OUT' && payload.playerId === doc.you && seq > seen,
  )
  const unseen = event?.seq
  useEffect(() => {
    if (unseen === undefined) return
    const see = () => {
      save(key, unseen)
      setSeen(unseen)
    }
    addEventListener('click', see)
    return () => removeEventListener('click', see)
  }, [key, unseen])
  if (!event?.payload.hasDefault) return event && t('The clock moved for you')
  // Beside a new question, it would seem to be the answer to that.
  const isAskedAgain = doc.legal.some(({ optional }) => !optional) && doc.view?.question
  return isAskedAgain ? undefined : describeClockAnswer(doc, event.payload.answer)
}

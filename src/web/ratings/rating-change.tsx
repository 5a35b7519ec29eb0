import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { backoffMs } from '../../client/backoff.ts'
import { roomPath } from '../../client/http.ts'
import type { RatingAnswer } from '../../protocol/rating-schemas.ts'
import type { Visit } from '../room/visit.ts'
import { http } from '../session/api.ts'
import { useMe } from '../session/me.ts'
import { t } from '../text/language.ts'
import { Change } from './parts.tsx'

type Changes = RatingAnswer<'changes'>

const MAX_ATTEMPTS = 8

/** What a rated game did to the player's rating. The room reports it just after the end, so this waits. */
export function RatingChange({ doc: { room, you }, ticket }: Visit): VNode | null {
  const [changes, setChanges] = useState<Changes['changes']>([])
  const [attempts, setAttempts] = useState(0)
  const isRated = useMe()?.hasRatings && room.isRated && ticket !== undefined
  useEffect(() => {
    if (!isRated || attempts === MAX_ATTEMPTS) return
    const read = async () => {
      const path = `${roomPath(room.id)}/ratings`
      const answer = await http<Changes>(path, { token: ticket.token }).catch(() => undefined)
      if (answer?.changes.length) setChanges(answer.changes)
      else setAttempts(attempts + 1)
    }
    const timer = setTimeout(read, backoffMs(attempts))
    return () => clearTimeout(timer)
  }, [isRated, attempts])
  const own = changes.find(({ playerId }) => playerId === you)
  return own ? (
    <p>
      <a class="rating-link" href={`/ratings/${room.game}`}>
        {t('Your rating')}
      </a>{' '}
      <Change {...own} />
    </p>
  ) : null
}

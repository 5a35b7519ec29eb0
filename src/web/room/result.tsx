import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { DeckletError, type Ticket } from '../../client/index.ts'
import { RatingChange } from '../ratings/rating-change.tsx'
import { heldSeat, keepInvitation, takeRematchSeat } from '../session/seats.ts'
import { wordingOf } from '../site/game-details.ts'
import { navigate, roomLink } from '../site/router.ts'
import { describeEnd, describeReason, describeTieBreak, headline, verdict } from '../text/ending.ts'
import { language, t } from '../text/language.ts'
import { describeResignations } from '../text/resigning.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { Scores } from './scores.tsx'
import type { Visit } from './visit.ts'

const REFUSALS = {
  full: () => t('The rematch has no seat left for you.'),
  expired: () => t('The rematch is gone. Start a new game instead.'),
}

/** How a game ended, with the ways on: a rematch, the replay, or another game. */
export function Result({ doc, connection, ticket }: Visit): VNode {
  const { id, rematch, stopReason, endReason } = doc.room
  const heading = useRef<HTMLHeadingElement>(null)
  const joining = useTask()
  const [refusal, setRefusal] = useState<'full' | 'expired'>()
  useEffect(() => {
    // Someone in the middle of a message keeps the keyboard.
    if (!document.activeElement?.closest('.room-chat')) heading.current?.focus()
  }, [])
  useEffect(() => {
    if (rematch && ticket) keepInvitation(rematch, ticket.token)
  }, [rematch, ticket])
  const result = doc.view?.result
  const said = verdict(doc)
  const [isFolded, setFolded] = useState(false)
  const reason = result && describeReason(result, wordingOf(doc))
  const tieBreak = endReason === undefined && describeTieBreak(doc)
  const resignations = describeResignations(doc, connection.events)

  async function playAgain(ended: Ticket): Promise<void> {
    // As it was typed, without the number that tells it from another's.
    const name = connection.doc?.room.seats.find(({ playerId }) => playerId === doc.you)?.name
    try {
      const held = rematch ? heldSeat(rematch) : undefined
      const next = held ?? (await takeRematchSeat(ended, name ?? t('Guest')))
      navigate(roomLink(next.roomId) + location.search)
    } catch (error) {
      const code = error instanceof DeckletError ? error.code : undefined
      if (code === 'ROOM_NOT_FOUND') setRefusal('expired')
      else if (rematch && (code === 'ROOM_FULL' || code === 'FORBIDDEN')) setRefusal('full')
      else throw error
    }
  }

  return (
    <section class="panel result" aria-label={t('Result')} data-folded={isFolded || undefined}>
      <h2 ref={heading} tabIndex={-1}>
        {said && <strong>{said} </strong>}
        <span>{headline(doc)}</span>
      </h2>
      {result?.team !== undefined && result.winners.length > 0 && (
        <p>{wordingOf(doc).value(result.winners)}</p>
      )}
      {stopReason && (
        <p>
          {language() === 'en'
            ? stopReason
            : t('The room cannot go on ({detail}).', { detail: stopReason })}
        </p>
      )}
      {endReason !== undefined && <p>{describeEnd(endReason)}</p>}
      {reason && <p>{reason}</p>}
      {tieBreak && <p>{tieBreak}</p>}
      {resignations && <p>{resignations}</p>}
      {result && <Scores doc={doc} result={result} />}
      <RatingChange doc={doc} connection={connection} ticket={ticket} />
      <div class="buttons" aria-live="polite">
        {ticket && !refusal && (
          <button
            type="button"
            class="primary"
            onClick={() => joining.run(() => playAgain(ticket))}
          >
            {rematch ? t('Join the rematch') : t('Rematch')}
          </button>
        )}
        {(!ticket || refusal === 'full') && rematch && (
          <a class="button primary" href={roomLink(rematch)}>
            {t('Watch the rematch')}
          </a>
        )}
        <a class="button" href={`${roomLink(id)}/replay`}>
          {t('Replay')}
        </a>
        <a class="button" href="/">
          {t('New game')}
        </a>
        {result?.breakdown && (
          <button
            type="button"
            class="result-fold"
            aria-expanded={!isFolded}
            onClick={() => setFolded(!isFolded)}
          >
            {t('Scores')}
          </button>
        )}
      </div>
      <Problem text={refusal ? REFUSALS[refusal]() : joining.error} />
    </section>
  )
}

import type { VNode } from 'preact'
import type { SeatDocument, SeatInfo, Ticket } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import type { TableProps } from '../site/game-page.ts'
import { describeTurn } from '../text/describe.ts'
import { describePrompt } from '../text/describe-question.ts'
import { t } from '../text/language.ts'
import { describeResignation, isEliminated, whyResigned } from '../text/resigning.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { Clock } from './clock.tsx'
import { LateSeat } from './late-seat.tsx'
import { StallActions, useStall } from './stalled.tsx'
import { TurnSound } from './turn-sound.tsx'
import { UndoButton } from './undo-button.tsx'
import { useUnseenTimeout } from './use-unseen-timeout.ts'
import type { Visit } from './visit.ts'

interface TurnBarProps {
  visit: Visit
  act: TableProps['act']
  onSeated(ticket: Ticket): void
}

/** Whose turn it is and how long they have, with a way on for whoever is away or kept waiting. */
export function TurnBar({ visit, act, onSeated }: TurnBarProps): VNode {
  const { doc, connection } = visit
  const returning = useTask()
  const stall = useStall(doc)
  const timeout = useUnseenTimeout(visit)
  const seat = doc.room.seats.find(({ playerId }) => playerId === doc.you)
  const isOut = seat?.resigned || isEliminated(doc.view, doc.you)
  const isYours = !!seat && !isOut && !!doc.view?.waitingFor.includes(seat.playerId)
  const note = seat?.resigned
    ? describeResignation(doc, seat.playerId, whyResigned(seat, connection.events))
    : isOut
      ? t('You are out')
      : !seat?.away && timeout
  const question = describePrompt(doc, wordingOf(doc))
  const deadline = Math.min(doc.room.deadline ?? Infinity, seat?.bankEndsAt ?? Infinity)
  return (
    <section class="room-bar" aria-label={t('Turn')} data-yours={isYours}>
      <p role="status">
        {!seat && `${t('Watching')} · `}
        {describeState(doc, seat)}
        {question && <small class="room-question">{question}</small>}
        {note && <small class="room-note">{note}</small>}
      </p>
      {!visit.ticket && Boolean(doc.room.freeLate) && (
        <LateSeat room={doc.room} onSeated={onSeated} />
      )}
      {isOut && (
        <a class="button" href="/">
          {t('New game')}
        </a>
      )}
      {/* Someone who is eliminated has no moves to come back to, but a paused room waits for them. */}
      {seat?.away && !seat.resigned && (!isOut || doc.room.paused) && (
        <button type="button" onClick={() => returning.run(connection.comeBack)}>
          {t('Come back')}
        </button>
      )}
      <UndoButton doc={doc} act={act} />
      {deadline < Infinity && !doc.room.paused && <Clock deadline={deadline} />}
      {seat && !isOut && <TurnSound isYours={isYours} />}
      {stall && (
        <div class="room-stall">
          <p role="status">{stall.note}</p>
          <StallActions stall={stall} visit={visit} />
        </div>
      )}
      <Problem text={returning.error} />
    </section>
  )
}

/** Whose turn it is, as a seat or a spectator is told. */
export function describeState(doc: SeatDocument, seat?: SeatInfo): string {
  const isPlayer = seat !== undefined && !seat.resigned && !isEliminated(doc.view, doc.you)
  if (doc.room.paused) return isPlayer ? t('Paused for you') : t('Paused: all are away')
  if (isPlayer && seat.standIn) return t('A bot is playing for you')
  if (isPlayer && seat.away) return t('You are away')
  const awaited = doc.view?.waitingFor ?? []
  const isYours = isPlayer && awaited.includes(seat.playerId)
  if (awaited.length > 2 && !isYours && !doc.view?.anyOne)
    return t('Waiting for {count, plural, one {# player} other {# players}}', {
      count: awaited.length,
    })
  return describeTurn(isPlayer ? doc : { ...doc, you: null })
}

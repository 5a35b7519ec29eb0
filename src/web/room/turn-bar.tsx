import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import { Problem } from '../fields.tsx'
import { describeResignation, whyResigned } from '../resigning.ts'
import { load, save } from '../storage.ts'
import { describeTurn } from '../table/describe.ts'
import { useTask } from '../use-task.ts'
import { Clock } from './clock.tsx'
import { StallRemedy, useStall } from './stalled.tsx'
import type { Visit } from './visit.ts'

/** Whose turn it is and how long they have, with a way on for whoever is away or kept waiting. */
export function TurnBar(visit: Visit): VNode {
  const { doc, connection } = visit
  const returning = useTask()
  const stall = useStall(doc)
  const hasTimedOut = useUnseenTimeout(visit)
  const seat = doc.room.seats.find(({ playerId }) => playerId === doc.you)
  const isYours = !!seat && !seat.resigned && !!doc.view?.waitingFor.includes(seat.playerId)
  const note = seat?.resigned
    ? describeResignation(doc, seat.playerId, whyResigned(seat, connection.events))
    : (stall?.note ?? (hasTimedOut && !seat?.away && 'The clock moved for you'))
  const deadline = Math.min(doc.room.deadline ?? Infinity, seat?.bankEndsAt ?? Infinity)
  return (
    <section class="room-bar" aria-label="Turn" data-yours={isYours}>
      <p role="status">
        {!seat && 'Watching · '}
        {describeState(doc, seat)}
        {note && <small class="room-note">{note}</small>}
      </p>
      {seat?.resigned && (
        <a class="button" href="/">
          New game
        </a>
      )}
      {seat?.away && !seat.resigned && (
        <button type="button" onClick={() => returning.run(connection.comeBack)}>
          Come back
        </button>
      )}
      {stall && <StallRemedy stall={stall} visit={visit} />}
      {deadline < Infinity && !doc.room.paused && <Clock deadline={deadline} />}
      <Problem text={returning.error} />
    </section>
  )
}

function describeState(doc: SeatDocument, seat: SeatInfo | undefined): string {
  const isPlayer = seat !== undefined && !seat.resigned
  if (doc.room.paused) return isPlayer ? 'Paused for you' : 'Paused: all are away'
  if (isPlayer && seat.standIn) return 'A bot is playing for you'
  if (isPlayer && seat.away) return 'You are away'
  const awaited = doc.view?.waitingFor ?? []
  const isYours = isPlayer && awaited.includes(seat.playerId)
  if (awaited.length > 2 && !isYours) return `Waiting for ${awaited.length} players`
  return describeTurn(isPlayer ? doc : { ...doc, you: null })
}

/** Whether the clock has moved for this seat since its player last touched the page. */
function useUnseenTimeout({ doc, connection }: Visit): boolean {
  const key = `timeout-seen:${doc.room.id}`
  const [seen, setSeen] = useState(() => load<number>(key) ?? 0)
  const latest = connection.events.findLast(
    ({ type, payload }) => type === 'TIMED_OUT' && payload.playerId === doc.you,
  )
  const unseen = latest && latest.seq > seen ? latest.seq : undefined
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

import type { VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { wordingOf } from '../site/game-details.ts'
import { Avatar } from '../table/parts/avatar.tsx'
import { Bank } from '../table/parts/bank.tsx'
import { describePresence } from '../text/describe.ts'
import { t } from '../text/language.ts'
import { nameOf } from '../text/names.ts'
import { enumerated } from '../text/phrases.ts'
import { isEliminated, outBadge } from '../text/resigning.ts'
import { fillSlots, slot } from '../ui/slots.tsx'
import { PersonActions } from './person-actions.tsx'
import { CurrentVisit } from './visit.ts'

/** A seat's name, with its `power` in a game that has those. */
export function SeatName({
  doc,
  playerId,
  name,
}: {
  doc: SeatDocument
  playerId: string
  name?: string | undefined
}): VNode {
  const data = doc.view?.players.find(({ id }) => id === playerId)?.data
  const power = isRecord(data) && typeof data.power === 'string' && wordingOf(doc).value(data.power)
  return (
    <span>
      <bdi>{name ?? nameOf(doc, playerId)}</bdi>
      {power && ` (${power})`}
    </span>
  )
}

/** Whether two sights of a seat show one person. Before the start a seat can change hands. */
export function isSamePerson(a: SeatInfo, b: SeatInfo): boolean {
  return a.playerId === b.playerId && a.since === b.since && a.bot === b.bot
}

/** How many seats anyone may still take. */
export function freeSeats({ room }: SeatDocument): number {
  if (room.status !== 'waiting') return 0
  return room.capacity - room.seats.length - (room.reserved?.length ?? 0)
}

interface SeatListProps {
  doc: SeatDocument
  /** The reserved seats whose people have gone. */
  gone?: readonly string[]
  /** Frees another person's seat, if the viewer may. */
  onRemove?: ((seat: SeatInfo) => void) | undefined
}

/** Who is here, and before the start which seats are reserved or free. */
export function SeatList({ doc, gone = [], onRemove }: SeatListProps): VNode {
  const visit = useContext(CurrentVisit)
  const events = visit?.connection.events ?? []
  const { room, you, view } = doc
  const isWaiting = room.status === 'waiting'
  const free = freeSeats(doc)
  return (
    <ul class="room-seats" aria-label={t('Players')}>
      {room.seats.map((seat) => {
        const { playerId, name, bot, connected, away } = seat
        const isAwaited = room.status === 'playing' && view?.waitingFor.includes(playerId)
        const isHost = isWaiting && playerId === room.host
        const state = outBadge(view, seat, events) ?? describePresence(seat, room)
        const notes = [playerId === you && t('you'), isHost && t('host'), state]
        return (
          <li key={playerId} aria-current={isAwaited} data-here={bot || (connected && !away)}>
            <Avatar playerId={playerId} name={name} />
            <SeatName doc={doc} playerId={playerId} />
            <small>{enumerated(notes.flatMap((note) => note || []))}</small>
            {!isEliminated(view, playerId) && <Bank seat={seat} />}
            {onRemove && !bot && playerId !== you && (
              <button
                type="button"
                aria-label={t('Remove {name}', { name })}
                onClick={() => onRemove(seat)}
              >
                {t('Remove')}
              </button>
            )}
            {visit && <PersonActions visit={visit} playerId={playerId} />}
          </li>
        )
      })}
      {isWaiting &&
        room.reserved?.map(({ playerId, name }) => (
          <li key={playerId} class="room-free">
            <span class="avatar" />
            <span>
              {fillSlots(t('Reserved for {name}', { name: slot(0) }), [
                <bdi key={playerId}>{name}</bdi>,
              ])}
            </span>
            {gone.includes(playerId) && <small>{t('has gone')}</small>}
          </li>
        ))}
      {Array.from({ length: room.hostStarts ? Math.min(1, free) : free }, (_, index) => (
        <li key={index} class="room-free">
          <span class="avatar" />
          {room.hostStarts
            ? t('{count, plural, one {# free seat} other {# free seats}}', { count: free })
            : t('Free seat')}
        </li>
      ))}
    </ul>
  )
}

import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { GameInfo, SeatDocument, SeatInfo, Ticket } from '../../client/index.ts'
import { heldSeat, invitationTo, takeSeat } from '../session/seats.ts'
import { useGameDetails } from '../site/use-game-details.ts'
import { whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { isolatedName } from '../text/names.ts'
import { Confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/fields.tsx'
import { LanguageSwitch } from '../ui/language-switch.tsx'
import { useTask } from '../ui/use-task.ts'
import { Chat } from './chat.tsx'
import { Invite } from './invite.tsx'
import { LineUp } from './line-up.tsx'
import { OwnSeat } from './own-seat.tsx'
import { RoomTerms, Rules } from './rules.tsx'
import { SeatForm } from './seat-form.tsx'
import { freeSeats, isSamePerson, SeatList } from './seat-list.tsx'
import { Start } from './start.tsx'
import { useConnection } from './use-connection.ts'
import { useUnread } from './use-unread.ts'
import type { Visit } from './visit.ts'

interface WaitingRoomProps {
  visit: Visit
  game: GameInfo | undefined
  /** A seat is kept for the signed-in user. */
  isExpected: boolean
  onSeated(ticket: Ticket): void
}

/** Who is here so far, with a way to sit down, to invite the rest or to start without them. */
export function WaitingRoom({ visit, game, isExpected, onSeated }: WaitingRoomProps): VNode {
  const { doc, ticket, connection } = visit
  const { room } = doc
  const invitation = invitationTo(room.id) ?? (room.rematchOf && heldSeat(room.rematchOf)?.token)
  const mayJoin = freeSeats(doc) > 0 || invitation !== undefined || isExpected
  const wasTaken = ({ playerId }: Ticket) => room.seats.some((seat) => seat.playerId === playerId)
  const isHost = doc.you !== null && doc.you === room.host
  const gone = useGoneGuests(doc)
  const haveAllGone = gone.length > 0 && gone.length === room.reserved?.length
  const isSearching = room.quickMatch === true && doc.you !== null
  const isAlone = room.seats.every((seat) => seat.playerId === doc.you || !seat.connected)
  const missing = room.capacity - room.seats.length
  const hostNote = useHostNote(doc)
  const [unwanted, setUnwanted] = useState<SeatInfo>()
  const choosing = useTask()
  const seatForm = (
    <SeatForm
      onJoin={(name) => takeSeat(room.id, name, { invitation, wasTaken }).then(onSeated)}
      note={t('Or stay on this page to watch when the game starts.')}
    />
  )
  useUnread(visit, true)
  // For the words of its rules and options.
  useGameDetails(room.game)
  return (
    <div class="room-waiting">
      <section class="panel">
        <h2 aria-live="polite">{describeWait(doc, game)}</h2>
        {!ticket && mayJoin && room.hostStarts && seatForm}
        <SeatList doc={doc} gone={gone} onRemove={isHost ? setUnwanted : undefined} />
        {isHost && unwanted && room.seats.some((seat) => isSamePerson(seat, unwanted)) && (
          <Confirm
            question={t('Remove {name}?', { name: isolatedName(doc, unwanted.playerId) })}
            consequence={t('They lose their seat, and cannot take one in this room again.')}
            yes={t('Yes, remove')}
            onConfirm={() => connection.remove(unwanted.playerId)}
            onClose={() => setUnwanted(undefined)}
          />
        )}
        <p class="room-news news" role="status">
          {haveAllGone && `${t('The others have gone, and may not come back for a rematch.')} `}
          {isSearching && isAlone && `${t('Nobody else is looking for this game just now.')} `}
          {hostNote}
        </p>
        {room.hostStarts && game && (
          <>
            <LineUp
              doc={doc}
              game={game}
              onChoose={ticket && ((place) => choosing.run(() => connection.choosePlace(place)))}
            />
            <Problem text={choosing.error} />
            <small>{t('Whoever does not choose is given a place at the start.')}</small>
          </>
        )}
        {isHost && (missing > 0 || room.hostStarts) && (
          <Start visit={visit} game={game} offersBots={isAlone && (isSearching || haveAllGone)} />
        )}
        {haveAllGone && (
          <a class="button" href="/">
            {t('Find another game')}
          </a>
        )}
        <RoomTerms room={room} game={game} />
        {!ticket && mayJoin && !room.hostStarts && seatForm}
        {!ticket && !mayJoin && <p>{t('No seat is free. Stay on this page to watch the game.')}</p>}
        {ticket && (
          <Invite
            roomId={room.id}
            note={
              room.hostStarts
                ? t('The host starts the game.')
                : t('The game starts when every seat is taken.')
            }
          />
        )}
        <OwnSeat {...visit} />
        <LanguageSwitch />
      </section>
      <div class="stack">
        <section class="panel">
          <Rules game={game} />
        </section>
        <section class="panel">
          <h2>{t('Chat')}</h2>
          <Chat key={doc.you} {...visit} />
        </section>
      </div>
    </div>
  )
}

/** What a room that has yet to start is waiting for. */
export function describeWait({ room, you }: SeatDocument, game: GameInfo | undefined): string {
  const needed = room.hostStarts && game ? game.seats.min : room.capacity
  const count = needed - room.seats.length
  if (count > 0)
    return t('Waiting for {count, plural, one {# more player} other {# more players}}', { count })
  if (!room.hostStarts) return t('Checking that everyone is here…')
  return you !== null && you === room.host
    ? t('Start when everyone is here')
    : t('Waiting for the host to start')
}

/** In a rematch, the reserved seats whose people have left the room of the game before. */
function useGoneGuests({ room: { reserved = [], rematchOf } }: SeatDocument): string[] {
  const before = useConnection(reserved.length > 0 ? rematchOf : undefined)
  if ((!before?.doc && !before?.error) || whyNoWatching(before.error)) return []
  const present = before.error
    ? []
    : (before.doc?.room.seats ?? []).filter((seat) => seat.connected)
  return reserved
    .filter(({ formerId }) => formerId && !present.some(({ playerId }) => playerId === formerId))
    .map(({ playerId }) => playerId)
}

/** What a player should know of the host: that the role has passed, or is about to. */
function useHostNote(doc: SeatDocument): string | undefined {
  const { host, seats } = doc.room
  const firstHost = useRef(host)
  firstHost.current ??= host
  const seat = seats.find(({ playerId }) => playerId === host)
  if (!seat || doc.you === null) return undefined
  const hasPassed = host !== firstHost.current
  if (host === doc.you) return hasPassed ? t('You are now the host.') : undefined
  const name = isolatedName(doc, host)
  if (!seat.connected)
    return t('{name}, the host, is offline. The role will soon pass on.', { name })
  return hasPassed ? t('{name} is now the host.', { name }) : undefined
}

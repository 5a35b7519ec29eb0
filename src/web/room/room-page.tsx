import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { useHiddenNotices } from '../notices/use-hidden-notices.ts'
import {
  endSearch,
  forgetSeat,
  heldSeat,
  isRoomMissing,
  onSeatsChanged,
  takeAnySeat,
} from '../session/seats.ts'
import { noteMissing, noteSeen } from '../session/sightings.ts'
import { lastName } from '../session/use-name.ts'
import { useWitness } from '../session/witness.ts'
import { useTitle } from '../site/brand.ts'
import { navigate, redirect, roomLink } from '../site/router.ts'
import { whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { withDistinctNames } from '../text/names.ts'
import { capitalize, title } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { DeadEnd } from './dead-end.tsx'
import { GameRoom } from './game-room.tsx'
import { PrivateRoom } from './private-room.tsx'
import { hasSeatLink, useSeatLink } from './seat-link.ts'
import { useAccountSeat } from './use-account-seat.ts'
import { useConnection } from './use-connection.ts'
import { useRoomChange } from './use-room-change.ts'
import { CurrentVisit } from './visit.ts'
import { WaitingRoom } from './waiting-room.tsx'
import './room.css'
import './meeting.css'

const REFUSAL_MS = 6000

/** A room, from its invitation to its result, for a player or a spectator. */
export function RoomPage({ roomId, games }: { roomId: string; games: readonly GameInfo[] }): VNode {
  const [ticket, setTicket] = useState(() => heldSeat(roomId))
  const [refusal, setRefusal] = useState<string>()
  const linkProblem = useSeatLink(roomId, setTicket)
  const connection = useConnection(roomId, ticket)
  const sent = connection?.doc
  const doc = useMemo(() => sent && withDistinctNames(sent), [sent])
  const game = games.find(({ id }) => id === doc?.room.game)
  const gameName = game?.name ?? title(doc?.room.game ?? '')
  const you = doc?.you ?? ''
  const isInPlay = doc?.room.status === 'playing' && !doc.view?.resigned?.includes(you)
  const isAwaited = isInPlay && doc.view?.waitingFor.includes(you)
  const hasStarted = Boolean(doc?.view && you)
  const canonicalId = doc?.room.id
  const accountSeat = useAccountSeat(
    { roomId, room: doc?.room, isNeeded: !ticket && !hasSeatLink() },
    setTicket,
  )
  const isChangingRooms = useRoomChange(sent, ticket, setTicket)
  const hasFault = doc?.room.fault !== undefined
  const faults = useLoaded(
    async () => hasFault && import('../inspector/room-fault.tsx'),
    [hasFault],
  ).value
  // The document as it was sent, since a replay's names are compared with it.
  useWitness(connection?.doc)

  useTitle(isAwaited && t('Your turn'), gameName)
  useHiddenNotices(doc, Boolean(isAwaited), gameName)
  useEffect(() => {
    const timer = refusal ? setTimeout(() => setRefusal(undefined), REFUSAL_MS) : undefined
    return () => clearTimeout(timer)
  }, [refusal])
  // A seat that another tab takes is this tab's too.
  useEffect(() => {
    const adopt = () =>
      setTicket((old) => {
        const held = heldSeat(roomId)
        return held && (held.token !== old?.token || held.takenAt !== old.takenAt) ? held : old
      })
    adopt()
    return onSeatsChanged(adopt)
  }, [roomId])
  useEffect(() => {
    if (hasStarted) endSearch(roomId)
  }, [roomId, hasStarted])
  const status = doc?.room.status
  const isMissing = isRoomMissing(connection?.error)
  useEffect(() => {
    if (ticket && isMissing) noteMissing(roomId)
    else if (ticket && status) noteSeen(roomId, status)
  }, [roomId, ticket, status, isMissing])
  // A code can be typed in several ways, and the seat is kept under one of them.
  useEffect(() => {
    if (!canonicalId || canonicalId === roomId) return
    redirect(roomLink(canonicalId) + location.search + location.hash)
  }, [canonicalId, roomId])

  const isPrivate = !ticket && whyNoWatching(connection?.error) !== undefined
  if (connection?.error && isPrivate && (accountSeat !== 'asking' || linkProblem)) {
    return (
      <PrivateRoom
        roomId={roomId}
        error={connection.error}
        problem={linkProblem?.text}
        onSeated={setTicket}
      />
    )
  }
  if (connection?.error && !isPrivate && !isChangingRooms) {
    const watch = () => {
      forgetSeat(roomId)
      setTicket(undefined)
    }
    const search = hasStarted ? undefined : ticket?.quickMatch
    const lookAgain = async (gameId: string) => {
      if (isMissing) endSearch(roomId)
      else forgetSeat(roomId)
      const seat = await takeAnySeat(gameId, lastName())
      if (seat.roomId === roomId) setTicket(seat)
      else navigate(roomLink(seat.roomId))
    }
    return (
      <DeadEnd
        error={connection.error}
        wasThere={Boolean(doc ?? ticket)}
        onWatch={watch}
        onLookAgain={search === undefined ? undefined : () => lookAgain(search)}
      />
    )
  }

  const visit = connection && doc && !isChangingRooms ? { doc, connection, ticket } : undefined
  return (
    <main class="room">
      <h1 class="room-title">{gameName || t('Room')}</h1>
      {linkProblem && (
        <div class="room-link-problem">
          <Problem text={linkProblem.text} />
          {linkProblem.retry && (
            <button type="button" onClick={linkProblem.retry}>
              {t('Try again')}
            </button>
          )}
        </div>
      )}
      <CurrentVisit.Provider value={visit}>
        {!visit ? (
          <p class="loading">{t('Finding your table…')}</p>
        ) : visit.doc.room.status === 'waiting' ? (
          <WaitingRoom
            visit={visit}
            game={game}
            isExpected={accountSeat === 'kept'}
            onSeated={setTicket}
          />
        ) : (
          <GameRoom visit={visit} game={game} onRefusal={setRefusal} onSeated={setTicket} />
        )}
      </CurrentVisit.Provider>
      {doc?.room.fault && faults && <faults.RoomFault key={doc.room.fault.error} room={doc.room} />}
      <div class="toasts">
        <p class="notice" role="status">
          {connection?.status === 'reconnecting' && t('Connection lost. Reconnecting…')}
        </p>
        <Problem text={refusal && t('Move refused. {reason}', { reason: capitalize(refusal) })} />
      </div>
    </main>
  )
}

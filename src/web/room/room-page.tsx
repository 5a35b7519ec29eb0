import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { Problem } from '../fields.tsx'
import { roomLink } from '../router.ts'
import { forgetSeat, heldSeat } from '../seats.ts'
import { useWitness } from '../witness.ts'
import { capitalize, title } from '../words.ts'
import { DeadEnd } from './dead-end.tsx'
import { GameRoom } from './game-room.tsx'
import { useSeatLink } from './seat-link.ts'
import { useConnection } from './use-connection.ts'
import { WaitingRoom } from './waiting-room.tsx'
import './room.css'

const REFUSAL_MS = 6000

/** A room, from its invitation to its result, for a player or a spectator. */
export function RoomPage({ roomId, games }: { roomId: string; games: readonly GameInfo[] }): VNode {
  const [ticket, setTicket] = useState(() => heldSeat(roomId))
  const [refusal, setRefusal] = useState<string>()
  const linkProblem = useSeatLink(roomId, setTicket)
  const connection = useConnection(roomId, ticket?.token)
  const doc = connection?.doc
  const game = games.find(({ id }) => id === doc?.room.game)
  const gameName = game?.name ?? title(doc?.room.game ?? '')
  const isAwaited = doc?.room.status === 'playing' && doc.view?.waitingFor.includes(doc.you ?? '')
  const trueId = doc?.room.id
  // The document as it was sent, since a replay's names are compared with it.
  useWitness(connection?.doc)

  useEffect(() => {
    document.title = [isAwaited && 'Your turn', gameName, 'Decklet'].filter(Boolean).join(' · ')
    return () => {
      document.title = 'Decklet'
    }
  }, [isAwaited, gameName])
  useEffect(() => {
    const timer = refusal ? setTimeout(() => setRefusal(undefined), REFUSAL_MS) : undefined
    return () => clearTimeout(timer)
  }, [refusal])
  // A code can be typed in several ways, and the seat is kept under one of them.
  useEffect(() => {
    if (!trueId || trueId === roomId) return
    history.replaceState(null, '', roomLink(trueId) + location.search)
    dispatchEvent(new PopStateEvent('popstate'))
  }, [trueId, roomId])

  if (connection?.error) {
    const watch = () => {
      forgetSeat(roomId)
      setTicket(undefined)
    }
    return <DeadEnd error={connection.error} onWatch={watch} />
  }

  const visit = connection && doc ? { doc, connection, ticket } : undefined
  return (
    <main class="room">
      <h1 class="room-title">{gameName || 'Room'}</h1>
      <Problem text={linkProblem} />
      {!visit ? (
        <p class="loading">Finding your table…</p>
      ) : visit.doc.room.status === 'waiting' ? (
        <WaitingRoom visit={visit} game={game} onSeated={setTicket} />
      ) : (
        <GameRoom key={visit.doc.you} visit={visit} game={game} onRefusal={setRefusal} />
      )}
      <div class="toasts">
        <p class="notice" role="status">
          {connection?.status === 'reconnecting' && 'Connection lost. Reconnecting…'}
        </p>
        <Problem text={refusal && `Move refused. ${capitalize(refusal)}`} />
      </div>
    </main>
  )
}

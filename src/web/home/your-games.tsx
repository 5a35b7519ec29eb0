import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { ownSeat } from '../session/account.ts'
import { giveUpSeat, type HeldSeat } from '../session/seats.ts'
import { isolatedName, nameOf } from '../text/names.ts'
import { counted, listed } from '../text/phrases.ts'
import { whyResigned } from '../text/resigning.ts'
import { Confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { gameName, RoomRow } from './room-row.tsx'
import { isOver, useYourRooms, type YourRoom } from './use-your-rooms.ts'

const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const

/** The games of this browser and of the user's account, those that wait for them first. It keeps the tab's title. */
export function YourGames({ games }: { games: readonly GameInfo[] }): VNode | null {
  const { rooms, dismiss, refresh } = useYourRooms()
  rooms.sort((a, b) => rankOf(a) - rankOf(b) || (b.at ?? 0) - (a.at ?? 0))
  const [resigning, setResigning] = useState<HeldSeat>()
  const removing = useTask()
  const isAwaited = rooms.some(isYourTurn)
  useEffect(() => {
    document.title = isAwaited ? 'Your turn · Decklet' : 'Decklet'
  }, [isAwaited])

  async function remove(room: YourRoom): Promise<void> {
    if (isOver(room)) return dismiss(room.roomId)
    if (room.status !== 'waiting') return setResigning(room.held)
    if (room.held) await giveUpSeat(room.held, 'leave')
    refresh()
  }

  if (rooms.length === 0) return null
  return (
    <section class="home-section home-yours" aria-label="Your games">
      <h2>Your games {rooms.length > 1 && <small>{rooms.length}</small>}</h2>
      <ul class="home-rooms">
        {rooms.map((room) => {
          const { roomId, game } = room
          const details = detailsOf(room)
          // Giving a seat up takes its token.
          const removal = (room.held || isOver(room)) && (
            <button
              type="button"
              aria-label={`Remove ${gameName(games, game)}, ${details}`}
              // The next row slides under the finger, so a double tap would remove two.
              onClick={({ detail: taps }) => taps < 2 && removing.run(() => remove(room))}
            >
              ×
            </button>
          )
          const row = { roomId, gameId: game, games, isUrgent: isYourTurn(room) }
          return (
            <RoomRow key={roomId} {...row} details={details} action={removal}>
              {statusOf(room)}
            </RoomRow>
          )
        })}
      </ul>
      <Problem text={removing.error} />
      {resigning && (
        <Confirm
          question="Resign, and remove this game?"
          consequence="It is still under way. You will lose it, and it will leave this list."
          yes="Resign and remove"
          onConfirm={() => giveUpSeat(resigning, 'resign').then(() => dismiss(resigning.roomId))}
          onClose={() => setResigning(undefined)}
        />
      )}
    </section>
  )
}

function isYourTurn(room: YourRoom): boolean {
  return room.status === 'playing' && !isOver(room) && room.waitingFor.includes(room.playerId)
}

function rankOf(room: YourRoom): number {
  if (isYourTurn(room)) return 0
  return isOver(room) ? 2 : 1
}

/** When, and with whom. */
function detailsOf(room: YourRoom): string {
  const others = room.seats.filter(({ playerId }) => playerId !== room.playerId)
  const names = others
    .filter(({ bot }) => !bot)
    .map(({ playerId }) => isolatedName({ room, you: null }, playerId))
  if (others.length > names.length) names.push(counted(others.length - names.length, 'bot'))
  const when = room.at && new Date(room.at).toLocaleString(undefined, WHEN)
  const company = names.length > 0 && `With ${listed(names)}`
  return [company, when].filter(Boolean).join(' · ') || `Room ${room.roomId}`
}

function statusOf(room: YourRoom): VNode | string {
  const seat = ownSeat(room)
  if (room.status === 'stopped') return 'Stopped'
  if (room.status === 'waiting') {
    if (!seat) return 'A seat is kept for you'
    return `Waiting for ${counted(room.capacity - room.seats.length, 'more player')}`
  }
  // The account's list does not say why a player is out.
  if (seat?.resigned && !room.held) return room.result ? 'Finished' : 'You are out'
  if (seat?.resigned) return whyResigned(seat) === 'time' ? 'You ran out of time' : 'You gave up'
  if (room.result) {
    const { winners } = room.result
    const hasWon = winners.includes(room.playerId)
    if (room.isDraw && (hasWon || winners.length === 0)) return 'Finished: a draw'
    if (hasWon) return 'Finished: you won'
    return room.isEndedBySite ? 'Ended by the site' : 'Finished'
  }
  if (isYourTurn(room)) return 'Your turn'
  if (room.isPaused) return 'Paused'
  const [first, ...others] = room.waitingFor
  if (!first) return 'In play'
  return (
    <>
      Waiting for <bdi>{nameOf({ room, you: null }, first)}</bdi>
      {others.length > 0 && ` and ${counted(others.length, 'other')}`}
    </>
  )
}

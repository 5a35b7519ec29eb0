import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { Confirm } from '../confirm.tsx'
import { isDraw } from '../ending.ts'
import { Problem } from '../fields.tsx'
import { isolatedName, nameOf } from '../names.ts'
import { forgetSeat, giveUpSeat } from '../seats.ts'
import { useTask } from '../use-task.ts'
import { counted, listed } from '../words.ts'
import { gameName, RoomRow } from './room-row.tsx'
import { type HeldRoom, hasEnded, useHeldRooms } from './use-held-rooms.ts'

const WHEN = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const

/** The games that this browser has going, those that wait for it first. It keeps the tab's title. */
export function YourGames({ games }: { games: readonly GameInfo[] }): VNode | null {
  const { rooms, refresh } = useHeldRooms()
  rooms.sort((a, b) => rankOf(a) - rankOf(b) || (b.seat.takenAt ?? 0) - (a.seat.takenAt ?? 0))
  const [resigning, setResigning] = useState<HeldRoom>()
  const removing = useTask()
  const isAwaited = rooms.some(isYourTurn)
  useEffect(() => {
    document.title = isAwaited ? 'Your turn · Decklet' : 'Decklet'
  }, [isAwaited])

  async function remove(held: HeldRoom): Promise<void> {
    if (hasEnded(held.doc) || hasResigned(held)) forgetSeat(held.seat.roomId)
    else if (held.doc.view) setResigning(held)
    else await giveUpSeat(held.seat, 'leave')
    refresh()
  }

  if (rooms.length === 0) return null
  return (
    <section class="home-section home-yours" aria-label="Your games">
      <h2>Your games {rooms.length > 1 && <small>{rooms.length}</small>}</h2>
      <ul class="home-rooms">
        {rooms.map((held) => {
          const { id, game } = held.doc.room
          const details = detailsOf(held)
          const removal = (
            <button
              type="button"
              aria-label={`Remove ${gameName(games, game)}, ${details}`}
              // The next row slides under the finger, so a double tap would remove two.
              onClick={({ detail: taps }) => taps < 2 && removing.run(() => remove(held))}
            >
              ×
            </button>
          )
          const row = { roomId: id, gameId: game, games, isUrgent: isYourTurn(held) }
          return (
            <RoomRow key={id} {...row} details={details} action={removal}>
              {statusOf(held)}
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
          onConfirm={() => giveUpSeat(resigning.seat, 'resign').then(refresh)}
          onClose={() => setResigning(undefined)}
        />
      )}
    </section>
  )
}

function hasResigned({ doc, seat }: HeldRoom): boolean {
  return doc.view?.resigned?.includes(seat.playerId) === true
}

function isYourTurn(held: HeldRoom): boolean {
  const { room, view } = held.doc
  if (room.status !== 'playing' || hasResigned(held)) return false
  return view?.waitingFor.includes(held.seat.playerId) === true
}

function rankOf(held: HeldRoom): number {
  if (isYourTurn(held)) return 0
  return hasEnded(held.doc) || hasResigned(held) ? 2 : 1
}

/** When, and with whom. */
function detailsOf({ doc, seat }: HeldRoom): string {
  const others = doc.room.seats.filter(({ playerId }) => playerId !== seat.playerId)
  const names = others.filter(({ bot }) => !bot).map(({ playerId }) => isolatedName(doc, playerId))
  if (others.length > names.length) names.push(counted(others.length - names.length, 'bot'))
  const when = seat.takenAt && new Date(seat.takenAt).toLocaleString(undefined, WHEN)
  const company = names.length > 0 && `With ${listed(names)}`
  return [company, when].filter(Boolean).join(' · ') || `Room ${doc.room.id}`
}

function statusOf(held: HeldRoom): VNode | string {
  const { room, view } = held.doc
  if (room.status === 'stopped') return 'Stopped'
  if (!view) return `Waiting for ${counted(room.capacity - room.seats.length, 'more player')}`
  if (hasResigned(held)) return 'You gave up'
  if (view.result) {
    const { winners } = view.result
    const hasWon = winners.includes(held.seat.playerId)
    if (isDraw(held.doc) && (hasWon || winners.length === 0)) return 'Finished: a draw'
    return hasWon ? 'Finished: you won' : 'Finished'
  }
  if (isYourTurn(held)) return 'Your turn'
  if (room.paused) return 'Paused'
  const [first, ...others] = view.waitingFor
  if (!first) return 'In play'
  return (
    <>
      Waiting for <bdi>{nameOf(held.doc, first)}</bdi>
      {others.length > 0 && ` and ${counted(others.length, 'other')}`}
    </>
  )
}

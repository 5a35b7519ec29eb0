import { useEffect, useRef, useState } from 'preact/hooks'
import type { RoomStatus, SeatDocument } from '../../client/index.ts'
import { client } from '../session/api.ts'
import {
  forgetSeat,
  type HeldSeat,
  heldSeat,
  heldSeats,
  isSeatGone,
  onSeatsChanged,
} from '../session/seats.ts'
import { load, save } from '../session/storage.ts'
import { whyNoWatching } from '../text/failures.ts'
import { useOutsideValue } from '../ui/use-outside-value.ts'
import { pollRoom } from './poll-room.ts'

/** A room in which this browser has a seat. */
export interface HeldRoom {
  readonly seat: HeldSeat
  readonly doc: SeatDocument
}

/** How many rooms that have ended stay on the list. */
export const ENDED_SHOWN = 3
const ENDED_KEPT = 100

/** Whether nothing more will be played in a room. */
export function hasEnded({ status }: { readonly status: RoomStatus }): boolean {
  return status === 'finished' || status === 'stopped'
}

/** Follows this browser's rooms, but for those that ended long ago, and forgets any seat that is gone. */
export function useHeldRooms(): { rooms: HeldRoom[]; refresh(): void } {
  const [docs, setDocs] = useState<Readonly<Record<string, SeatDocument>>>({})
  const [seats, setSeats] = useOutsideValue(heldSeats, onSeatsChanged)
  const refresh = () => setSeats(heldSeats())
  const watched = useRef(new Map<string, () => void>()).current
  useEffect(() => {
    for (const [roomId, stop] of watched) {
      if (seats.some((seat) => seat.roomId === roomId)) continue
      stop()
      watched.delete(roomId)
    }
    for (const seat of seats) {
      if (watched.has(seat.roomId) || !isRecent(seat.roomId)) continue
      const show = (doc: SeatDocument) => setDocs((others) => ({ ...others, [seat.roomId]: doc }))
      watched.set(seat.roomId, watch(seat, show, refresh))
    }
  }, [seats])
  useEffect(
    () => () => {
      for (const stop of watched.values()) stop()
    },
    [],
  )
  const rooms = seats.flatMap((seat) => {
    const doc = docs[seat.roomId]
    return doc && isRecent(seat.roomId) ? { seat, doc } : []
  })
  return { rooms, refresh }
}

function isRecent(roomId: string): boolean {
  return endedRooms().indexOf(roomId) < ENDED_SHOWN
}

// As a spectator, since the seat's own socket would tell the table that its player had come back.
function watch(held: HeldSeat, show: (doc: SeatDocument) => void, onGone: () => void): () => void {
  const { roomId, playerId, token } = held
  const connection = client.connect({ roomId })
  let checkedSince: number | undefined
  let stopPolling: (() => void) | undefined
  const stop = () => {
    stopPolling?.()
    unsubscribe()
    connection.close()
  }
  const forget = () => {
    if (heldSeat(roomId)?.takenAt === held.takenAt) forgetSeat(roomId)
    onGone()
  }
  const update = (doc: SeatDocument) => {
    show(doc)
    if (!hasEnded(doc.room)) return
    noteEnded(roomId)
    stop()
  }
  const unsubscribe = connection.subscribe(() => {
    const { doc, error } = connection
    if (error?.code === 'ROOM_NOT_FOUND') return forget()
    if (whyNoWatching(error)) stopPolling ??= pollRoom(held, update, forget)
    if (!doc || error) return
    const seat = doc.room.seats.find((each) => each.playerId === playerId && !each.bot)
    if (!seat || seat.removed) return forget()
    // If a seat has changed hands, only a request with the token shows whether it is still ours.
    // In a waiting room that request marks us as present, so it waits until the seat is connected.
    if (seat.since !== checkedSince && (doc.view || seat.connected)) {
      checkedSince = seat.since
      client.room(roomId, token).catch((failure: unknown) => isSeatGone(failure) && forget())
    }
    update(doc)
  })
  return stop
}

/** The rooms that were seen to have ended, latest first. */
function endedRooms(): readonly string[] {
  return load('ended') ?? []
}

function noteEnded(roomId: string): void {
  if (endedRooms().includes(roomId)) return
  const ended = [roomId, ...endedRooms()]
  for (const oldest of ended.splice(ENDED_KEPT)) forgetSeat(oldest)
  save('ended', ended)
}

import { useEffect, useState } from 'preact/hooks'
import type { RoomInfo, Ticket } from '../../client/index.ts'
import { accountRooms, ownSeat } from '../session/account.ts'
import { recoverSeat } from '../session/seats.ts'

/** This person's seat in a room: still being looked up, none, or reserved but not yet taken. */
type AccountSeat = 'asking' | 'none' | 'kept'

interface Lookup {
  readonly roomId: string
  /** Absent while the room cannot be seen. */
  readonly room: RoomInfo | undefined
  /** False while this browser holds a seat. */
  readonly isNeeded: boolean
}

/** Brings to this browser a seat that this person took elsewhere. It never takes a new one. */
export function useAccountSeat(
  { roomId, room: shown, isNeeded }: Lookup,
  onSeated: (ticket: Ticket) => void,
): AccountSeat {
  const [seatState, setSeatState] = useState<AccountSeat>('asking')
  const isClosed = shown !== undefined && shown.status !== 'waiting' && !shown.freeLate
  useEffect(() => {
    if (!isNeeded) return
    let isWanted = true
    async function find(): Promise<AccountSeat> {
      const rooms = await accountRooms()
      const room = rooms?.find((each) => each.roomId === roomId.toLowerCase())
      const seat = ownSeat(room)
      // Where no seat is free, it is safe just to ask.
      if (isWanted && (seat || (!rooms && isClosed))) {
        const ticket = await recoverSeat(roomId, seat?.name).catch(() => undefined)
        if (ticket && isWanted) onSeated(ticket)
        return ticket ? 'asking' : 'none'
      }
      return room ? 'kept' : 'none'
    }
    find().then((found) => isWanted && setSeatState(found))
    return () => {
      isWanted = false
    }
  }, [roomId, isNeeded, isClosed])
  return seatState
}

import { useEffect, useState } from 'preact/hooks'
import type { RoomStatus, Ticket } from '../../client/index.ts'
import { accountRooms, ownSeat } from '../session/account.ts'
import { recoverSeat } from '../session/seats.ts'

/** The signed-in user's seat in a room: still being looked up, none, or reserved but not yet taken. */
type AccountSeat = 'asking' | 'none' | 'kept'

interface Lookup {
  readonly roomId: string
  /** Absent while the room cannot be seen. */
  readonly status: RoomStatus | undefined
  /** False while this browser holds a seat. */
  readonly isNeeded: boolean
}

/** Brings to this browser a seat that the signed-in user took elsewhere. It never takes a new one. */
export function useAccountSeat(
  { roomId, status, isNeeded }: Lookup,
  onSeated: (ticket: Ticket) => void,
): AccountSeat {
  const [seatState, setSeatState] = useState<AccountSeat>('asking')
  const hasStarted = status !== undefined && status !== 'waiting'
  useEffect(() => {
    if (!isNeeded) return
    let isWanted = true
    async function find(): Promise<AccountSeat> {
      const rooms = await accountRooms()
      const room = rooms?.find((each) => each.roomId === roomId.toLowerCase())
      const seat = ownSeat(room)
      // A game that has started has no free seat, so without a list it is safe just to ask.
      if (isWanted && (seat || (!rooms && hasStarted))) {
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
  }, [roomId, isNeeded, hasStarted])
  return seatState
}

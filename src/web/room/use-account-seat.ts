import { useEffect, useState } from 'preact/hooks'
import type { RoomStatus, Ticket } from '../../client/index.ts'
import { accountRooms, ownSeat } from '../session/account.ts'
import { recoverSeat } from '../session/seats.ts'

/** What the site says of the user's place in a room. `kept` is a seat that they have yet to take. */
type Place = 'asking' | 'none' | 'kept'

interface Wanted {
  readonly roomId: string
  /** Absent while the room cannot be seen. */
  readonly status: RoomStatus | undefined
  /** False while this browser holds a seat. */
  readonly isNeeded: boolean
}

/** Brings to this browser a seat that the signed-in user took elsewhere. It never takes a new one. */
export function useAccountSeat(
  { roomId, status, isNeeded }: Wanted,
  onSeated: (ticket: Ticket) => void,
): Place {
  const [place, setPlace] = useState<Place>('asking')
  const hasStarted = status !== undefined && status !== 'waiting'
  useEffect(() => {
    if (!isNeeded) return
    let isWanted = true
    async function find(): Promise<Place> {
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
    find().then((found) => isWanted && setPlace(found))
    return () => {
      isWanted = false
    }
  }, [roomId, isNeeded, hasStarted])
  return place
}

import type { SeatDocument, Ticket } from '../../client/index.ts'
import { client } from '../session/api.ts'
import { isSeatGone } from '../session/seats.ts'
import { onTabReturn } from '../ui/on-tab-return.ts'

const POLL_MS = 20_000
const LONGEST_PAUSE_MS = 5 * 60_000

/** Reads a room now and then with a seat's token. It returns the function that stops that. */
export function pollRoom(
  { roomId, token }: Ticket,
  show: (doc: SeatDocument) => void,
  onGone: (error: unknown) => void,
): () => void {
  let isWanted = true
  let isWaiting = false
  let last = { seq: -1, movedAt: 0, readAt: 0 }
  async function read(): Promise<void> {
    try {
      const doc = await client.room(roomId, token)
      const readAt = Date.now()
      last = { seq: doc.seq, movedAt: doc.seq === last.seq ? last.movedAt : readAt, readAt }
      isWaiting = doc.room.status === 'waiting'
      if (isWanted) show(doc)
    } catch (error) {
      if (isWanted && isSeatGone(error)) onGone(error)
    }
  }
  // Each read is billed, so the pause grows with the time for which the game has stood still.
  const isDue = () =>
    Date.now() - last.readAt >= Math.min(last.readAt - last.movedAt, LONGEST_PAUSE_MS)
  // In a waiting room, each read would make an absent player count as present.
  const timer = setInterval(() => document.hidden || isWaiting || (isDue() && read()), POLL_MS)
  const stopListening = onTabReturn(read)
  void read()
  return () => {
    isWanted = false
    clearInterval(timer)
    stopListening()
  }
}

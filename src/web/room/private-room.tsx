import type { VNode } from 'preact'
import { DeckletError, type Ticket } from '../../client/index.ts'
import { accountRooms, isSeatedIn } from '../session/account.ts'
import { invitationTo, takeSeat } from '../session/seats.ts'
import { whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { SeatForm } from './seat-form.tsx'

interface PrivateRoomProps {
  roomId: string
  /** Why it may not be watched. */
  error: DeckletError
  /** Why the private link in the address gave no seat. */
  problem: string | undefined
  onSeated(ticket: Ticket): void
}

/** A room that the visitor may not watch. Its link may still be an invitation to play. */
export function PrivateRoom({ roomId, error, problem, onSeated }: PrivateRoomProps): VNode {
  async function join(name: string): Promise<void> {
    const rooms = await accountRooms()
    try {
      const wasTaken = (ticket: Ticket) => !rooms || isSeatedIn(rooms, ticket.roomId)
      onSeated(await takeSeat(roomId, name, { invitation: invitationTo(roomId), wasTaken }))
    } catch (failure) {
      // The server's own words would suggest watching.
      const isFull = failure instanceof DeckletError && failure.code === 'ROOM_FULL'
      throw isFull ? new Error(t('No seat is free in this room.')) : failure
    }
  }
  return (
    <main class="panel narrow">
      <h1>{t('This room is private')}</h1>
      <p>
        {whyNoWatching(error)} {t('If you were invited to play, take a seat.')}
      </p>
      <Problem text={problem} />
      <SeatForm onJoin={join} />
      <a class="button" href="/">
        {t('Start a new game')}
      </a>
    </main>
  )
}

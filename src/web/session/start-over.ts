import { createContext } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import { navigate, redirect, roomLink } from '../site/router.ts'
import { nameOf } from '../text/names.ts'
import { client } from './api.ts'
import { dismissSeat, takeSeat } from './seats.ts'

type Options = Record<string, unknown>

/** Starts a one-player game afresh, with some options changed. Only its player's table is given this. */
export const StartOver = createContext<((changes: Options) => Promise<void>) | undefined>(undefined)

/** Moves the player of a one-player game to a new room on the same terms. */
export async function startOver(doc: SeatDocument, changes: Options): Promise<void> {
  const { id, game, options, turnSeconds, timeBank, status } = doc.room
  const { roomId } = await client.createRoom({
    game,
    seats: 1,
    options: { ...options, ...changes },
    turnSeconds: turnSeconds ?? undefined,
    timeBank,
  })
  await takeSeat(roomId, nameOf(doc, doc.you ?? ''))
  if (status !== 'playing') return navigate(roomLink(roomId))
  // An attempt that was given up is kept neither in "Your games" nor behind the Back button.
  dismissSeat(id)
  redirect(roomLink(roomId))
}

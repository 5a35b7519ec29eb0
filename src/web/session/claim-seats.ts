import { roomPath } from '../../client/http.ts'
import { http } from './api.ts'
import { whenKnown } from './me.ts'
import { heldSeats, isSeatGone } from './seats.ts'
import { lastSighting } from './sightings.ts'
import { load, save } from './storage.ts'

/**
 * Ties this browser's unfinished seats to whoever it is, where the site could not tell as they were
 * taken. With `replaces`, a guest's seats go to the account that they have just signed in to.
 */
export async function claimSeats({ replaces = false } = {}): Promise<void> {
  const me = await whenKnown()
  if (!me || me.kind === 'nobody' || me.isBanned) return
  const claims = heldSeats()
    .filter(({ roomId }) => !lastSighting(roomId)?.hasEnded)
    .filter(({ roomId }) => replaces || !load(`claimed:${roomId}`))
    .map(async ({ roomId, token }) => {
      await http(`${roomPath(roomId)}/keep`, { token, body: { replaces } }).catch((error) => {
        if (!isSeatGone(error)) throw error
      })
      save(`claimed:${roomId}`, true)
    })
  await Promise.allSettled(claims)
}

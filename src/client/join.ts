import type { SavedSeat } from '../engine/replay/replay.ts'
import type { Joined } from '../protocol/http.ts'
import type { RoomInfo, SeatDocument } from '../protocol/seat-document.ts'
import { backoffMs } from './backoff.ts'
import { DeckletError } from './error.ts'
import { type Http, roomPath } from './http.ts'

/** Who is joining. */
export interface JoinOptions {
  readonly name: string
  /** A secret. Joining again with it returns the same seat. */
  readonly key?: string
  /** Mixed into the shuffle. Fresh by default; keep it with `key` to repeat a join after a restart. */
  readonly entropy?: string
  /** In a rematch, the token of one's seat in the room before. */
  readonly invitation?: string
}

/** A seat to keep: `connect` takes it as it is, and `verifyReplay` takes its `saved`. */
export interface Ticket extends Omit<Joined, 'isLate'> {
  readonly roomId: string
  readonly saved: Required<SavedSeat>
}

const RETRIES = 2

/** Makes `client.join`, which remembers enough of a join to repeat it exactly. */
export function createJoin(http: Http): (roomId: string, options: JoinOptions) => Promise<Ticket> {
  // The room keeps a seat's first entropy, so a repeat must not make up another.
  const secrets = new Map<string, { key: string; entropy: string }>()

  return async (roomId, { name, key, entropy, invitation }) => {
    const joinId = JSON.stringify([roomId.toLowerCase(), key ?? [name, invitation]])
    const earlier = secrets.get(joinId)
    const secret = {
      key: key ?? earlier?.key ?? randomSecret(),
      entropy: entropy ?? earlier?.entropy ?? randomSecret(),
    }
    secrets.set(joinId, secret)
    const path = roomPath(roomId)
    // A site may refuse spectators the room's document, and still let them join.
    const fetchFairnessIfForbidden = (error: DeckletError) => {
      if (error.code !== 'FORBIDDEN' && error.code !== 'UNAUTHENTICATED') throw error
      return http<{ room: Pick<RoomInfo, 'id' | 'fairness'> }>(`${path}/fairness`)
    }
    // The commitment comes first: a room that had seen the entropy could pick its secret to suit.
    const { room } = await retry(() => http<SeatDocument>(path).catch(fetchFairnessIfForbidden))
    const joined = await retry(() =>
      http<Joined>(`${path}/join`, { body: { name, invitation, ...secret } }),
    )
    // Without a key, the next join under this name is someone else's.
    if (key === undefined) secrets.delete(joinId)
    const mixedIn = joined.isLate ? '' : secret.entropy
    const saved = { ...room.fairness, entropy: mixedIn, playerId: joined.playerId }
    return { roomId: room.id, playerId: joined.playerId, token: joined.token, saved }
  }
}

async function retry<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    try {
      return await call()
    } catch (error) {
      const isTemporary = error instanceof DeckletError && error.code === 'UNAVAILABLE'
      if (!isTemporary || failures === RETRIES) throw error
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)))
    }
  }
}

function randomSecret(): string {
  if (!globalThis.crypto?.getRandomValues) {
    throw new Error('join needs crypto.getRandomValues: polyfill it, or pass `key` and `entropy`')
  }
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}

import type { Context } from 'hono'
import { ApiError } from '../../protocol/api-error.ts'
import { makeRecord, type RoomRequest } from '../../room/new-room.ts'
import { restWhenUnwatched } from '../../room/presence.ts'
import type { RoomRecord } from '../../room/record.ts'
import { type Config, findGame } from '../config.ts'
import type { User } from '../hooks.ts'
import { RateLimit } from '../rate-limit.ts'
import { makeRoomId } from '../room/room-id.ts'
import { RoomStub } from '../room/room-stub.ts'
import type { AppEnv } from './route.ts'

/** Who is asking, by the app's own accounts, or `null` for a guest. */
export async function identify(
  { hooks, guests }: Config,
  c: Context<AppEnv>,
): Promise<User | null> {
  if (!hooks.authenticate) return null
  const user = (await hooks.authenticate(c.req.raw, c.env)) ?? null
  if (!user && !guests) throw new ApiError('UNAUTHENTICATED', 'sign in first')
  if (user && (typeof user.id !== 'string' || user.id === '')) {
    throw new Error('authenticate must give a user whose id is a text, or null')
  }
  return user
}

/** Returns the record of a new room, if the asker may have it. */
export type Admit = (
  c: Context<AppEnv>,
  room: RoomRequest,
  user?: User | null,
) => Promise<RoomRecord>

/** The one gate for every room that a client asks for: the rate limit, and then the app's say. */
export function createAdmission(config: Config): Admit {
  const count = limitByAddress(config.limits.roomsPerMinute, 'create', 'rooms')
  return async (c, room, known) => {
    const record = makeRecord(findGame(config, room.game), room, {
      id: makeRoomId(),
      now: Date.now(),
    })
    count(c)
    const user = known === undefined ? await identify(config, c) : known
    const { hooks } = config
    if (hooks.canCreate && !(await hooks.canCreate({ room, user, request: c.req.raw }, c.env))) {
      throw new ApiError('FORBIDDEN', 'you may not create this room')
    }
    return restWhenUnwatched(record)
  }
}

/** Stores a room that was admitted: where the app says, or else near the asker. */
export async function storeRoom(
  config: Config,
  c: Context<AppEnv>,
  record: RoomRecord,
): Promise<void> {
  const locationHint = await config.hooks.locationHint?.(c.req.raw, c.env)
  await new RoomStub(config, c.env, record.id).create(record, locationHint)
}

/** Returns a function that counts a request against its address, or throws RATE_LIMITED. */
export function limitByAddress(
  perMinute: number,
  verb: string,
  things: string,
): (c: Context<AppEnv>) => void {
  const message = `an address may ${verb} at most ${perMinute} ${things} a minute`
  const rateLimit = new RateLimit<string>(perMinute / 60, perMinute, message)
  return (c) => rateLimit.take(c.env, networkOf(c.req.header('CF-Connecting-IP') ?? ''))
}

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
function networkOf(address: string): string {
  if (!address.includes(':') || address.includes('.')) return address
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0')
  return [...head, ...zeros, ...tail].slice(0, 4).join(':')
}

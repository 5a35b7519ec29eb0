// Applies the app's `canWatch` hook to those who read a room without a seat in it.
import type { Context, MiddlewareHandler } from 'hono'
import { ApiError } from '../../protocol/api-error.ts'
import { asUser, visitorOf } from '../accounts/visitor.ts'
import type { Config } from '../config.ts'
import { RoomStub } from '../room/room-stub.ts'
import { type AppEnv, roomIdOf, tokenOf } from './route.ts'

/** Guards a route that may be asked without a seat's token. */
export function guardWatching(config: Config): MiddlewareHandler<AppEnv> | undefined {
  if (!config.hooks.canWatch) return undefined
  return async (c, next) => {
    if (tokenOf(c) === undefined) await checkMayWatch(config, c)
    return next()
  }
}

/** Throws unless the asker may watch the room. A user who has a seat in it always may. */
export async function checkMayWatch(config: Config, c: Context<AppEnv>): Promise<void> {
  const { hooks } = config
  if (!hooks.canWatch) return
  const visitor = await visitorOf(config, c)
  const user = asUser(visitor)
  const room = await new RoomStub(config, c.env, roomIdOf(c)).ask('summary')
  const isSeated = room.seats.some(
    ({ userId, guestId, removed }) => visitor && (userId ?? guestId) === visitor.id && !removed,
  )
  if (isSeated || (await hooks.canWatch({ room, user, request: c.req.raw }, c.env))) return
  if (!user && hooks.authenticate) throw new ApiError('UNAUTHENTICATED', 'sign in to watch')
  throw new ApiError('FORBIDDEN', 'you may not watch this room')
}

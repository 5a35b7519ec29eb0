import type { Context } from 'hono'
import type { GameDefinition } from '../../engine/index.ts'
import { ApiError } from '../../protocol/api-error.ts'
import { makeRecord, type RoomRequest } from '../../room/new-room.ts'
import { pauseWhenUnwatched } from '../../room/presence.ts'
import type { RoomRecord } from '../../room/record.ts'
import { admitVisitor, asUser } from '../accounts/visitor.ts'
import { type Config, findGame } from '../config.ts'
import type { User } from '../hooks.ts'
import { makeRoomId } from '../room/room-id.ts'
import { RoomStub } from '../room/room-stub.ts'
import { limitByAddress } from './address-limits.ts'
import type { AppEnv } from './route.ts'

/** Who is creating or joining, or `null` for a guest. It throws for anyone who is not let in. */
export async function identify(config: Config, c: Context<AppEnv>): Promise<User | null> {
  return asUser(await admitVisitor(config, c))
}

/**
 * Refuses the terms with which a client could learn other people's cards. A room with one seat for a
 * person starts when that is taken, so nobody else can ever sit down in it. A rematch is not checked:
 * it has no seed, and inherits `reveal` from a room that was.
 */
export function checkFairToOthers(game: GameDefinition, request: RoomRequest): void {
  const { seats = game.seats.min, bots = 0, seed, reveal } = request
  if (seats - bots <= 1) return
  const rule = "only against bots alone, or from the app's own createRoom"
  if (seed !== undefined) throw new ApiError('FORBIDDEN', `seed: is allowed ${rule}`)
  if (reveal && game.reveal === false) {
    throw new ApiError('FORBIDDEN', `reveal: in this game, true is allowed ${rule}`)
  }
}

/** Returns the record of a new room, if the asker may have it. */
export type Admit = (
  c: Context<AppEnv>,
  room: RoomRequest,
  user?: User | null,
) => Promise<RoomRecord>

/** Checks every room that a client asks for: first the rate limit, and then `canCreate`. */
export function createAdmission(config: Config): Admit {
  const countRoom = limitByAddress(config, 'roomsPerMinute')
  return async (c, request, knownUser) => {
    const record = makeRecord(findGame(config, request.game), request, {
      id: makeRoomId(),
      now: Date.now(),
    })
    await countRoom(c)
    const user = knownUser === undefined ? await identify(config, c) : knownUser
    const { hooks } = config
    const asked = { room: request, user, request: c.req.raw }
    if (hooks.canCreate && !(await hooks.canCreate(asked, c.env))) {
      throw new ApiError('FORBIDDEN', 'you may not create this room')
    }
    return pauseWhenUnwatched(record)
  }
}

/** Stores an admitted room where the `locationHint` hook says, or else near the requester. */
export async function storeRoom(
  config: Config,
  c: Context<AppEnv>,
  record: RoomRecord,
): Promise<void> {
  const locationHint = await config.hooks.locationHint?.(c.req.raw, c.env)
  await new RoomStub(config, c.env, record.id).create(record, locationHint)
}

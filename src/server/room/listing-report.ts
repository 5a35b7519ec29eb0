// What a room tells the lobby.
import { errorEntry } from '../../room/log.ts'
import { hasQuickMatchTerms } from '../../room/new-room.ts'
import type { Report, RoomState } from '../../room/ports.ts'
import { PRESENCE_MS, presentUntil } from '../../room/presence.ts'
import { findSeat, peopleIn, type RoomRecord } from '../../room/record.ts'
import { openSeats } from '../../room/seating.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import type { Listing } from '../lobby/listings.ts'
import { updateListing } from '../lobby/lobby-stub.ts'

/** A room's listing. `presence` says, for each person in it, until when they count as present. */
export function listingOf(
  record: RoomRecord,
  config: Config,
  presence: readonly number[] = [],
): Listing {
  const { id: roomId, game, capacity, options, turnSeconds, seeded, createdAt, reveal } = record
  const hostName = findSeat(record, record.host)?.name ?? null
  const free = freeToList(record)
  const definition = config.games.get(game)
  const isMatchable = definition !== undefined && hasQuickMatchTerms(definition, record)
  const lifetime = Math.min(1000 * config.retention.waitingSeconds, Number.MAX_SAFE_INTEGER / 2)
  // A room that is empty waits a moment for whoever has just made it.
  const times = presence.length > 0 ? presence : [record.seatedAt + PRESENCE_MS]
  const expiresAt = Math.min(Math.max(...times), record.seatedAt + lifetime)
  const areAllConnected = Math.min(...times) === Number.POSITIVE_INFINITY
  return {
    room: {
      roomId,
      game,
      capacity,
      free,
      hostName,
      options,
      turnSeconds,
      seeded,
      createdAt,
      reveal,
      ...(record.timeBank && { timeBank: record.timeBank }),
    },
    revision: record.revision,
    isMatchable,
    matchableUntil: Math.min(...times, expiresAt),
    waiting: areAllConnected ? (record.quickMatch ? 'seeking' : 'staying') : undefined,
    expiresAt,
  }
}

/** Keeps a listed room's entry in the lobby current. */
export function listingReport(config: Config, env: ServerEnv): Report {
  return {
    retryField: 'listingRetry',
    pendingSince(room) {
      const { listed, listedAs, seatedAt } = room.record
      return listed && env.LOBBIES && listedAs !== listingDigest(room) ? seatedAt : undefined
    },
    async send(room) {
      const { record, host } = room
      const [listing, listedAs] = [
        listingOf(record, config, presenceTimes(room)),
        listingDigest(room),
      ]
      try {
        await updateListing(config, env, listing)
        return { listedAs }
      } catch (error) {
        host.log(errorEntry('lobby.failed', error))
        return undefined
      }
    },
  }
}

function presenceTimes(room: RoomState): number[] {
  return peopleIn(room.record).map((seat) => presentUntil(room, seat))
}

/** Changes whenever the listing does. */
function listingDigest(room: RoomState): string {
  const { record } = room
  const free = freeToList(record)
  const host = findSeat(record, record.host)
  return free === 0
    ? 'closed'
    : JSON.stringify([free, record.seatedAt, presenceTimes(room), host?.name])
}

/** The lobby lists only rooms that have yet to start. */
function freeToList(record: RoomRecord): number {
  return record.startedAt === undefined ? openSeats(record).length : 0
}

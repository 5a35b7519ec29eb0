// What a finished room tells the ratings.
import { errorEntry, type Logger } from '../../room/log.ts'
import type { Report, RoomState } from '../../room/ports.ts'
import { type RatedGame, ratedGameOf } from '../../room/standings.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Database } from '../database/database.ts'
import { Directory } from '../directory/directory.ts'
import type { ServerEnv } from '../env.ts'
import { rateGame } from './rate.ts'

/** The game that a room has yet to have rated, if there is one. */
export function unratedGame({ hasRatings }: Config, room: RoomState): RatedGame | undefined {
  return hasRatings && room.record.awaitsRating ? ratedGameOf(room) : undefined
}

/** Rates a room's game once it has finished. */
export function ratingReport(config: Config, env: ServerEnv): Report {
  return {
    retryField: 'ratingRetry',
    keepsRoom: true,
    pendingSince: (room) => findDatabase(config, env) && unratedGame(config, room)?.finishedAt,
    async send(room) {
      const game = unratedGame(config, room)
      const isRated = game && (await sendRating(config, env, game, room.host.log))
      return isRated ? { awaitsRating: undefined } : undefined
    },
  }
}

/** Rates a game, and returns whether nothing is left to do. */
export async function sendRating(
  config: Config,
  env: ServerEnv,
  game: RatedGame,
  log: Logger,
): Promise<boolean> {
  if (!findDatabase(config, env)) return true
  try {
    const ids = game.sides.flatMap(({ members }) => members.map(({ userId }) => userId))
    const erased = await new Directory(config, env).erasedSince(ids, game.startedAt)
    if (erased.size === 0) await rateGame(new Database(config, env), game)
    return true
  } catch (error) {
    log(errorEntry('rating.failed', error))
    return false
  }
}

// What is left of a deleted room, until the lobby, the directory and the app have heard of it.
import { errorEntry, type Logger } from '../../room/log.ts'
import type { Deletion, RoomState } from '../../room/ports.ts'
import type { RatedGame } from '../../room/standings.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Directory } from '../directory/directory.ts'
import type { ServerEnv } from '../env.ts'
import type { Listing } from '../lobby/listings.ts'
import { updateListing } from '../lobby/lobby-stub.ts'
import { sendRating, unratedGame } from '../ratings/rating-report.ts'
import { listingOf } from './listing-report.ts'
import { callHook, finalHookCalls, type HookCall, type MoveLog } from './notices.ts'

/** The reports that a deleted room has yet to deliver. It holds no card, secret or chat. */
export interface Tombstone {
  readonly roomId: string
  readonly game: string
  readonly revision: number
  /** Takes the room off its lobby's list. */
  readonly listing: Listing | undefined
  readonly calls: readonly HookCall[]
  readonly unrated?: RatedGame | undefined
}

/** Makes the tombstone of a room that is about to be deleted. */
export function tombstoneOf(
  config: Config,
  room: RoomState,
  moveLog: MoveLog,
  why: Deletion,
): Tombstone {
  const { record } = room
  const revision = record.revision + 1
  const open = record.listed && record.listedAs !== 'closed' && listingOf(record, config)
  return {
    roomId: record.id,
    game: record.game,
    revision,
    listing: open
      ? { ...open, revision, room: { ...open.room, free: 0, hostName: null } }
      : undefined,
    calls: finalHookCalls(config, room, moveLog, why),
    unrated: unratedGame(config, room),
  }
}

/** Tells the directory, the lobby, the ratings and the hooks. Returns a tombstone if any must be tried again. */
export async function reportDeletion(
  config: Config,
  env: ServerEnv,
  tombstone: Tombstone,
): Promise<Tombstone | undefined> {
  const { roomId, game, revision, listing } = tombstone
  const log: Logger = (entry) => config.log({ ...entry, roomId, game })
  const succeeds = (event: string, work: Promise<void> | undefined) =>
    Promise.resolve(work).then(
      () => true,
      (error: unknown) => void log(errorEntry(event, error)),
    )
  const [isUnindexed, isUnlisted] = await Promise.all([
    succeeds(
      'directory.failed',
      findDatabase(config, env) && new Directory(config, env).remove(roomId, revision),
    ),
    succeeds('lobby.failed', env.LOBBIES && listing && updateListing(config, env, listing)),
  ])
  const calls: HookCall[] = []
  for (const call of tombstone.calls)
    if (!(await callHook(config, env, call, log))) calls.push(call)
  const isRated = !tombstone.unrated || (await sendRating(config, env, tombstone.unrated, log))
  return isUnindexed && isUnlisted && isRated && calls.length === 0
    ? undefined
    : { ...tombstone, calls }
}

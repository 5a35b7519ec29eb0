// What a room tells the app's hooks. Nothing here can make a room fail.
import { nextTimeout } from '../../room/clock.ts'
import { describeError, type Logger } from '../../room/log.ts'
import type { Deletion, Report, RoomState } from '../../room/ports.ts'
import { hasResigned, isDeserted } from '../../room/presence.ts'
import type { RoomRecord } from '../../room/record.ts'
import { activeAt } from '../../room/summaries.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import type { AbandonNotice, FinishDetails, HookPlayer, Hooks, StartNotice } from '../hooks.ts'
import { conductOf, type MoveLog } from './conduct.ts'

type HookName = 'onTurn' | 'onStart' | 'onStopped' | 'onAbandon' | 'onFinish'

/** A hook, and what to tell it. It is plain data, so it can outlast its room. */
export type HookCall = {
  [Name in HookName]: {
    readonly hook: Name
    readonly notice: Parameters<Required<Hooks<ServerEnv>>[Name]>[0]
  }
}[HookName]

/** Something that a hook is told until it succeeds. */
interface Notice {
  readonly hook: HookName
  readonly retryField: Report['retryField']
  readonly takenField: keyof RoomRecord
  /** What tells this occasion from any other, if there is one now. */
  occasion(room: RoomState): string | true | undefined
  call(room: RoomState, log: MoveLog): HookCall
}

const NOTICES: readonly Notice[] = [
  {
    hook: 'onStart',
    retryField: 'startRetry',
    takenField: 'startTaken',
    occasion: ({ record }) => record.startedAt !== undefined || undefined,
    call: (room) => ({ hook: 'onStart', notice: startOf(room) }),
  },
  {
    hook: 'onStopped',
    retryField: 'stopRetry',
    takenField: 'stopTaken',
    occasion: ({ stopReason, record }) => stopReason && `${record.resumedAt ?? 0} ${stopReason}`,
    call: (room) => ({
      hook: 'onStopped',
      notice: { ...about(room), reason: room.stopReason ?? '' },
    }),
  },
  {
    hook: 'onAbandon',
    retryField: 'desertionRetry',
    takenField: 'desertionTaken',
    occasion: (room) =>
      room.status === 'playing' && isDeserted(room) ? `${room.record.resumedAt ?? 0}` : undefined,
    call: (room) => abandoned(room, 'left'),
  },
  {
    hook: 'onFinish',
    retryField: 'resultRetry',
    takenField: 'resultTaken',
    occasion: ({ status }) => status === 'finished' || undefined,
    call: (room, log) => ({ hook: 'onFinish', notice: finishOf(room, log) }),
  },
]

/** A report for each of the hooks that are called until they succeed. */
export function noticeReports(config: Config, env: ServerEnv, log: MoveLog): Report[] {
  return noticesFor(config).map((notice) => ({
    retryField: notice.retryField,
    ...(notice.hook === 'onFinish' && { keepsRoom: true }),
    pendingSince: (room) => (isOwed(notice, room) ? activeAt(room) : undefined),
    async send(room) {
      const taken = { [notice.takenField]: notice.occasion(room) }
      return (await callHook(config, env, notice.call(room, log), room.host.log))
        ? taken
        : undefined
    },
  }))
}

/** What the hooks must still be told of a room that is being deleted. */
export function lastCalls(
  config: Config,
  room: RoomState,
  log: MoveLog,
  why: Deletion,
): HookCall[] {
  const owed = noticesFor(config).filter((each) => each.hook !== 'onAbandon' && isOwed(each, room))
  const calls = owed.map((notice) => notice.call(room, log))
  const isCutShort = config.hooks.onAbandon && room.match && room.status !== 'finished'
  return isCutShort ? [...calls, abandoned(room, why)] : calls
}

/** Tells the app whom a new turn awaits, without waiting for its answer. */
export function noticeTurn(config: Config, env: ServerEnv, room: RoomState): void {
  if (!config.hooks.onTurn || !room.match) return
  const { turn, waitingFor } = room.match.state
  const { roomId, game, players: everyone } = about(room)
  const players = everyone.filter(
    ({ playerId, bot }) => !bot && waitingFor.includes(playerId) && !hasResigned(room, playerId),
  )
  if (players.length === 0) return
  const notice = { roomId, game, turn, deadline: nextTimeout(room)?.at ?? null, players }
  void callHook(config, env, { hook: 'onTurn', notice }, room.host.log)
}

/** Calls a hook, and returns whether it succeeded. */
export async function callHook(
  { hooks }: Config,
  env: ServerEnv,
  { hook, notice }: HookCall,
  log: Logger,
): Promise<boolean> {
  try {
    await hooks[hook]?.(notice as never, env)
    return true
  } catch (error) {
    log({ level: 'error', event: 'hook.failed', hook, error: describeError(error) })
    return false
  }
}

function noticesFor({ hooks }: Config): Notice[] {
  return NOTICES.filter(({ hook }) => hooks[hook])
}

function isOwed({ occasion, takenField }: Notice, room: RoomState): boolean {
  const now = occasion(room)
  return now !== undefined && now !== room.record[takenField]
}

function about({ record, host }: RoomState): {
  roomId: string
  game: string
  players: HookPlayer[]
} {
  const players = record.seats.map(({ playerId, name, bot, userId = null }) => {
    return { playerId, name, bot, connected: host.connections.isConnected(playerId), userId }
  })
  return { roomId: record.id, game: record.game, players }
}

function startOf(room: RoomState): StartNotice {
  const { options, seeded, seatedAt, startedAt = seatedAt } = room.record
  return { ...about(room), options, seeded, startedAt }
}

function abandoned(room: RoomState, reason: AbandonNotice['reason']): HookCall {
  return { hook: 'onAbandon', notice: { ...about(room), reason } }
}

function finishOf(room: RoomState, log: MoveLog): FinishDetails {
  const start = startOf(room)
  const endReason = room.match?.position.endReason
  const conduct = conductOf(room.record, log)
  return {
    ...start,
    players: start.players.map((player) => ({ ...player, ...conduct(player.playerId) })),
    result: room.match?.state.result ?? { winners: [] },
    finishedAt: activeAt(room),
    ...(endReason !== undefined && { endReason }),
  }
}

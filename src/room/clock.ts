import type { ActionInput } from '../engine/index.ts'
import type { Match, MoveTime } from './match.ts'
import type { RoomState } from './ports.ts'
import { hasDroppedOut, hasResigned, isRunning } from './presence.ts'
import { isAnyOfSeveral } from './time-banks.ts'

/**
 * When the current decision times out, if ever. A turn resumes after a question with the time it
 * had left.
 */
export function turnDeadline(room: RoomState): number | undefined {
  const { match, record, host } = room
  if (!match || !isRunning(room)) return undefined
  if (host.game?.bots === false && !match.hasTimeoutAction()) return undefined
  const { clock, waitingFor, script } = match.state
  const { at, usedMs, askedMs } = match.position.turn
  const startedAt = Math.max(at, record.resumedAt ?? 0)
  const isSideQuestion = script?.question && !script.question.usesTurnClock
  const spentMs =
    startedAt > at ? 0 : ((isSideQuestion ? askedMs?.[match.state.turn] : usedMs) ?? 0)
  const endOf = (seconds: number) => startedAt + Math.max(0, Math.round(1000 * seconds) - spentMs)
  if (clock?.seconds !== undefined) return endOf(clock.seconds)
  // Nobody is coming to make this move, so waiting for it would hang the game.
  const isAbsent = (id: string) =>
    record.seats.some((seat) => seat.playerId === id && hasDroppedOut(room, seat))
  // A game for people only waits all the same, since someone may yet take the seat.
  const mayHurry = host.game?.bots !== false || waitingFor.length === 0
  if (mayHurry && waitingFor.every((id) => host.game?.standIns === false && isAbsent(id))) {
    return startedAt + record.botDelayMs
  }
  return record.turnSeconds === null ? undefined : endOf(record.turnSeconds)
}

/** When a player's time bank is empty, if it is running. */
export function bankEndsAt(room: RoomState, playerId: string): number | undefined {
  const { match, record } = room
  const bank = match?.position.banks?.byPlayer[playerId]
  if (!bank || !match.state.waitingFor.includes(playerId)) return undefined
  if (!isRunning(room) || hasResigned(room, playerId) || isAnyOfSeveral(match.state))
    return undefined
  if (room.host.game?.outOfTime === 'timeout' && !match.hasTimeoutAction(playerId)) return undefined
  return Math.max(match.position.movedAt, record.resumedAt ?? 0) + bank.leftMs
}

/** The first clock to run out: the turn's, or the time bank of `playerId`. */
export function nextTimeout(room: RoomState): { at: number; playerId?: string } | undefined {
  const turnEnd = turnDeadline(room)
  let next: ReturnType<typeof nextTimeout> = turnEnd === undefined ? undefined : { at: turnEnd }
  if (!room.match?.position.banks) return next
  for (const playerId of room.match.state.waitingFor) {
    const at = bankEndsAt(room, playerId)
    if (at !== undefined && at <= (next?.at ?? at)) next = { at, playerId }
  }
  return next
}

/** Whether a clock has run out. The alarm may fire late, so each move checks this itself. */
export function isOverdue(room: RoomState): boolean {
  return (nextTimeout(room)?.at ?? Number.POSITIVE_INFINITY) < room.host.now()
}

/** The time of a move that is made now. No clock is charged for a pause. */
export function moveTime(room: RoomState): MoveTime {
  const at = room.host.now()
  const position = room.match?.position
  if (!position) return { at }
  const resumedAt = isRunning(room) ? (room.record.resumedAt ?? 0) : at
  return resumedAt > position.turn.at ? { at, resumedAt } : { at }
}

/** The move to play on a timeout, for the turn or for one player, followed by its fallbacks. */
export function* timeoutMoves(match: Match, lateId?: string): Generator<ActionInput> {
  const action = match.timeoutAction(lateId)
  if (action) yield action
  const playerId = lateId ?? match.state.waitingFor[0]
  if (playerId !== undefined) yield* match.awaitedMoves(playerId)
}

import type { ActionInput } from '../engine/index.ts'
import type { Match } from './match.ts'
import type { RoomState } from './ports.ts'
import { isOut, isRunning } from './presence.ts'

/** When this turn times out, if it does. Only a new turn starts the clock. */
export function deadlineOf(room: RoomState): number | undefined {
  const { match, record, host } = room
  if (!match || !isRunning(room)) return undefined
  const { clock, waitingFor } = match.state
  const begun = Math.max(match.position.turn.at, record.resumedAt ?? 0)
  if (clock?.seconds !== undefined) return begun + Math.round(1000 * clock.seconds)
  // Nobody is coming to make this move, so waiting for it would hang the game.
  const isAway = (id: string) =>
    record.seats.some((seat) => seat.playerId === id && isOut(room, seat))
  if (waitingFor.every((id) => host.game?.standIns === false && isAway(id))) {
    return begun + record.botDelayMs
  }
  return record.turnSeconds === null ? undefined : begun + 1000 * record.turnSeconds
}

/** Whether the turn's time is up. An alarm may ring late, and a deadline must not depend on that. */
export function isOverdue(room: RoomState): boolean {
  return (deadlineOf(room) ?? Number.POSITIVE_INFINITY) < room.host.now()
}

/** What the clock would play next, and then what to try if that fails. */
export function* timeoutMoves(match: Match): Generator<ActionInput> {
  const action = match.timeoutAction()
  if (action) yield action
  const [playerId] = match.state.waitingFor
  if (playerId !== undefined) yield* match.awaitedMoves(playerId)
}

import { RESIGN, type Resignation } from '../../engine/player/seat-actions.ts'
import type { LoggedMove } from '../../room/position.ts'
import type { RoomRecord } from '../../room/record.ts'
import type { FinishedPlayer, HookPlayer } from '../hooks.ts'

/** Every move of a game, read as it is needed. */
export interface MoveLog {
  moves(): Iterable<{ readonly move: LoggedMove }>
}

/** How each seat was played. It is read from the log once, so that no move pays for it. */
export function conductOf(
  record: RoomRecord,
  log: MoveLog,
): (playerId: string) => Omit<FinishedPlayer, keyof HookPlayer> {
  const reasons = new Map<string, Resignation['reason']>()
  const timeouts = new Map<string, number>()
  const botMoves = new Map<string, number>()
  const count = (counts: Map<string, number>, id: string) =>
    counts.set(id, (counts.get(id) ?? 0) + 1)
  for (const { move } of log.moves()) {
    if (move.playerId !== null) {
      if (move.id === undefined) count(move.timeout ? timeouts : botMoves, move.playerId)
    } else if (move.type === RESIGN) {
      const { playerId, reason } = move.payload as Resignation
      reasons.set(playerId, reason)
    } else for (const playerId of move.late ?? []) count(timeouts, playerId)
  }
  return (playerId) => ({
    resigned: reasons.get(playerId) === 'resigned',
    absent: reasons.get(playerId) === 'absent',
    removed: record.seats.some((seat) => seat.playerId === playerId && seat.removed),
    outOfTime: reasons.get(playerId) === 'time',
    timeouts: timeouts.get(playerId) ?? 0,
    botMoves: botMoves.get(playerId) ?? 0,
  })
}

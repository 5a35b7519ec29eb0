// What each person has left of their total time. It follows from the moves, so it needs no row.

import type { GameDefinition, GameState } from '../engine/index.ts'
import { mainTurnOf } from '../engine/state/turn-clock.ts'
import { peopleIn, type RoomRecord } from './record.ts'

/** In a game where an empty bank only times the turn out, each later turn still gets this long. */
const LEAST_MS = 5000

/** The time banks of a game, as of its last move. Bots have none. */
export interface TimeBanks {
  readonly incrementMs: number
  /** No bank is left with less than this after a turn. */
  readonly leastMs: number
  /** What someone who arrives late begins with. */
  readonly lateMs?: number
  readonly byPlayer: Readonly<Record<string, Bank>>
}

interface Bank {
  readonly leftMs: number
  /** The last turn that earned the increment. */
  readonly paidTurn?: number
}

/** The full banks that a room's game begins with, if it has any. */
export function openBanks(game: GameDefinition, record: RoomRecord): TimeBanks | undefined {
  if (!record.timeBank) return undefined
  const { seconds, incrementSeconds = 0 } = record.timeBank
  const people = peopleIn(record)
  return {
    incrementMs: 1000 * incrementSeconds,
    leastMs: game.outOfTime === 'timeout' ? LEAST_MS : 0,
    ...(game.plugins.some(({ onJoin, takeOver }) => onJoin || takeOver) && {
      lateMs: 1000 * seconds,
    }),
    byPlayer: Object.fromEntries(
      people.map(({ playerId }) => [playerId, { leftMs: 1000 * seconds }]),
    ),
  }
}

/** Whether any one of several players may move. The delay is then nobody's own, so no bank runs. */
export function isAnyOfSeveral({ anyOne, waitingFor }: GameState): boolean {
  return anyOne === true && waitingFor.length > 1
}

/** The banks after a move. Everyone whom the game was waiting for is charged the time. */
export function chargeBanks(
  banks: TimeBanks,
  before: GameState,
  after: GameState,
  elapsedMs: number,
): TimeBanks {
  const byPlayer = { ...banks.byPlayer }
  for (const playerId of after.joinedLate ?? [])
    byPlayer[playerId] ??= { leftMs: banks.lateMs ?? 0 }
  for (const playerId of isAnyOfSeveral(before) ? [] : before.waitingFor) {
    const bank = byPlayer[playerId]
    if (!bank) continue
    const leftMs = Math.max(0, bank.leftMs - Math.max(0, elapsedMs))
    const isStillAwaited = after.turn === before.turn && after.waitingFor.includes(playerId)
    if (isStillAwaited || after.result) {
      byPlayer[playerId] = { ...bank, leftMs }
      continue
    }
    // Someone who can take their answer back must not earn time by doing so.
    const paidTurn = Math.max(mainTurnOf(before), bank.paidTurn ?? 0)
    const isOwnTurn = before.script?.question?.interrupts.waitingFor.includes(playerId) ?? true
    const incrementMs = isOwnTurn && paidTurn !== bank.paidTurn ? banks.incrementMs : 0
    const isRepeat =
      (before.undo ?? after.undo)?.playerId === playerId &&
      after.waitingFor.includes(playerId) &&
      paidTurn === bank.paidTurn &&
      mainTurnOf(after) <= paidTurn
    const leastMs = isRepeat ? 0 : banks.leastMs
    byPlayer[playerId] = { leftMs: Math.max(leftMs + incrementMs, leastMs), paidTurn }
  }
  // Someone who takes a seat over must not lose at once on its last holder's time.
  for (const playerId of before.resigned ?? []) {
    if (!after.resigned?.includes(playerId)) byPlayer[playerId] = { leftMs: banks.lateMs ?? 0 }
  }
  return { ...banks, byPlayer }
}

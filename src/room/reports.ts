// When a room's reports are sent, and sent again.
import type { Report, RoomState } from './ports.ts'
import type { Retry } from './record.ts'

const FIRST_PAUSE_MS = 2000
const LONGEST_PAUSE_MS = 6 * 60 * 60 * 1000

/** An attempt that has not come back by then is made again. Most rooms have an alarm by then anyway. */
const PATIENCE_MS = 60_000

/** When a report is next due, if it has anything to send. `triedAt` is for an attempt that is under way. */
export function reportDueAt(room: RoomState, report: Report, triedAt?: number): number | undefined {
  const since = report.pendingSince(room)
  if (since === undefined) return undefined
  return (
    room.record[report.retryField]?.at ?? (triedAt === undefined ? since : triedAt + PATIENCE_MS)
  )
}

/** Counts an attempt that is about to be made. Each pause is twice the last. */
export function nextAttempt(
  last: Retry | undefined,
  now: number,
  longestPauseMs = LONGEST_PAUSE_MS,
): Retry {
  const attempts = last?.attempts ?? 0
  const pause = Math.min(longestPauseMs, FIRST_PAUSE_MS * 2 ** attempts)
  return { attempts: attempts + 1, at: now + pause }
}

// A place in a list that is sorted by time and then by id, newest first.
import { ApiError } from '../../protocol/api-error.ts'

/** A cursor that lists only what was made at or before this time. */
export function cursorAt(time: number): string {
  return `${Math.max(0, Math.floor(time))}.~`
}

/** The time and the id in a cursor. Without one, they come after every row's. */
export function parseCursor(
  cursor = cursorAt(Number.MAX_SAFE_INTEGER),
): [time: number, id: string] {
  const [, time, id] = cursor.match(/^(\d+)\.(.+)$/s) ?? []
  if (time && id) return [Number(time), id]
  throw new ApiError('BAD_REQUEST', 'cursor: must be what the page before returned')
}

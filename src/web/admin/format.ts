import type { RoomStatus } from '../../protocol/seat-document.ts'

/** Every status, in the order of a room's life. */
export const STATUSES: readonly RoomStatus[] = ['waiting', 'playing', 'finished', 'stopped']

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** A date and time, in the reader's zone. */
export function formatTime(at: number): string {
  return TIME.format(at)
}

/** "12 kB", "3.4 MB". */
export function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
}

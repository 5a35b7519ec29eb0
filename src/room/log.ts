import type { Card } from '../engine/index.ts'

/** One line of the server's log. It holds no token and names no card. */
export interface LogEntry {
  readonly level: 'info' | 'error'
  /** Such as `room.created` or `game.threw`. */
  readonly event: string
  readonly [field: string]: unknown
}

/** A function that receives each log entry. */
export type Logger = (entry: LogEntry) => void

/** The log entry for a failure. Where it could name a card, use `describeError` with the cards. */
export function errorEntry(event: string, error: unknown, fields: object = {}): LogEntry {
  return { level: 'error', event, ...fields, error: describeError(error) }
}

/** What was thrown, with its stack. A game's error may name a hidden card, so each is blanked. */
export function describeError(error: unknown, cards: readonly Card[] = []): string {
  const text = error instanceof Error ? (error.stack ?? error.message) : String(error)
  const names = cards.flatMap(({ id, name }) => (name ? [id, name] : [id]))
  if (names.length === 0) return text
  const longestFirst = names.sort((a, b) => b.length - a.length)
  const patterns = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return text.replace(new RegExp(`(?<!\\w)(?:${patterns.join('|')})(?!\\w)`, 'g'), '[card]')
}

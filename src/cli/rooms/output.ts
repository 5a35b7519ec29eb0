import { printable } from '../format.ts'

/** Prints lines that may hold users' text. */
export function print(...lines: string[]): void {
  for (const line of lines) console.log(printable(line))
}

/** Prints a value as JSON that is safe on a terminal, and parses to the same value. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2).split('\n').map(printable).join('\n'))
}

/** Rows as lines, with their columns aligned. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(printable))
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  )
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}

/** Such as `1 room` or `2 rooms`. */
export function count(number: number, noun = 'room'): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`
}

/** Such as `2026-12-25 19:30`, in UTC. */
export function formatTime(time: number): string {
  return new Date(time).toISOString().slice(0, 16).replace('T', ' ')
}

/** An error's message, and that of its first cause. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  let first = error
  while (first.cause instanceof Error) first = first.cause
  const cause = first !== error && (first.message || (first as NodeJS.ErrnoException).code)
  return cause ? `${error.message} (${cause})` : error.message
}

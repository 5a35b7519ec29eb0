import { InvalidArgumentError } from 'commander'

const SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 }

/** Reads a flag such as `10`. */
export function wholeNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number.')
}

/** Reads a flag such as `a,b` or `A B`, in lower case. */
export function list(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
}

/** Reads a flag such as `30d`, in seconds. */
export function duration(text: string): number {
  const [, count, unit = ''] = /^(\d+)([a-z])$/.exec(text) ?? []
  const seconds = SECONDS[unit]
  if (seconds) return Number(count) * seconds
  throw new InvalidArgumentError('It must be a whole number and d, h, m or s, such as 30d.')
}

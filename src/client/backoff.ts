const FIRST_MS = 400
const LONGEST_MS = 10_000

/** How long to wait after this many failures in a row. Jitter spreads out the clients that a deploy drops. */
export function backoffMs(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2)
}

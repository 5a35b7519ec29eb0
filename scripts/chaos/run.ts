import type { ClientOptions } from '../../src/client/index.ts'
import { DeckletError } from '../../src/client/index.ts'

/** Long enough that only a hang reaches it, however slow the machine. */
const HANG_MS = 90_000

/** A WebSocket class, as the client takes it. */
export type Dialer = NonNullable<ClientOptions['WebSocket']>

/** What the tables of one run share: how to reach the server, and a tally of what has happened. */
export interface Run {
  readonly url: string
  readonly fetch: NonNullable<ClientOptions['fetch']>
  readonly WebSocket: Dialer
  readonly counts: Record<string, number>
  /** The rooms that people are playing in. */
  readonly live: Set<string>
}

/** Adds to the tally. */
export function count({ counts }: Run, what: string, times = 1): void {
  counts[what] = (counts[what] ?? 0) + times
}

/** Waits for `ms` milliseconds. */
export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}

/** Polls until `problem` returns nothing. After HANG_MS, throws what it last returned. */
export async function until(problem: () => unknown): Promise<void> {
  const deadline = Date.now() + HANG_MS
  for (let found = await problem(); found; found = await problem()) {
    if (Date.now() > deadline) throw new Error(String(found))
    await sleep(50)
  }
}

/** Repeats a call for as long as the server cannot be reached. */
export async function persist<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  const deadline = Date.now() + HANG_MS
  for (;;) {
    try {
      return await call()
    } catch (error) {
      const isTemporary = error instanceof DeckletError && error.code === 'UNAVAILABLE'
      if (!isTemporary || Date.now() > deadline) throw error
      await sleep(100)
    }
  }
}

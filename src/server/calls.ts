// What every call to a Durable Object needs.
import { isRecord } from '../engine/utils/json.ts'
import type { Config } from './config.ts'

const ATTEMPTS = 3
const MAX_WAIT_MS = 1000

/** Restricts a namespace to the app's jurisdiction, if it names one. */
export function withinJurisdiction(
  { jurisdiction }: Config,
  namespace: DurableObjectNamespace,
): DurableObjectNamespace {
  if (jurisdiction === undefined) return namespace
  try {
    return namespace.jurisdiction(jurisdiction)
  } catch (error) {
    // The local runtime does not implement jurisdictions.
    if (/not implemented/.test(String(error))) return namespace
    throw error
  }
}

/**
 * A copy through JSON, for sending a game's data between the Worker and an object. RPC refuses some
 * values that JSON takes, such as the objects with no prototype that `Object.groupBy` returns.
 */
export function toRpcValue<Value>(value: Value): Value {
  if (typeof value !== 'object' || value instanceof ReadableStream) return value
  return JSON.parse(JSON.stringify(value))
}

/** Waits for work, by default at most a second, which must not reject. The work continues after that. */
export async function waitBriefly(work: Promise<unknown>, ms = MAX_WAIT_MS): Promise<void> {
  let timer: number | null = null
  await Promise.race([
    work,
    new Promise((resolve) => {
      timer = setTimeout(resolve, ms)
    }),
  ])
  // A timer that is left pending would keep a room from hibernating.
  clearTimeout(timer)
}

/**
 * Retries a call whose error is marked retryable. A stub that has thrown is broken, so `call` must
 * get a new one.
 */
export async function withRetries<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call()
    } catch (error) {
      const isTransient = isRecord(error) && error.retryable === true && error.overloaded !== true
      if (!isTransient || attempt === ATTEMPTS) throw error
      await scheduler.wait(Math.random() * 50 * 2 ** attempt)
    }
  }
}

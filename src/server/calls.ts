// What every call to a Durable Object needs.
import { isRecord } from '../engine/utils/json.ts'
import type { Config } from './config.ts'

const ATTEMPTS = 3

/** The part of a namespace that is within the app's jurisdiction, if it names one. */
export function withinJurisdiction(
  { jurisdiction }: Config,
  namespace: DurableObjectNamespace,
): DurableObjectNamespace {
  if (jurisdiction === undefined) return namespace
  try {
    return namespace.jurisdiction(jurisdiction)
  } catch (error) {
    // The runtime on a developer's machine has none.
    if (/not implemented/.test(String(error))) return namespace
    throw error
  }
}

/** Makes a call again if the platform says that it may pass. A stub that has thrown is broken, so `call` must get its own. */
export async function retrying<Result>(call: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call()
    } catch (error) {
      const mayPass = isRecord(error) && error.retryable === true && error.overloaded !== true
      if (!mayPass || attempt === ATTEMPTS) throw error
      await scheduler.wait(Math.random() * 50 * 2 ** attempt)
    }
  }
}

import { ApiError } from '../protocol/api-error.ts'
import type { ServerEnv } from './env.ts'

/** Past this many keys, the one that has been quiet longest is forgotten. */
const MAX_KEYS = 10_000

/** A token bucket for each key. They live in memory, since losing one only resets its limit. */
export class RateLimiter<Key> {
  readonly #buckets = new Map<Key, { tokens: number; at: number }>()
  readonly #perSecond: number
  readonly #burst: number
  readonly #message: string

  constructor(perSecond: number, burst: number, message: string) {
    this.#perSecond = perSecond
    this.#burst = burst
    this.#message = message
  }

  /** Counts one use, or as many as `cost`, or throws RATE_LIMITED. */
  take(env: ServerEnv, key: Key, cost = 1): void {
    if (env.RATE_LIMITS === 'off' || this.#perSecond === Number.POSITIVE_INFINITY) return
    const at = Date.now()
    const last = this.#buckets.get(key) ?? { tokens: this.#burst, at }
    const tokens = Math.min(this.#burst, last.tokens + ((at - last.at) / 1000) * this.#perSecond)
    this.forget(key)
    this.#buckets.set(key, { tokens: tokens < 1 ? tokens : tokens - cost, at })
    if (this.#buckets.size > MAX_KEYS) this.forget(this.#buckets.keys().next().value as Key)
    if (tokens >= 1) return
    const retryAfter = Math.min(3600, Math.ceil((1 - tokens) / this.#perSecond))
    throw new ApiError('RATE_LIMITED', this.#message, retryAfter)
  }

  forget(key: Key): void {
    this.#buckets.delete(key)
  }
}

import type { Context } from 'hono'
import { ApiError } from '../../protocol/api-error.ts'
import { errorEntry } from '../../room/log.ts'
import type { Config } from '../config.ts'
import { RateLimiter } from '../rate-limit.ts'
import type { AppEnv } from './route.ts'

/** For each limit: the binding that counts it across a data centre, and what it counts. */
const LIMITS = {
  roomsPerMinute: { binding: 'DECKLET_ROOMS_LIMIT', verb: 'create', things: 'rooms' },
  joinsPerMinute: { binding: 'DECKLET_JOINS_LIMIT', verb: 'join', things: 'rooms' },
  replaysPerMinute: { binding: 'DECKLET_REPLAYS_LIMIT', verb: 'fetch', things: 'replays' },
  stepsPerMinute: { binding: 'DECKLET_STEPS_LIMIT', verb: 'fetch', things: 'pages of steps' },
  listsPerMinute: { binding: 'DECKLET_LISTS_LIMIT', verb: 'fetch', things: 'lists of rooms' },
} as const

/** A binding does not say when it will let more through, and its longest period is a minute. */
const RETRY_SECONDS = 60

/**
 * Returns a function that counts a request against its address, or throws RATE_LIMITED. A binding
 * takes the place of a default limit. One that the app has set is always counted here as well.
 */
export function limitByAddress(
  config: Config,
  name: keyof typeof LIMITS,
): (c: Context<AppEnv>) => Promise<void> {
  const { binding, verb, things } = LIMITS[name]
  const perMinute = config.limits[name]
  const message = `an address may ${verb} at most ${perMinute} ${things} a minute`
  const localLimiter = new RateLimiter<string>(perMinute / 60, perMinute, message)
  const isSetByApp = config.givenLimits[name] !== undefined
  let hasWarned = false
  return async ({ env, req }) => {
    if (env.RATE_LIMITS === 'off') return
    const network = networkOf(req.raw)
    if (isSetByApp) localLimiter.take(env, network)
    const outcome = await env[binding]
      ?.limit({ key: `${name} ${network}` })
      .catch((error: unknown) => {
        config.log(errorEntry('limit.failed', error, { binding }))
      })
    if (!outcome && !isSetByApp) localLimiter.take(env, network)
    if (!outcome || outcome.success) return
    // A binding's number cannot be read, so only a refusal shows that it may be the lower one.
    if (isSetByApp && !hasWarned) {
      hasWarned = true
      const message = `${binding} refused what limits.${name} allows: give it ${perMinute} a minute in wrangler.toml`
      config.log({ level: 'error', event: 'limit.overridden', binding, message })
    }
    const reason = `this address has tried to ${verb} more ${things} than ${binding} allows`
    throw new ApiError('RATE_LIMITED', reason, RETRY_SECONDS)
  }
}

/** Like `limitByAddress`, for something rare. It needs no binding, and each isolate counts alone. */
export function limitLocally(perMinute: number, what: string): (c: Context<AppEnv>) => void {
  const message = `an address may ${what} at most ${perMinute} times a minute`
  const limiter = new RateLimiter<string>(perMinute / 60, perMinute, message)
  return ({ env, req }) => limiter.take(env, networkOf(req.raw))
}

/** Where a request comes from. One IPv6 subscriber has a whole /64 to pick addresses from. */
export function networkOf(request: Request): string {
  const address = request.headers.get('CF-Connecting-IP') ?? ''
  if (!address.includes(':') || address.includes('.')) return address
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean))
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0')
  return [...head, ...zeros, ...tail].slice(0, 4).join(':')
}

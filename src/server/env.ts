/** The bindings and variables that the server reads. */
export interface ServerEnv {
  readonly ROOMS: DurableObjectNamespace
  /** Without it, rooms work, but there is no room list and no quick match. */
  readonly LOBBIES?: DurableObjectNamespace
  /** Without it, rooms work, but cannot be listed by the operator or found by their users. */
  readonly DECKLET_DIRECTORY?: D1Database
  /** The operator's secret. Without it, there are no routes under `/api/admin`. */
  readonly ADMIN_TOKEN?: string
  /** Each takes the place of one of the limits by address, such as `roomsPerMinute`. */
  readonly DECKLET_ROOMS_LIMIT?: RateLimit
  readonly DECKLET_JOINS_LIMIT?: RateLimit
  readonly DECKLET_REPLAYS_LIMIT?: RateLimit
  readonly DECKLET_STEPS_LIMIT?: RateLimit
  /** `off` lifts the rate limits, for load tests. */
  readonly RATE_LIMITS?: string
}

/** A class that a Worker exports, for wrangler.toml to bind. */
export type DurableObjectClass<Env = ServerEnv> = new (
  state: DurableObjectState,
  env: Env,
) => object

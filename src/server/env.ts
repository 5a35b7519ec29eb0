/** The bindings and variables that the server reads. */
export interface ServerEnv {
  /** The namespace of the `Room` class that `createServer` returns. */
  readonly ROOMS: DurableObjectNamespace
  /**
   * The namespace of the `Lobby` class. Without it there is no list of open rooms and no quick
   * match.
   */
  readonly LOBBIES?: DurableObjectNamespace
  /**
   * A D1 database that indexes the rooms. Without it neither the operator nor a user can list them.
   */
  readonly DECKLET_DIRECTORY?: D1Database
  /** With the jurisdiction `eu`, the only directory that is used. Its database must be there. */
  readonly DECKLET_DIRECTORY_EU?: D1Database
  /** With the jurisdiction `us`, the only directory that is used. Its database must be there. */
  readonly DECKLET_DIRECTORY_US?: D1Database
  /** With the jurisdiction `fedramp`, the only directory that is used. Its database must be there. */
  readonly DECKLET_DIRECTORY_FEDRAMP?: D1Database
  /** With the jurisdiction `fedramp-high`, the only directory that is used. Its database must be there. */
  readonly DECKLET_DIRECTORY_FEDRAMP_HIGH?: D1Database
  /** The site's static files. With it, an address that is no file and no route gets the page. */
  readonly DECKLET_PAGE?: Fetcher
  /** The operator's secret, of 16 characters or more. Without it, there are no routes under `/api/admin`. */
  readonly ADMIN_TOKEN?: string
  /** A Cloudflare rate limit. It replaces the default of `limits.roomsPerMinute`, but not a given one. */
  readonly DECKLET_ROOMS_LIMIT?: RateLimit
  /** A Cloudflare rate limit. It replaces the default of `limits.joinsPerMinute`, but not a given one. */
  readonly DECKLET_JOINS_LIMIT?: RateLimit
  /** A Cloudflare rate limit. It replaces the default of `limits.replaysPerMinute`, but not a given one. */
  readonly DECKLET_REPLAYS_LIMIT?: RateLimit
  /** A Cloudflare rate limit. It replaces the default of `limits.stepsPerMinute`, but not a given one. */
  readonly DECKLET_STEPS_LIMIT?: RateLimit
  /** A Cloudflare rate limit. It replaces the default of `limits.listsPerMinute`, but not a given one. */
  readonly DECKLET_LISTS_LIMIT?: RateLimit
  /** `off` lifts the rate limits and the cache of open rooms, for load tests. */
  readonly RATE_LIMITS?: string
  /** `npm start` sets it, so that the page shows what the rules throw. Never set it on a deployed site. */
  readonly DECKLET_SHOWS_ERRORS?: string
}

/** A Durable Object class that the Worker exports, for wrangler.toml to bind. */
export type DurableObjectClass<Env = ServerEnv> = new (
  state: DurableObjectState,
  env: Env,
) => object

/** The bindings and variables that the server reads. */
export interface ServerEnv {
  readonly ROOMS: DurableObjectNamespace
  /** Without it, rooms work, but there is no room list and no quick match. */
  readonly LOBBIES?: DurableObjectNamespace
  /** `off` lifts the rate limits, for load tests. */
  readonly RATE_LIMITS?: string
}

/** A class that a Worker exports, for wrangler.toml to bind. */
export type DurableObjectClass<Env = ServerEnv> = new (
  state: DurableObjectState,
  env: Env,
) => object

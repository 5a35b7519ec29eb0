import type { Config } from '../config.ts'
import type { Route } from '../http/route.ts'

/** The route by which a player reports another. */
export function reportRoutes(_config: Config): Route[] {
  return []
}

import type { Config } from '../config.ts'
import type { Route } from '../http/route.ts'

/** The routes of leaderboards and profiles. */
export function ratingRoutes(_config: Config): Route[] {
  return []
}

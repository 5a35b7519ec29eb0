import type { Config } from '../config.ts'
import type { Route } from '../http/route.ts'

/** The routes by which a browser asks for notices. */
export function pushRoutes(_config: Config): Route[] {
  return []
}

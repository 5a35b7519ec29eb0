import type { Config } from '../config.ts'
import type { Route } from '../http/route.ts'

/** The routes by which a guest is known, and makes and keeps an account. */
export function accountRoutes(_config: Config): Route[] {
  return []
}

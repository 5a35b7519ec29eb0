// A Worker cannot see where a D1 database is, and a database cannot move. So each jurisdiction has
// a binding of its own, for which wrangler makes a new database, and no other is ever used.
import { ApiError } from '../../protocol/api-error.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'

const BINDINGS = {
  eu: 'DECKLET_DIRECTORY_EU',
  us: 'DECKLET_DIRECTORY_US',
  fedramp: 'DECKLET_DIRECTORY_FEDRAMP',
  'fedramp-high': 'DECKLET_DIRECTORY_FEDRAMP_HIGH',
} as const

/** The directory's database, if the Worker has one that it may use. */
export function findDatabase(config: Config, env: ServerEnv): D1Database | undefined {
  return env[bindingOf(config)]
}

/** The directory's database, or an UNAVAILABLE that says how to bind one. */
export function requireDatabase(config: Config, env: ServerEnv): D1Database {
  const database = findDatabase(config, env)
  if (database) return database
  const which = config.jurisdiction ? ` with jurisdiction = "${config.jurisdiction}"` : ''
  const message = `this server has no directory: bind a D1 database${which} as ${bindingOf(config)}`
  throw new ApiError('UNAVAILABLE', message)
}

function bindingOf({ jurisdiction }: Config) {
  return jurisdiction ? BINDINGS[jurisdiction] : 'DECKLET_DIRECTORY'
}

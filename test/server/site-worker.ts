// A third server, set up as a live site: with a directory, an operator and every hook.
import { env } from 'cloudflare:workers'
import { uno } from '../../src/games/uno/index.ts'
import { createServer } from '../../src/server/index.ts'
import { auction, counter, sample } from './games.ts'

export const SECRET = 'a-secret-for-tests'

/** The database as the server has it. Tests break it, and read what it was asked. */
export const database = { isDown: false, refuses: undefined, statements: [] }

function watched(statement, sql) {
  return {
    bind: (...values) => watched(statement.bind(...values), sql),
    statement,
    async all() {
      if (database.isDown || database.refuses?.test(sql)) throw new Error('D1_ERROR: down')
      const answer = await statement.all()
      database.statements.push({ sql, ...answer.meta })
      return answer
    },
  }
}

export const siteEnv = {
  ROOMS: env.SITE_ROOMS,
  LOBBIES: env.SITE_LOBBIES,
  RATE_LIMITS: 'off',
  ADMIN_TOKEN: SECRET,
  DECKLET_DIRECTORY: {
    prepare: (sql) => watched(env.DATABASE.prepare(sql), sql),
    async batch(statements) {
      if (database.isDown) throw new Error('D1_ERROR: down')
      return env.DATABASE.batch(statements.map(({ statement }) => statement))
    },
  },
}

/** What the server's hooks call. */
export const hooks = {}
export const logs = []

const HOOKS = ['onStart', 'onStopped', 'onAbandon', 'onFinish', 'onChat']

export const options = {
  games: [counter, auction, sample, uno],
  authenticate(request) {
    const id = request.headers.get('X-User')
    return (id && { id, name: `Name of ${id}` }) || null
  },
  guests: true,
  ...Object.fromEntries(HOOKS.map((name) => [name, (...given) => hooks[name]?.(...given)])),
  retention: { abandonedSeconds: 30 * 86_400 },
  log: (entry) => logs.push(entry),
}

const { Room, Lobby } = createServer(options)

export class SiteRoom extends Room {
  constructor(state) {
    super(state, siteEnv)
  }
}

export class SiteLobby extends Lobby {
  constructor(state) {
    super(state, siteEnv)
  }
}

// A site whose every outgoing request reaches the test's push service, on loopback.

import { env } from 'cloudflare:workers'
import { cipher } from '../../../src/games/cipher/index.ts'
import { tictactoe } from '../../../src/games/tictactoe/index.ts'
import { createServer } from '../../../src/server/index.ts'

const realFetch = globalThis.fetch
globalThis.fetch = (url, init) => realFetch(env.PUSH_SERVICE + new URL(url).pathname, init)

export const { app, Room, Lobby } = createServer({
  games: [tictactoe, cipher],
  authenticate: (request) => ({ id: request.headers.get('X-User') ?? 'nobody' }),
})
export default app

// The process that gets killed: a bundled Worker under workerd, with its storage on disk.
import { dirname, join } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'

const [port, scriptPath = ''] = process.argv.slice(2)
const server = new Miniflare(
  convertV4MiniflareOptions({
    host: '127.0.0.1',
    port: Number(port),
    cf: false,
    modules: true,
    modulesRoot: dirname(scriptPath),
    scriptPath,
    compatibilityDate: '2026-08-15',
    bindings: { RATE_LIMITS: 'off' },
    d1Databases: ['DECKLET_DIRECTORY'],
    durableObjects: {
      ROOMS: { className: 'Room', useSQLite: true },
      LOBBIES: { className: 'Lobby', useSQLite: true },
    },
    resourcePersistencePath: join(dirname(scriptPath), 'storage'),
  }),
)
process.send?.((await server.ready).origin)

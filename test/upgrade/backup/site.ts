import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { bundle } from '../../../bench/scale/bundle.ts'
import { call } from '../../../scripts/release/play.ts'
import { ROOT } from '../../../scripts/release/source.ts'
import { createAdminClient } from '../../../src/client/admin.ts'

const ADMIN_TOKEN = 'a-secret-for-the-backup-test'

/** Like `map`, a few at a time. */
export async function forAll(items, work) {
  const results = []
  for (let at = 0; at < items.length; at += 10) {
    results.push(...(await Promise.all(items.slice(at, at + 10).map(work))))
  }
  return results
}

/** The Worker in workerd, with empty storage and a clock that moves only in `wait`. */
export async function startSite() {
  const server = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      cf: false,
      modules: true,
      script: await bundle(join(ROOT, 'scripts/release/controls.mjs'), {
        alias: { 'controlled-worker': join(import.meta.dirname, 'worker.ts') },
      }),
      compatibilityDate: '2026-08-15',
      bindings: { RATE_LIMITS: 'off', ADMIN_TOKEN },
      // Miniflare's own Worker in front would make each request far slower.
      unsafeDirectSockets: [{ host: '127.0.0.1' }],
      d1Databases: ['DECKLET_DIRECTORY'],
      durableObjects: {
        ROOMS: { className: 'Room', useSQLite: true },
        LOBBIES: { className: 'Lobby', useSQLite: true },
      },
    }),
  )
  const url = (await server.unsafeGetDirectURL()).origin
  return {
    url,
    admin: createAdminClient({ url, token: ADMIN_TOKEN }),
    /** How far its clock has been moved. */
    elapsedMs: 0,
    /** Moves the clock, and then rings those of these rooms' alarms that are due. */
    async wait(ms, rooms = []) {
      const control = (body) => call(`${url}/controls/wait`, undefined, body)
      await control({ roomId: 'no room', ms })
      this.elapsedMs += ms
      await forAll(rooms, ({ roomId }) => control({ roomId, ms: 0 }))
    },
    stop: () => server.dispose(),
  }
}

/** Starts `decklet rooms`. `ended` has its exit code, and what it printed. */
export function startCommand({ url }, ...args) {
  const command = ['--conditions=decklet-source', join(ROOT, 'src/cli/main.ts'), 'rooms', ...args]
  const child = spawn(process.execPath, command, { env: { DECKLET_URL: url, ADMIN_TOKEN } })
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)])
  return { child, ended: ended.then(([[code], out, err]) => ({ code, out, err })) }
}

/** A way to a site that counts exports, and hangs in the middle of each one after `hangAfter`. */
export async function startProxy(site, hangAfter) {
  const proxy = { hangAfter, exports: 0 }
  const server = createServer((incoming, response) => {
    const hangs = incoming.url.endsWith('/export') && ++proxy.exports > proxy.hangAfter
    const { method, headers } = incoming
    const onward = request(site.url + incoming.url, { method, headers, agent: false }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers)
      if (hangs) answer.once('data', (chunk) => response.write(chunk.subarray(0, -1)))
      else answer.pipe(response)
    })
    incoming.pipe(onward)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(proxy, { url, stop: () => server.close().closeAllConnections() })
}

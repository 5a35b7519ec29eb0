import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { Command } from 'commander'
import { onTestFinished, vi } from 'vitest'
import { addRoomsCommand } from '../../src/cli/rooms/command.ts'

export const SECRET = 'test-secret'
const PAGE = 2

/** A room's file, whose middle line is `body`. */
export function roomFile(id, body = 'moves') {
  const text = `${JSON.stringify({ format: 1, record: { id } })}\n${JSON.stringify(body)}\n`
  return `${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`
}

/** The operator's routes on loopback, over rooms' files in a Map. `details` is added to every room. */
export async function fakeSite(ids = [], details = {}) {
  const files = new Map(ids.map((id) => [id, roomFile(id)]))
  const site = { files, listed: [...ids], requests: [], intercept: undefined, people: [] }
  const describe = (roomId) => ({
    ...{ roomId, game: 'uno', status: 'playing', capacity: 2, seats: [], result: null },
    ...{ createdAt: 0, activeAt: 0, moves: 0, bytes: 0, options: {}, chat: [], ...details },
  })
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, site.url)
    const [area, id, verb] = pathname.split('/').slice(3)
    const body = String(await buffer(request))
    const answer = (value) => response.end(JSON.stringify(value))
    const refuse = (status, code) =>
      response.writeHead(status).end(JSON.stringify({ error: { code, message: code } }))
    site.requests.push(`${request.method} ${request.url.slice('/api/admin'.length)} ${body}`.trim())
    if (request.headers.authorization !== `Bearer ${SECRET}`) return refuse(401, 'UNAUTHENTICATED')
    if (site.intercept?.(id, response)) return
    if (area === 'purge') return answer({ rooms: 7 })
    if (area === 'people') {
      if (!site.people) return refuse(404, 'NOT_FOUND')
      if (request.method === 'PUT') return answer({ rows: site.people.push(JSON.parse(body)) && 1 })
      const at = Number(searchParams.get('cursor'))
      const cursor = at + 1 < site.people.length ? String(at + 1) : undefined
      return answer({ table: 'decklet_accounts', rows: [], ...site.people[at], cursor })
    }
    if (!id) {
      const from = Number(searchParams.get('cursor'))
      const cursor = from + PAGE < site.listed.length ? String(from + PAGE) : undefined
      return answer({ rooms: site.listed.slice(from, from + PAGE).map(describe), cursor })
    }
    if (request.method === 'DELETE' && files.delete(id)) return answer({})
    if (request.method === 'PUT') {
      if (files.get(id) === body) return answer({ restored: false })
      if (files.has(id) && !searchParams.has('overwrite')) return refuse(409, 'WRONG_STATUS')
      files.set(id, body)
      return answer({ restored: true })
    }
    if (!files.has(id)) return refuse(404, 'ROOM_NOT_FOUND')
    return verb === 'export' ? response.end(files.get(id)) : answer(describe(id))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  site.url = `http://127.0.0.1:${server.address().port}`
  return site
}

/** Runs `decklet rooms` in this process, which is far quicker than starting one. */
export async function rooms({ url, secret = SECRET }, ...args) {
  const printed = { out: '', err: '' }
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (printed.out += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (printed.err += `${line}\n`)),
  ]
  vi.stubEnv('DECKLET_URL', url).stubEnv('ADMIN_TOKEN', secret)
  const program = new Command().exitOverride().configureOutput({ writeErr() {} })
  addRoomsCommand(program)
  const error = await program.parseAsync(['rooms', ...args], { from: 'user' }).then(
    () => undefined,
    (thrown) => thrown,
  )
  vi.unstubAllEnvs()
  for (const spy of spies) spy.mockRestore()
  return { ...printed, error: error && `${error.name}: ${error.message}` }
}

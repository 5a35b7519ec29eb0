import { afterEach, expect, test, vi } from 'vitest'
import { createClient, DeckletError } from '../../src/client/index.ts'
import { docAt, failure, fakeServer } from './fakes.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const seat = { playerId: 'p1', token: 'secret' }
const room = ({ body }) => (body ? seat : docAt(0, null))

test('a join reads the commitment before it sends entropy, and keeps both', async () => {
  const { client, requests } = fakeServer(room)
  const ticket = await client.join('ROOM', { name: 'Ann' })
  expect(requests.map(({ path }) => path)).toEqual(['/rooms/ROOM', '/rooms/ROOM/join'])
  const { entropy } = requests[1].body
  expect(entropy).toMatch(/^[0-9a-f]{32}$/)
  expect(ticket).toEqual({
    roomId: 'room',
    ...seat,
    saved: { commitment: 'promise', entropy, playerId: seat.playerId },
  })
})

test('a join whose answer is lost is repeated exactly, by the client and by its caller', async () => {
  vi.useFakeTimers()
  let losses = 3
  const { client, requests } = fakeServer((request) => {
    if (request.body && losses-- > 0) throw new TypeError('fetch failed')
    return room(request)
  })
  const first = client.join('room', { name: 'Ann' }).catch(({ code }) => code)
  await vi.waitFor(() => expect(losses).toBe(0), { timeout: 10_000 })
  expect(await first).toBe('UNAVAILABLE')
  await client.join('room', { name: 'Ann' })
  const bodies = requests.flatMap(({ body }) => body ?? [])
  expect(bodies).toEqual(Array(4).fill(bodies[0]))
})

test('two people of one name get two keys, and one key keeps its entropy', async () => {
  const { client, requests } = fakeServer(room)
  for (const key of [undefined, undefined, 'mine', 'mine']) {
    await client.join('room', { name: 'Ann', key })
  }
  const [a, b, c, d] = requests.flatMap(({ body }) => body ?? [])
  expect(a.key).not.toBe(b.key)
  expect(d).toEqual(c)
})

test("a refusal carries the protocol's code and message, and is not retried", async () => {
  const { client, requests } = fakeServer(({ body }) =>
    body ? failure(409, 'ROOM_FULL') : docAt(0),
  )
  const error = await client.join('room', { name: 'Ann' }).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(DeckletError)
  expect(error).toMatchObject({ code: 'ROOM_FULL', message: 'because ROOM_FULL' })
  expect(requests).toHaveLength(2)
})

test.each([200, 502])('a page of HTML with status %i is UNAVAILABLE', async (status) => {
  const { client } = fakeServer(() => new Response('<html>', { status }))
  await expect(client.games()).rejects.toMatchObject({ code: 'UNAVAILABLE' })
})

/** The error of a request that fails as a browser's does, when it is refused for its origin. */
function failedRequest(globals) {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  const { client } = fakeServer(() => Promise.reject(new TypeError('Failed to fetch')))
  return client.games().catch((error) => error)
}

test.each(['http://localhost:5173', 'https://decklet.test:8443', 'https://decklet.te'])(
  'a page at %s that cannot reach the server is told to check `origins`',
  async (origin) => {
    const error = await failedRequest({ location: { origin } })
    expect(error.code).toBe('UNAVAILABLE')
    expect(error.message).toMatch(/^Could not reach https:\/\/decklet\.test/)
    expect(error.message).toContain(`add '${origin}' to \`origins\` in createServer`)
  },
)

test.each([
  ['outside a browser', {}],
  ["on the server's own page", { location: { origin: 'https://decklet.test' } }],
  ['offline', { location: { origin: 'https://app.test' }, navigator: { onLine: false } }],
])('%s, a failed request does not blame `origins`', async (_, globals) => {
  expect((await failedRequest(globals)).message).toBe('Could not reach https://decklet.test/')
})

test("requests carry the app's headers, and a token as a bearer", async () => {
  const { client, requests } = fakeServer(() => ({}), { headers: async () => ({ 'X-App': '1' }) })
  await client.replay('a/b', 'secret')
  expect(requests).toEqual([
    { path: '/rooms/a%2Fb/replay', headers: { 'X-App': '1', Authorization: 'Bearer secret' } },
  ])
})

test('an address without a scheme is refused at once', () => {
  expect(() => createClient({ url: 'localhost:8787' })).toThrow('must begin with http')
})

test('a quick match that finds its room full asks for another', async () => {
  const rooms = ['full', 'free']
  const { client } = fakeServer(({ path }) => {
    if (path === '/match') return { roomId: rooms.shift() }
    if (path === '/rooms/full/join') return failure(409, 'ROOM_FULL')
    return path === '/rooms/free/join' ? { playerId: 'p2', token: 'free' } : docAt(0)
  })
  expect(await client.quickMatch({ game: 'uno', name: 'Ann' })).toMatchObject({ token: 'free' })
})

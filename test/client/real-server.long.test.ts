import { randomBytes } from 'node:crypto'
import { connect as connectTcp } from 'node:net'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startDevServer } from '../../scripts/dev-server.ts'
import { createClient } from '../../src/client/index.ts'
import { connectionContract, playOut, until } from './contract.ts'

const opened = []
let server
let client

beforeAll(async () => {
  server = await startDevServer({ vars: { RATE_LIMITS: 'off' } })
  client = createClient({ url: server.url })
}, 120_000)

afterAll(async () => {
  for (const connection of opened) connection.close()
  await server?.stop()
})

function connect(seat) {
  opened.push(client.connect(seat))
  return opened.at(-1)
}

connectionContract(async (settings) => {
  const { roomId } = await client.createRoom({ game: 'uno', ...settings })
  const people = []
  while (people.length < settings.seats - (settings.bots ?? 0)) {
    people.push(connect(await client.join(roomId, { name: `Person ${people.length}` })))
  }
  return { people, spectator: connect({ roomId }), replay: () => client.replay(roomId) }
})

test('a quick match is listed, and leaving it frees the seat and closes', async () => {
  const ann = await client.quickMatch({ game: 'uno', seats: 3, name: 'Ann' })
  const bo = connect(await client.quickMatch({ game: 'uno', seats: 3, name: 'Bo' }))
  await until(async () => (await client.openRooms({ game: 'uno' })).rooms[0]?.roomId === ann.roomId)
  await until(() => bo.doc)
  await bo.leave()
  expect(bo).toMatchObject({ status: 'closed', error: { code: 'LEFT' } })
  expect((await client.room(ann.roomId)).room.seats).toMatchObject([{ name: 'Ann' }])
})

test('findMatch resolves once the game has started, and a search can be given up', async () => {
  const giveUp = new AbortController()
  const search = (name, signal) => client.findMatch({ game: 'nim', name, signal })
  const lonely = search('Cy', giveUp.signal)
  const [{ roomId }] = await until(async () => {
    const { rooms } = await client.openRooms({ game: 'nim' })
    return rooms[0]?.free === 1 && rooms
  })
  giveUp.abort()
  await expect(lonely).rejects.toMatchObject({ name: 'AbortError' })
  expect((await client.room(roomId)).room.seats).toEqual([])

  const found = await Promise.all([search('Ann'), search('Bo')])
  opened.push(...found.map(({ connection }) => connection))
  expect(found[1].ticket.roomId).toBe(found[0].ticket.roomId)
  expect(found.map(({ connection }) => connection.doc.room.status)).toEqual(['playing', 'playing'])
})

test('a host starts with bots, steps away, comes back, and has a rematch', async () => {
  const { roomId } = await client.createRoom({ game: 'uno', seed: 'contract', botDelayMs: 0 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const table = connect(ticket)
  await until(() => table.doc)
  await table.start({ bots: true })
  await table.leave()
  await until(() => table.doc.room.seats[0].away)
  await table.comeBack()
  await until(() => !table.doc.room.seats[0].away)
  await playOut(table)
  const { steps } = await client.replaySteps(roomId, { seat: 'p1', after: 2, token: ticket.token })
  expect(steps[0].seq).toBe(3)
  const next = await client.rematch(ticket, { name: 'Ann' })
  expect(await until(() => table.doc.room.rematch)).toBe(next.roomId)
})

test("an app's own Authorization header goes with every request, and seats still work", async () => {
  const sent = []
  const own = createClient({
    url: server.url,
    headers: { authorization: 'Bearer of-the-app' },
    fetch(url, init) {
      sent.push(new Headers(init.headers).get('Authorization'))
      return fetch(url, init)
    },
  })
  const { roomId } = await own.createRoom({ game: 'tictactoe', bots: 1 })
  const ticket = await own.join(roomId, { name: 'Ann' })
  expect([(await own.room(roomId)).you, (await own.room(roomId, ticket.token)).you]).toEqual([
    null,
    'p1',
  ])
  const table = own.connect(ticket)
  opened.push(table)
  expect((await until(() => table.doc)).you).toBe('p1')
  expect(new Set(sent)).toEqual(new Set(['Bearer of-the-app']))
})

test('a socket that stops reading is dropped, and one that reads is not', async ({
  onTestFinished,
}) => {
  const { roomId } = await client.createRoom({ game: 'uno', seats: 3 })
  const talker = connect(await client.join(roomId, { name: 'Ann' }))
  const { token } = await client.join(roomId, { name: 'Bo' })
  const asSeat = { method: 'POST', headers: { Authorization: `Bearer ${token}` } }
  const { protocol } = await (
    await fetch(`${server.url}/api/rooms/${roomId}/ws-key`, asSeat)
  ).json()
  const { host, hostname, port } = new URL(server.url)
  const deaf = connectTcp(Number(port), hostname).pause()
  onTestFinished(() => deaf.destroy())
  const handshake = [
    `GET /api/rooms/${roomId}/ws HTTP/1.1`,
    ...[`Host: ${host}`, 'Upgrade: websocket', 'Connection: Upgrade', 'Sec-WebSocket-Version: 13'],
    `Sec-WebSocket-Key: ${randomBytes(16).toString('base64')}`,
    `Sec-WebSocket-Protocol: decklet.v1, ${protocol}`,
  ]
  deaf.write(`${handshake.join('\r\n')}\r\n\r\n`)
  const isConnected = () => talker.doc?.room.seats[1]?.connected
  await until(isConnected)
  const statuses = new Set()
  talker.subscribe(() => statuses.add(talker.status))
  // The system's own buffers take some megabytes first.
  const line = `a${'\u0301'.repeat(15)}`.repeat(2000)
  for (let lines = 0; lines < 1000 && isConnected(); lines++) await talker.say(line)
  expect([isConnected(), statuses]).toEqual([false, new Set(['open'])])
})

import { beforeEach, describe, expect, test } from 'vitest'
import { CLOSE_CODES } from '../../../src/protocol/messages.ts'
import { api, createRoom, evict, failure, handshake, join, table } from '../harness.ts'
import { freshServer, pass, ringAfter } from '../hosted.ts'
import { hostedEnv, options } from '../hosted-worker.ts'

const { limits } = options
const ADD = { type: 'ADD' }
const FLY = { type: 'FLY' }
const seat = async (request) => (await table({ game: 'counter', seats: 1, ...request })).players[0]

async function statuses(count, ask) {
  const all = []
  while (all.length < count) all.push((await ask(all.length)).status)
  return all
}

beforeEach(freshServer)

test('messageBytes bounds a body and a frame, in bytes and not in characters', async () => {
  const ann = await seat()
  const socket = await ann.connect()
  const bare = JSON.stringify({ type: 'action', id: 'a', action: ADD, padding: '山'.repeat(200) })
  const ofSize = (bytes) => bare + ' '.repeat(bytes - new Blob([bare]).size)
  const over = ofSize(limits.messageBytes + 1)
  expect(failure(await ann.post('/actions', over))).toEqual([413, 'TOO_LARGE'])
  expect(await socket.ask(over)).toMatchObject({ type: 'error', code: 'TOO_LARGE' })
  expect((await ann.post('/actions', ofSize(limits.messageBytes))).status).toBe(200)
  expect(await socket.ask(ofSize(limits.messageBytes))).toMatchObject({ type: 'ack' })
})

test('jsonDepth bounds a body and a frame', async () => {
  const ann = await seat()
  const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))
  const over = { padding: nested(limits.jsonDepth) }
  const error = { code: 'BAD_REQUEST', message: 'JSON may be nested at most 5 levels deep' }
  expect((await ann.act(ADD, over)).body).toEqual({ error })
  expect(await (await ann.connect()).act(ADD, over)).toMatchObject(error)
  expect((await ann.act(ADD, { padding: nested(limits.jsonDepth - 1) })).status).toBe(200)
})

test('nameLength counts characters as people see them', async () => {
  const roomId = await createRoom({ game: 'counter' })
  const { body } = await api(`/rooms/${roomId}/join`, { body: { name: '🇳🇿'.repeat(6) } })
  expect(body.error.message).toBe('name: is too long: at most 5 characters')
  expect((await join(roomId, { name: '🇳🇿'.repeat(5) })).playerId).toBe('p1')
})

test('chatLength bounds a line over both transports', async () => {
  const ann = await seat()
  const line = (length) => ({ type: 'chat', id: 'a', text: 'x'.repeat(length) })
  const message = 'text: is too long: at most 10 characters'
  expect((await ann.post('/chat', line(11))).body.error.message).toBe(message)
  expect(await (await ann.connect()).ask(line(11))).toMatchObject({ id: 'a', message })
  expect((await ann.post('/chat', line(10))).status).toBe(200)
})

test('chatPerSeat silences one seat, over a restart too', async () => {
  const { roomId, players } = await table({ game: 'counter' })
  const say = (player, id) => player.post('/chat', { id: `${id}`, text: 'hi' })
  expect(await statuses(4, (id) => say(players[0], id))).toEqual([200, 200, 200, 409])
  await evict(roomId)
  expect(failure(await say(players[0], 4))).toEqual([409, 'CHAT_FULL'])
  expect((await say(players[1], 0)).status).toBe(200)
})

test('socketsPerSeat closes the oldest, so that a player can always come back', async () => {
  const ann = await seat()
  const [oldest, ...others] = [await ann.connect(), await ann.connect(), await ann.connect()]
  expect(await oldest.until(({ closed }) => closed)).toBe(CLOSE_CODES.replaced)
  for (const socket of others) expect(await socket.act(FLY)).toMatchObject({ type: 'denied' })
})

test('spectatorsPerRoom turns spectators away until one goes, and never a player', async () => {
  const { roomId, players, spectator } = await table({ game: 'counter' })
  const [first] = [await spectator.connect(), await spectator.connect()]
  const refused = await handshake(roomId)
  expect([refused.status, (await refused.json()).error.code]).toEqual([409, 'ROOM_FULL'])
  expect((await players[0].connect()).doc.you).toBe('p1')
  first.close()
  await first.until(({ closed }) => closed)
  expect((await spectator.connect()).doc.you).toBeNull()
})

test('movesPerRoom stops the game, with the reason', async () => {
  const ann = await seat({ options: { target: 100 } })
  expect(await statuses(13, () => ann.act(ADD))).toEqual([...Array(12).fill(200), 409])
  expect(await ann.get()).toMatchObject({
    legal: [],
    room: { status: 'stopped', stopReason: 'a room may have at most 12 moves' },
  })
})

test('missedTurns is how many timeouts in a row make a player away', async () => {
  const ann = await seat({ turnSeconds: 5 })
  const away = []
  for (let turn = 0; turn < limits.missedTurns; turn++) {
    await ringAfter(5, (await ann.get()).room.id)
    away.push((await ann.get()).room.seats[0].away)
  }
  expect(away).toEqual([undefined, undefined, true])
})

describe('the rate limits', () => {
  const BURST = 4 * limits.messagesPerSecond
  const createFrom = (address) =>
    api('/rooms', { body: { game: 'counter' }, headers: { 'CF-Connecting-IP': address } })

  beforeEach(() => {
    hostedEnv.RATE_LIMITS = undefined
  })

  test('messagesPerSecond is for a seat, over both transports, and says when to retry', async () => {
    const [ann, bob] = (await table({ game: 'counter' })).players
    const socket = await ann.connect()
    // The socket's key counted as a message.
    pass(1)
    expect(await statuses(BURST, () => ann.act(FLY))).toEqual(Array(BURST).fill(409))
    expect(await socket.act(ADD)).toMatchObject({ type: 'error', code: 'RATE_LIMITED' })
    const refused = await ann.act(ADD)
    expect(failure(refused)).toEqual([429, 'RATE_LIMITED'])
    expect(failure(await bob.act(ADD))).toEqual([409, 'NOT_YOUR_TURN'])
    expect(refused.headers.get('Retry-After')).toBe('1')
    pass(1)
    expect((await ann.act(ADD)).body).toMatchObject({ type: 'ack', seq: 1 })
  })

  test("asking why not needs the seat's token, and shares that seat's limit", async () => {
    const { roomId, players } = await table({ game: 'counter' })
    const [ann, bob] = players
    const [stranger] = (await table({ game: 'counter' })).players
    const askWith = (token) => api(`/rooms/${roomId}/why-not`, { token, body: { action: FLY } })
    for (const token of [undefined, 'made-up', stranger.token])
      expect(failure(await askWith(token))).toEqual([401, 'BAD_TOKEN'])
    expect(await statuses(BURST, () => askWith(ann.token))).toEqual(Array(BURST).fill(200))
    expect(failure(await askWith(ann.token))).toEqual([429, 'RATE_LIMITED'])
    expect(failure(await ann.act(ADD))).toEqual([429, 'RATE_LIMITED'])
    expect((await askWith(bob.token)).body.denial.code).toBe('UNKNOWN_ACTION')
  })

  test('roomsPerMinute is for an address, and says when to retry', async () => {
    expect(await statuses(3, () => createFrom('192.0.2.1'))).toEqual([201, 201, 201])
    const refused = await createFrom('192.0.2.1')
    expect(failure(refused)).toEqual([429, 'RATE_LIMITED'])
    expect((await createFrom('192.0.2.2')).status).toBe(201)
    expect(refused.headers.get('Retry-After')).toBe('20')
    pass(20)
    expect((await createFrom('192.0.2.1')).status).toBe(201)
  })

  test('an IPv6 network counts as one address', async () => {
    expect(await statuses(4, (n) => createFrom(`2001:db8::${n}`))).toEqual([201, 201, 201, 429])
    expect((await createFrom('2001:db8:0:1::1')).status).toBe(201)
  })

  test('RATE_LIMITS=off lifts both', async () => {
    hostedEnv.RATE_LIMITS = 'off'
    const ann = await seat()
    expect(await statuses(2 * BURST, () => ann.act(FLY))).not.toContain(429)
    expect(await statuses(6, () => createFrom('192.0.2.1'))).toEqual(Array(6).fill(201))
  })

  test.each(['seat', 'spectator'])(
    'a flooding %s is closed while the table plays on',
    async (who) => {
      const { players, spectator } = await table({ game: 'counter', seats: 3 })
      const [ann, bob] = [await players[0].connect(), await players[1].connect()]
      const flooder = await (who === 'seat' ? players[2] : spectator).connect()
      for (let sent = 0; sent < 200; sent++) flooder.send({ type: 'action', id: 'a', action: FLY })
      expect(await ann.act(ADD)).toMatchObject({ type: 'ack' })
      expect(await flooder.until(({ closed }) => closed)).toBe(CLOSE_CODES.flooding)
      await bob.until(({ doc }) => doc.seq === 1)
      expect(await bob.act(ADD)).toMatchObject({ type: 'ack' })
    },
  )
})

import { env } from 'cloudflare:workers'
import { describe, expect, test, vi } from 'vitest'
import { createClient } from '../../../src/client/index.ts'
import { counter } from '../games.ts'
import { api, createRoom, evict, failure, handshake, ORIGIN, send } from '../harness.ts'
import { deploy, hostSample } from '../sample.ts'
import { ADD, admin, as, roomOf, serve, settle, storedIn } from '../site.ts'
import { hooks, logs, siteEnv } from '../site-worker.ts'

const DAY = 86_400_000
const failsOnce = () => vi.fn().mockRejectedValueOnce(new Error('down'))
const told = (hook) => hook.mock.calls.map(([notice]) => notice)

test('onStart is called until it succeeds, and then no more', async () => {
  hooks.onStart = failsOnce()
  const { roomId } = await roomOf(['ann', 'bob'], { seed: 1 })
  await evict(roomId)
  await settle(roomId, DAY)
  const notice = { roomId, seeded: true, options: { target: 10 }, players: [{ userId: 'ann' }, {}] }
  expect(told(hooks.onStart)).toMatchObject([notice, notice])
  expect(hooks.onStart.mock.calls[0][1]).toBe(siteEnv)
})

test('onStopped is told of each stop, with its reason', async () => {
  hooks.onStopped = failsOnce()
  hostSample(counter)
  const { roomId, spectator } = await roomOf(['ann'], { game: 'sample' })
  for (const version of ['2.0.0', '1.0.0', '2.0.0']) {
    await deploy(roomId, { ...counter, version })
    await spectator.get()
    await settle(roomId, 60_000)
  }
  const notice = { roomId, reason: expect.stringContaining('cannot migrate') }
  expect(told(hooks.onStopped)).toMatchObject([notice, notice, notice])
})

test('onAbandon is told when everyone has left, and when the unfinished room is deleted', async () => {
  hooks.onAbandon = vi.fn()
  const { roomId, players } = await roomOf(['ann', 'bob'])
  for (const player of players) await player.post('/leave')
  await settle(roomId, DAY)
  hooks.onAbandon.mockRejectedValueOnce(new Error('down'))
  await settle(roomId, 30 * DAY)
  expect(told(hooks.onAbandon).map(({ reason }) => reason)).toEqual(['left', 'expired', 'expired'])
  expect(await storedIn(roomId)).toBe('[]')
})

test('a result that onFinish has not taken outlasts the deletion of its room', async () => {
  hooks.onFinish = vi.fn().mockRejectedValue(new Error('down'))
  const { roomId, players } = await roomOf(['ann'], { options: { target: 1 } })
  await players[0].act(ADD)
  await admin.deleteRoom(roomId)
  hooks.onFinish = vi.fn()
  await settle(roomId, DAY)
  expect(told(hooks.onFinish)).toMatchObject([{ roomId, result: { winners: ['p1'] } }])
})

test('onFinish tells who resigned, was removed, ran out of time or was played by a bot', async () => {
  hooks.onFinish = vi.fn()
  const { roomId, players } = await roomOf(['ann', 'bob', 'cy', 'dee'], {
    turnSeconds: 10,
    timeBank: { seconds: 15 },
    options: { target: 99 },
  })
  await players[0].post('/resign')
  await admin.kick(roomId, { playerId: 'p2' })
  await settle(roomId, 2 * 700 + 10_000)
  await players[3].act(ADD)
  await settle(roomId, 60_000)
  const clean = { resigned: false, removed: false, absent: false, outOfTime: false, timeouts: 0 }
  expect(told(hooks.onFinish)).toMatchObject([
    {
      options: { target: 99 },
      seeded: false,
      result: { winners: ['p4'] },
      players: [
        { ...clean, resigned: true, botMoves: 2 },
        { ...clean, removed: true, botMoves: 2 },
        { ...clean, outOfTime: true, timeouts: 1, botMoves: 0 },
        { ...clean, botMoves: 0, userId: 'dee' },
      ],
    },
  ])
})

describe('onChat', () => {
  const chatOf = async (viewer) => (await viewer.get('/chat')).messages.map(({ text }) => text)

  test('may pass, rewrite or refuse a line, and a line is refused if it throws', async () => {
    const verdicts = { plain: undefined, darn: 'd***', spam: false, ad: { refuse: 'No adverts' } }
    hooks.onChat = vi.fn(async ({ text }) => (text in verdicts ? verdicts[text] : JSON.parse('')))
    const { roomId, players } = await roomOf(['ann', 'bob'])
    const socket = await players[0].connect()
    const answers = []
    for (const text of ['plain', 'darn', 'darn', 'spam', 'ad', 'crash']) {
      answers.push(await socket.ask({ type: 'chat', id: text, text }))
    }
    expect(answers.map(({ type, code = type }) => code)).toEqual([
      ...['ack', 'ack', 'ack'],
      ...['CHAT_REFUSED', 'CHAT_REFUSED', 'CHAT_REFUSED'],
    ])
    expect(answers[4].reason).toBe('No adverts')
    expect(await chatOf(players[1])).toEqual(['plain', 'd***'])
    expect(hooks.onChat).toHaveBeenCalledTimes(5)
    const user = { id: 'ann', name: 'Name of ann' }
    expect(hooks.onChat.mock.calls[0]).toEqual([
      { roomId, game: 'counter', playerId: 'p1', user, text: 'plain', to: null },
      siteEnv,
    ])
  })

  test("holds up no move, keeps a seat's lines in order, and drops one whose sender is kicked", async () => {
    const slow = new Set(['first', 'last'])
    hooks.onChat = async ({ text }) => {
      while (slow.has(text)) await scheduler.wait(1)
    }
    const { roomId, players } = await roomOf(['ann', 'bob', 'cy'])
    const socket = await players[0].connect()
    for (const text of ['first', 'second', 'last']) socket.send({ type: 'chat', id: text, text })
    socket.send({ type: 'action', id: 'move', action: ADD })
    await socket.until(({ doc }) => doc.seq === 1)
    slow.delete('first')
    const acks = () => socket.frames.flatMap(({ type, id }) => (type === 'ack' ? id : []))
    await socket.until(() => acks().includes('second'))
    expect(acks()).toEqual(['first', 'second'])
    await admin.kick(roomId, { playerId: 'p1' })
    slow.clear()
    await scheduler.wait(20)
    expect(await chatOf(players[1])).toEqual(['first', 'second'])
  })
})

describe('canWatch', () => {
  const friendsOnly = ({ room, user }) => user?.id === `friend of ${room.seats[0]?.userId}`

  test('guards every route that reads a room, and the socket', async () => {
    const { roomId, players } = await roomOf(['ann', 'bob'])
    const { routes } = serve({ canWatch: friendsOnly }).app
    const reads = routes.filter(
      ({ method, path }) => method === 'GET' && /^.api.rooms.:id/.test(path),
    )
    const paths = [...new Set(reads.map(({ path }) => path.replace('/api/rooms/:id', '')))]
    async function readable(init) {
      const open = []
      for (const path of paths) {
        const { status, webSocket } =
          path === '/ws'
            ? await handshake(roomId, init.token, init.headers)
            : await api(`/rooms/${roomId}${path}`, init)
        webSocket?.accept()
        if (status < 400) open.push(path)
      }
      return open.sort()
    }
    const all = paths.filter((path) => path !== '/hint').sort()
    expect(all).toHaveLength(8)
    for (const headers of [{}, as('eve'), { 'Decklet-Token': 'none' }]) {
      expect(await readable({ headers })).toEqual(['/fairness'])
    }
    expect(await readable({ token: 'made-up' })).toEqual(['/fairness'])
    expect(await readable({ headers: as('friend of ann') })).toEqual(all)
    expect(await readable({ headers: as('bob') })).toEqual(all)
    expect(await readable({ token: players[0].token })).toEqual(all)
  })

  test('lets a spectator in by a key, since a browser cannot add headers to a handshake', async () => {
    const { roomId } = await roomOf(['ann', 'bob'])
    serve({ canWatch: friendsOnly })
    const keyFor = (user) => api(`/rooms/${roomId}/ws-key`, { body: {}, headers: as(user) })
    expect(failure(await keyFor('eve'))).toEqual([403, 'FORBIDDEN'])
    async function offering(key) {
      const headers = { 'Sec-WebSocket-Protocol': `decklet.v1, ${key}` }
      const { status, webSocket } = await handshake(roomId, undefined, headers)
      webSocket?.accept()
      return status
    }
    expect(await offering((await keyFor('friend of ann')).body.protocol)).toBe(101)
    for (const forged of ['key.', 'key.x', 'token.']) expect(await offering(forged)).toBe(401)
  })

  test('does not keep anyone from joining', async () => {
    serve({ canWatch: () => false })
    const roomId = await createRoom({ game: 'counter' })
    const client = createClient({ url: ORIGIN, fetch: send, headers: as('eve') })
    const { token, saved } = await client.join(roomId, { name: 'Eve' })
    expect(saved).toMatchObject((await client.room(roomId, token)).room.fairness)
  })
})

describe('a rate-limiting binding', () => {
  async function statusesFrom(...addresses) {
    const statuses = []
    for (const address of addresses) {
      const headers = { 'CF-Connecting-IP': address }
      statuses.push((await api('/rooms', { body: { game: 'counter' }, headers })).status)
    }
    return statuses
  }

  test("holds across the Worker's instances", async () => {
    const bindings = { RATE_LIMITS: undefined, DECKLET_ROOMS_LIMIT: env.TWO_A_MINUTE }
    const statuses = []
    // Its window is real time, and may turn over once.
    for (let instances = 0; instances < 5; instances++) {
      serve({}, bindings)
      statuses.push(...(await statusesFrom('192.0.2.1')))
    }
    expect([statuses[0], statuses.includes(429)]).toEqual([201, true])
    expect(await statusesFrom('192.0.2.2')).toEqual([201])
  })

  const answering = (success) => ({
    RATE_LIMITS: undefined,
    DECKLET_ROOMS_LIMIT: { limit: async () => ({ success }) },
  })

  test("does not lift the app's own limit", async () => {
    serve({ limits: { roomsPerMinute: 1 } }, answering(true))
    expect(await statusesFrom('192.0.2.1', '192.0.2.1')).toEqual([201, 429])
  })

  test("that is stricter than the app's own limit says so, once", async () => {
    serve({ limits: { roomsPerMinute: 1000 } }, answering(false))
    expect(await statusesFrom('192.0.2.1', '192.0.2.1')).toEqual([429, 429])
    expect(logs).toMatchObject([{ event: 'limit.overridden', binding: 'DECKLET_ROOMS_LIMIT' }])
  })

  test('that fails leaves the count to the Worker', async () => {
    const DECKLET_ROOMS_LIMIT = { limit: () => Promise.reject(new Error('down')) }
    serve({ limits: { roomsPerMinute: 1 } }, { RATE_LIMITS: undefined, DECKLET_ROOMS_LIMIT })
    expect(await statusesFrom('192.0.2.1', '192.0.2.1')).toEqual([201, 429])
  })
})

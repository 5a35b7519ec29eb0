import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { expect, onTestFinished, vi } from 'vitest'
import { applyPatch } from '../../src/protocol/patch.ts'
import { SqlStore } from '../../src/server/room/sql-store.ts'
import { app, createRoom as createAsApp } from './worker.ts'

export const ORIGIN = 'http://decklet.test'

let server = { app, env }

/** Points the harness at another server, for the rest of the test file. */
export function useServer(app, env) {
  server = { app, env }
}

// The pool's `exports.default.fetch` slows with every call, and these tests make thousands.
export const send = (url, init) => server.app.fetch(new Request(url, init), server.env)

export const stubOf = (roomId) => server.env.ROOMS.getByName(roomId)
export const evict = (roomId) => evictDurableObject(stubOf(roomId))
export const inRoom = (roomId, work) =>
  runInDurableObject(stubOf(roomId), (_, state) => work(state))

/** A request: a POST if it has a body, which is sent as it is if it is a string. */
export async function api(path, { body, token, headers = {}, method } = {}) {
  const response = await send(`${ORIGIN}/api${path}`, {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    body: typeof body === 'object' ? JSON.stringify(body) : body,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
  })
  const text = await response.text()
  const isScript = response.headers.get('Content-Type') === 'text/javascript'
  const { status } = response
  return { status, headers: response.headers, text, body: isScript ? text : JSON.parse(text) }
}

export const failure = ({ status, body }) => [status, body.error?.code ?? body.code]

/** Makes a room as a client or, if a client may not have its `seed` or `reveal`, as the app. */
export async function createRoom(body) {
  const created = await api('/rooms', { body })
  if (/^(seed|reveal):/.test(created.body.error?.message)) {
    return (await createAsApp(server.env, body)).roomId
  }
  expect(created.body).toHaveProperty('roomId')
  return created.body.roomId
}

let serial = 0

/** One person's way into a room. Without a token it is a spectator's. */
export function visitor(roomId, { playerId = null, token } = {}) {
  const get = async (path = '') => (await api(`/rooms/${roomId}${path}`, { token })).body
  const post = (path, body = {}) => api(`/rooms/${roomId}${path}`, { token, body })
  return {
    playerId,
    token,
    get,
    post,
    act: (action, more = {}) => post('/actions', { id: `h${++serial}`, action, ...more }),
    connect: () => connect(roomId, token),
  }
}

export async function join(roomId, body = {}, headers = {}) {
  const joined = await api(`/rooms/${roomId}/join`, { body: { name: 'Ann', ...body }, headers })
  expect(joined.body).toHaveProperty('token')
  return visitor(roomId, joined.body)
}

/** A room with every seat taken. */
export async function table(request) {
  const roomId = await createRoom({ seats: 2, ...request })
  const players = []
  const people = (request.seats ?? 2) - (request.bots ?? 0)
  while (players.length < people) players.push(await join(roomId))
  return { roomId, players, spectator: visitor(roomId) }
}

/** Opens a socket as a client does. If the token gets no key, this is that refusal. */
export async function handshake(roomId, token, headers = {}) {
  const key = token && (await api(`/rooms/${roomId}/ws-key`, { token, body: {} }))
  if (key && key.status !== 200) return key
  const protocols = key ? `decklet.v1, ${key.body.protocol}` : 'decklet.v1'
  return send(`${ORIGIN}/api/rooms/${roomId}/ws`, {
    headers: { Upgrade: 'websocket', 'Sec-WebSocket-Protocol': protocols, ...headers },
  })
}

/** A socket that keeps its document current, and every frame that it gets. */
export async function connect(roomId, token, headers = {}) {
  const { webSocket } = await handshake(roomId, token, headers)
  let wakers = []
  const wake = () => {
    for (const waker of wakers) waker()
    wakers = []
  }
  const socket = {
    frames: [],
    doc: undefined,
    closed: undefined,
    /** Its network has gone: the room sees an open socket that says nothing. */
    isSilent: false,
    send: (frame) => webSocket.send(frame.constructor === Object ? JSON.stringify(frame) : frame),
    close: () => webSocket.close(1000),
    async until(isReady) {
      while (!isReady(socket)) await new Promise((resolve) => wakers.push(resolve))
      return isReady(socket)
    },
    /** Sends a frame, and gives the answer to it. */
    ask(frame) {
      const from = socket.frames.length
      socket.send(frame)
      const isAnswer = ({ type }) => ['ack', 'denied', 'error', 'pong'].includes(type)
      return socket.until(() => socket.frames.slice(from).find(isAnswer))
    },
    act: (action, more = {}) =>
      socket.ask({ type: 'action', id: `s${++serial}`, action, seq: socket.doc.seq, ...more }),
  }
  webSocket.addEventListener('message', ({ data }) => {
    const frame = data === 'pong' ? { type: 'pong' } : JSON.parse(data)
    socket.frames.push(frame)
    if (frame.type === 'rollCall' && !socket.isSilent) webSocket.send('here')
    if (frame.type === 'sync') socket.doc = frame.doc
    if (frame.type === 'update') {
      socket.doc = { ...applyPatch(socket.doc, frame.patch), seq: frame.seq }
    }
    wake()
  })
  webSocket.addEventListener('close', ({ code }) => {
    socket.closed = code
    wake()
  })
  webSocket.accept()
  await socket.until(() => socket.doc)
  return socket
}

/** Plays a card where there is one to play, so that games are short. */
export function eagerMove({ legal }, random) {
  const awaited = legal.filter(({ optional }) => !optional)
  const plays = awaited.filter(({ type }) => type === 'PLAY_CARD')
  return random.pick(plays.length > 0 ? plays : awaited)
}

/** Plays the people's moves over HTTP until the game is over. */
export async function playOut(players, random) {
  for (let { view } = await players[0].get(); view.status === 'playing'; ) {
    const mover = players.find(({ playerId }) => view.waitingFor.includes(playerId))
    expect((await mover.act(eagerMove(await mover.get(), random))).status).toBe(200)
    view = (await mover.get()).view
  }
}

/** Stops time, so far ahead that an alarm rings only when a test rings it. */
export const stopTime = () => void vi.setSystemTime('2100-01-01')
export const passTime = (ms) => void vi.setSystemTime(Date.now() + ms)
export const alarmOf = (roomId) => inRoom(roomId, ({ storage }) => storage.getAlarm())
export const ring = (roomId) => runDurableObjectAlarm(stubOf(roomId))

/** Lets stopped time pass, and rings the room's alarm each time that it falls due. */
export async function wait(roomId, ms) {
  const end = Date.now() + ms
  for (let at = await alarmOf(roomId); at !== null && at <= end; at = await alarmOf(roomId)) {
    vi.setSystemTime(Math.max(at, Date.now()))
    await ring(roomId)
  }
  vi.setSystemTime(end)
}

const THINKING_MS = 3000
const BOT_DELAY_MS = 700

/** Under stopped time, plays the people's moves and waits for the bots', up to a move or the end. */
export async function playOn({ roomId, players }, random, lastSeq = Number.POSITIVE_INFINITY) {
  for (;;) {
    const { view, room, seq } = await players[0].get()
    if (room.status !== 'playing' || seq >= lastSeq) return
    const mover = players.find(({ playerId }) => view.waitingFor.includes(playerId))
    await wait(roomId, mover ? THINKING_MS : BOT_DELAY_MS)
    if (mover) expect((await mover.act(eagerMove(await mover.get(), random))).status).toBe(200)
  }
}

/** Changes a game until the test ends. A room takes the new rules up once it is evicted. */
export function changeRules(game, changes) {
  const before = Object.keys(changes).map((key) => [key, game[key]])
  Object.assign(game, changes)
  onTestFinished(() => void Object.assign(game, Object.fromEntries(before)))
}

export const query = (roomId, sql) =>
  inRoom(roomId, ({ storage }) => storage.sql.exec(sql).toArray())

/** The moves in a room's log. */
export async function movesOf(roomId) {
  return inRoom(roomId, ({ storage }) => {
    const store = new SqlStore(storage)
    store.loadRecord()
    return [...store.moves()].map(({ move }) => move)
  })
}

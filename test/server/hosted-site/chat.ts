import { env } from 'cloudflare:workers'
import { beforeEach, describe, expect, test } from 'vitest'
import { answers } from '../../../src/protocol/answer-schemas.ts'
import { api, createRoom, evict, failure, join, table, useServer } from '../harness.ts'
import { freshServer, pass, ringAfter } from '../hosted.ts'
import { app } from '../worker.ts'

const say = (player, text, more = {}) => player.post('/chat', { id: text, text, ...more })
const texts = (messages) => messages.map(({ text }) => text)
const heard = ({ frames }) => frames.filter(({ type }) => type === 'chat')

/** A bad frame's answer comes after all that the room had sent before. */
const drain = (socket) => socket.ask('{')

beforeEach(() => {
  freshServer()
  useServer(app, env)
})

test('a message to all reaches every socket, and a later one in its sync', async () => {
  const { roomId, players, spectator } = await table({ game: 'counter' })
  const sockets = await Promise.all([...players, spectator].map((each) => each.connect()))
  const ack = await sockets[0].ask({ type: 'chat', id: 'a', text: 'hello', from: 'p2' })
  expect(ack).toEqual({ type: 'ack', id: 'a', seq: 0 })
  const message = { type: 'chat', id: 'a', from: 'p1', text: 'hello', at: Date.now() }
  for (const socket of sockets) expect(await socket.until(() => heard(socket)[0])).toEqual(message)
  await evict(roomId)
  expect((await players[1].connect()).frames[0].chat).toEqual([message])
})

test('a message that is sent again, after a restart too, is kept once', async () => {
  const { roomId, players } = await table({ game: 'counter' })
  const [ann, bob] = players
  const first = await say(ann, 'hi')
  await ann.act({ type: 'ADD' })
  await evict(roomId)
  const socket = await ann.connect()
  expect(await socket.ask({ type: 'chat', id: 'hi', text: 'hi' })).toEqual(first.body)
  expect(heard(socket)).toEqual([])
  await say(bob, 'hi')
  expect((await ann.get('/chat')).messages.map(({ from }) => from)).toEqual(['p1', 'p2'])
})

test('the sync has the recent chat, and pages give the rest once each, in order', async () => {
  const [ann, bob] = (await table({ game: 'counter' })).players
  const said = Array.from({ length: 110 }, (_, n) => `${n}`)
  const socket = await ann.connect()
  for (const text of said) {
    // Several in each millisecond, so that a page's edge falls among them.
    if (text % 7 === 0) pass(1)
    await socket.ask({ type: 'chat', id: text, text })
  }
  const pages = [await bob.get('/chat')]
  while (pages[0].cursor) pages.unshift(await bob.get(`/chat?before=${pages[0].cursor}`))
  expect(pages.length).toBeGreaterThan(1)
  expect(pages.flatMap(({ messages }) => texts(messages))).toEqual(said)
  expect((await bob.connect()).frames[0].chat).toEqual(pages.at(-1).messages)
  expect(answers.chat.parse(pages.at(-1))).toEqual(pages.at(-1))
})

test('a spectator cannot speak, and nobody can be told who has no seat', async () => {
  const { players, spectator } = await table({ game: 'counter' })
  expect(failure(await say(spectator, 'hi'))).toEqual([401, 'BAD_TOKEN'])
  expect(failure(await say(players[0], 'hi', { to: ['p2', 'p3'] }))).toEqual([
    409,
    'UNKNOWN_PLAYER',
  ])
  expect(failure(await say(players[0], 'hi', { to: [] }))).toEqual([400, 'BAD_REQUEST'])
  expect(await players[1].get('/chat')).toEqual({ messages: [] })
})

describe('a private message', () => {
  test('reaches its seats, and changes nothing that anyone else can get', async () => {
    const request = { game: 'counter', seats: 3, options: { target: 1 } }
    const { players, spectator } = await table(request)
    const [ann, bob, cy] = players
    await ann.act({ type: 'ADD' })
    const sockets = []
    for (const each of [ann, bob, cy, spectator]) sockets.push(await each.connect())
    const paths = ['', '/chat', '/events', '/replay', '/replay/steps?seat=all']
    async function seenByOthers() {
      const frames = []
      for (const socket of sockets.slice(2)) {
        await drain(socket)
        frames.push(socket.frames.filter(({ type }) => type !== 'error'))
      }
      const pages = [cy, spectator].flatMap((each) => paths.map((path) => each.get(path)))
      return [frames, await Promise.all(pages)]
    }
    await say(ann, 'one')
    const before = await seenByOthers()
    await say(ann, 'psst', { to: ['p2'] })
    expect(await seenByOthers()).toEqual(before)

    for (const socket of sockets.slice(0, 2)) {
      expect(await socket.until(() => heard(socket)[1])).toMatchObject({ text: 'psst', to: ['p2'] })
    }
    expect(texts((await bob.get('/chat')).messages)).toEqual(['one', 'psst'])
    expect(JSON.stringify(await bob.get('/replay'))).not.toContain('psst')

    // Nothing in the next message or its ack has counted the one between.
    expect((await say(cy, 'two')).body).toEqual({ type: 'ack', id: 'two', seq: 1 })
    const toAll = (from, text) => ({ type: 'chat', id: text, from, text, at: Date.now() })
    for (const other of [cy, spectator]) {
      const { chat } = (await other.connect()).frames[0]
      expect(chat).toEqual([toAll('p1', 'one'), toAll('p3', 'two')])
    }
  })

  test('is not inherited with a seat', async () => {
    const roomId = await createRoom({ game: 'counter', seats: 3 })
    const [ann, bob] = [await join(roomId), await join(roomId)]
    await say(ann, 'to Bob', { to: ['p2'] })
    await say(bob, 'to Ann', { to: ['p1'] })
    await bob.post('/leave')
    expect(await (await join(roomId)).get('/chat')).toEqual({ messages: [] })
  })
})

describe('typed text', () => {
  test.each([
    ['Japanese', '山田 太郎'],
    ['Arabic with a direction mark', '\u200fمحمد'],
    ['a decomposed accent', 'Zoe\u0308'],
    ['forty families', '👨‍👩‍👧‍👦'.repeat(40)],
    ['markup', `<img src=x onerror="a('&amp;')">`],
    ['outer spaces', '  a\n'],
    ['NUL', 'a\0b'],
    ['lone surrogates', '\udc00a\ud800'],
  ])('with %s comes back exactly, as a name and as chat', async (_, text) => {
    const roomId = await createRoom({ game: 'counter', listed: true })
    const ann = await join(roomId, { name: text })
    await (await ann.connect()).ask({ type: 'chat', id: 'a', text })
    await say(ann, text, { id: 'b' })
    await evict(roomId)
    const { doc, chat } = (await ann.connect()).frames[0]
    expect([doc.room.seats[0].name, (await ann.get('/replay')).names.p1]).toEqual([text, text])
    expect(texts([...chat, ...(await ann.get('/chat')).messages])).toEqual(Array(4).fill(text))
  })

  test.each([
    ['', 'name: must not be empty'],
    [' \t\u200b', 'name: must not be empty'],
    ['a'.repeat(41), 'name: is too long: at most 40 characters'],
  ])('%j is refused as a name, with the reason', async (name, message) => {
    const roomId = await createRoom({ game: 'counter' })
    const { body } = await api(`/rooms/${roomId}/join`, { body: { name } })
    expect(body).toEqual({ error: { code: 'BAD_REQUEST', message } })
  })
})

test('a clock that steps back does not put chat out of order', async () => {
  const [ann] = (await table({ game: 'counter' })).players
  await say(ann, 'first')
  pass(-60)
  await say(ann, 'second')
  const { messages } = await ann.get('/chat')
  expect(texts(messages)).toEqual(['first', 'second'])
  expect(messages[1].at).toBe(messages[0].at)
})

test('by default a finished room, with its chat, sets no alarm and is kept', async () => {
  const { roomId, players } = await table({ game: 'counter', options: { target: 1 } })
  await players[0].act({ type: 'ADD' })
  await say(players[0], 'good game')
  await ringAfter(1000 * 24 * 60 * 60, roomId)
  expect(await ringAfter(1, roomId)).toBe(false)
  expect(texts((await players[1].get('/chat')).messages)).toEqual(['good game'])
})

import { describe, expect, test } from 'vitest'
import { verifyReplay } from '../../../src/index.ts'
import { CLOSE_CODES } from '../../../src/protocol/messages.ts'
import { counter } from '../games.ts'
import { api, createRoom, evict, failure, handshake, join, passTime } from '../harness.ts'
import { deploy, drain, hostSample } from '../sample.ts'
import { ADD, admin, as, listed, roomOf, serve, settle, storedIn } from '../site.ts'
import { logs, SECRET, siteEnv } from '../site-worker.ts'

const say = (player, text, more) => player.post('/chat', { id: text, text, ...more })
const chatOf = async (viewer) => (await viewer.get('/chat')).messages.map(({ text }) => text)
const knock = (roomId, user, body) =>
  api(`/rooms/${roomId}/join`, { body: { name: 'x', ...body }, headers: as(user) })
const next = { ...counter, version: '2.0.0' }

describe("every operator's route", () => {
  async function answersTo(roomId, token) {
    const { routes } = serve({}, token === 'unset' ? { ADMIN_TOKEN: undefined } : {}).app
    const own = routes.filter(({ path, method }) => path.includes('/admin') && method !== 'ALL')
    const answers = {}
    for (const { method, path } of own) {
      const url = path.replace('/api', '').replace(':id', roomId)
      const body = method === 'GET' ? undefined : { playerId: 'p1', reason: 'x', userId: 'ann' }
      answers[`${method} ${path}`] = failure(await api(url, { method, body, token })).join(' ')
    }
    expect(Object.keys(answers)).toHaveLength(20)
    return [...new Set(Object.values(answers))]
  }

  test("refuses no secret, a wrong one and a seat's token, and changes nothing", async () => {
    const { roomId, players } = await roomOf(['ann', 'bob'])
    const before = await storedIn(roomId)
    for (const token of [undefined, 'wrong', SECRET.slice(1), `${SECRET}x`, players[0].token]) {
      expect(await answersTo(roomId, token)).toEqual(['401 UNAUTHENTICATED'])
    }
    expect(await storedIn(roomId)).toBe(before)
    expect(JSON.stringify(logs)).not.toContain(SECRET.slice(1))
  })

  test('stays shut to a short ADMIN_TOKEN, and says how to make one', async () => {
    serve({}, { ADMIN_TOKEN: 'let-me-in' })
    const answer = await api('/admin/days', { token: 'let-me-in' })
    expect(failure(answer)).toEqual([403, 'FORBIDDEN'])
    expect(answer.body.error.message).toContain('openssl rand -hex 32')
  })

  test('makes an address that guesses wait, and nobody else', async () => {
    serve({}, { RATE_LIMITS: undefined })
    const ask = (address, token) =>
      api('/admin/days', { token, headers: { 'CF-Connecting-IP': address } })
    async function statuses(count, token) {
      const answers = await Promise.all(
        Array.from({ length: count }, () => ask('192.0.2.1', token)),
      )
      return answers.map(({ status }) => status).sort()
    }
    expect(await statuses(11, undefined)).toEqual(Array(11).fill(401))
    expect(await statuses(11, SECRET)).toEqual(Array(11).fill(200))
    expect(await statuses(11, 'wrong')).toEqual([...Array(10).fill(401), 429])
    expect(await statuses(1, SECRET)).toEqual([429])
    expect((await ask('192.0.2.2', SECRET)).status).toBe(200)
    passTime(60_000)
    expect(await statuses(1, SECRET)).toEqual([200])
  })

  test('does not exist without ADMIN_TOKEN', async () => {
    expect(await answersTo('0000-0000-0000', 'unset')).toEqual(['404 NOT_FOUND'])
  })
})

test('a room is shown with its users and private chat, and no card or secret', async () => {
  const { roomId, players } = await roomOf(['ann', 'bob'], { game: 'uno', seed: 'the-seed' })
  await say(players[0], 'psst', { to: ['p2'] })
  const details = await admin.showRoom(roomId.toUpperCase())
  expect(details).toMatchObject({
    roomId,
    status: 'playing',
    seats: [{ userId: 'ann', name: 'Name of ann' }, { userId: 'bob' }],
    chat: [{ text: 'psst', to: ['p2'] }],
  })
  const { zones } = (await players[0].get()).view
  const cards = Object.values(zones).flatMap((zone) => zone.cards.map(({ id }) => id))
  for (const hidden of [...cards, 'the-seed', 'tokenHashes']) {
    expect(JSON.stringify(details)).not.toContain(hidden)
  }
})

describe('a kick', () => {
  test('ends the token and the sockets, and the game goes on without that person', async () => {
    const { roomId, players, spectator } = await roomOf(['ann', 'bob', 'cy'], {
      options: { target: 3 },
    })
    const [ann, bob, cy] = players
    const socket = await ann.connect()
    for (let times = 0; times < 2; times++) await admin.kick(roomId, { playerId: 'p1' })
    expect(await socket.until(({ closed }) => closed)).toBe(CLOSE_CODES.kicked)
    await evict(roomId)
    expect(failure(await say(ann, 'still here'))).toEqual([401, 'BAD_TOKEN'])
    expect((await handshake(roomId, ann.token)).status).toBe(401)
    expect(failure(await knock(roomId, 'ann'))).toEqual([403, 'FORBIDDEN'])
    await settle(roomId, 700)
    await bob.act(ADD)
    await cy.act(ADD)
    const replay = await spectator.get('/replay')
    expect(replay.actions.filter(({ type }) => type === '@resign')).toMatchObject([
      { payload: { playerId: 'p1', reason: 'removed' } },
    ])
    expect(verifyReplay(counter, replay)).toEqual({ ok: true })
    expect(logs).toContainEqual({ level: 'info', event: 'admin.kick', roomId, playerId: 'p1' })

    const rematch = (await bob.post('/rematch')).body.roomId
    expect(failure(await knock(rematch, 'ann', { invitation: ann.token }))[1]).toBe('ROOM_FULL')
  })

  test('before the start frees the seat, and a repeat with `since` spares the next holder', async () => {
    const { roomId } = await roomOf(['ann'], { seats: 3 })
    const [{ playerId, since }] = (await admin.showRoom(roomId)).seats
    await admin.kick(roomId, { playerId, since })
    expect(failure(await knock(roomId, 'ann'))).toEqual([403, 'FORBIDDEN'])
    const bob = await join(roomId, {}, as('bob'))
    await admin.kick(roomId, { playerId, since })
    expect((await bob.get()).you).toBe('p1')
  })

  test('from a stopped game is played when the game goes on', async () => {
    hostSample(counter)
    const { roomId, spectator } = await roomOf(['ann', 'bob'], { game: 'sample' })
    await deploy(roomId, next)
    await admin.kick(roomId, { playerId: 'p1' })
    expect((await spectator.get()).room.status).toBe('stopped')
    await deploy(roomId, counter)
    expect((await spectator.get()).view.result).toEqual({ winners: ['p2'], reason: 'resignation' })
  })

  test('names what is wrong with the seat', async () => {
    const { roomId } = await roomOf(['ann'], { seats: 2, bots: 1 })
    await expect(admin.kick(roomId, { playerId: 'p2' })).rejects.toThrow('p2 is a bot')
    await expect(admin.kick(roomId, { playerId: 'P1' })).rejects.toThrow('are p1, p2')
  })
})

describe('an end', () => {
  test('finishes the game once, and its replay says who did', async () => {
    const { roomId, players, spectator } = await roomOf(['ann', 'bob'], { turnSeconds: 10 })
    await players[0].act(ADD)
    const result = { winners: ['p2'], scores: { p1: 0, p2: 1 } }
    await admin.end(roomId, { reason: 'Cheating', result })
    await admin.end(roomId, { reason: 'Again' })
    await evict(roomId)
    expect(await spectator.get()).toMatchObject({
      room: { status: 'finished', endReason: 'Cheating', deadline: null },
      view: { result },
    })
    const replay = await spectator.get('/replay')
    expect(verifyReplay(counter, replay)).toEqual({ ok: true, endReason: 'Cheating' })
    expect(verifyReplay(counter, { ...replay, endReason: undefined }).ok).toBe(false)
    expect(await listed({ status: 'finished' })).toEqual([roomId])
  })

  test('works on a stopped game, whose rules cannot run', async () => {
    hostSample(counter)
    const { roomId, spectator } = await roomOf(['ann', 'bob'], { game: 'sample' })
    await deploy(roomId, next)
    await admin.end(roomId, { reason: 'The rules have changed' })
    const replay = await spectator.get('/replay')
    expect(replay).toMatchObject({ status: 'finished', result: { winners: [] } })
    expect(verifyReplay({ ...counter, id: 'sample' }, replay).ok).toBe(true)
  })

  test('is refused for an unknown winner, before the start, and from a player', async () => {
    const { roomId, players } = await roomOf(['ann', 'bob'])
    const ending = { reason: 'x', result: { winners: ['p1'] } }
    await expect(admin.end(roomId, { reason: 'x', result: { winners: ['p9'] } })).rejects.toThrow(
      'result.winners: may name only p1, p2',
    )
    const sent = await players[0].act({ type: '@end', payload: ending })
    expect(failure(sent)).toEqual([409, 'UNKNOWN_ACTION'])
    const waiting = await createRoom({ game: 'counter' })
    await expect(admin.end(waiting, ending)).rejects.toMatchObject({ code: 'WRONG_STATUS' })
  })
})

test('a muted seat plays but cannot chat, in the rematch too, until it is unmuted', async () => {
  const { roomId, players } = await roomOf(['ann'], { options: { target: 1 } })
  const [ann] = players
  await admin.mute(roomId, { playerId: 'p1' })
  expect(failure(await say(ann, 'a'))).toEqual([409, 'MUTED'])
  expect((await ann.act(ADD)).status).toBe(200)
  const again = await join((await ann.post('/rematch')).body.roomId, {}, as('ann'))
  expect(failure(await say(again, 'b'))).toEqual([409, 'MUTED'])
  await admin.mute(roomId, { playerId: 'p1', muted: false })
  expect((await say(ann, 'c')).status).toBe(200)
})

test('a deleted line goes for its readers alone, and sending it again does not bring it back', async () => {
  const { roomId, players, spectator } = await roomOf(['ann', 'bob'])
  const [ann, bob] = players
  const sockets = [await bob.connect(), await spectator.connect()]
  await say(ann, 'fine')
  await say(ann, 'rude', { to: ['p2'] })
  for (let times = 0; times < 2; times++) {
    await admin.deleteChatLine(roomId, { from: 'p1', id: 'rude' })
  }
  for (const socket of sockets) await drain(socket)
  expect(sockets.map(({ frames }) => frames.filter(({ type }) => type === 'chatDeleted'))).toEqual([
    [{ type: 'chatDeleted', from: 'p1', id: 'rude' }],
    [],
  ])
  await evict(roomId)
  await say(ann, 'rude', { to: ['p2'] })
  expect(await chatOf(bob)).toEqual(['fine'])
})

describe('a user', () => {
  async function roomsOfMallory() {
    const finished = await roomOf(['mallory', 'bob'], { options: { target: 1 } })
    await finished.players[0].act(ADD)
    await settle(finished.roomId)
    const rooms = [
      finished,
      await roomOf(['mallory', 'bob']),
      await roomOf(['mallory', 'bob'], { seats: 3 }),
    ]
    for (const { players } of rooms) {
      await say(players[0], 'spam')
      await say(players[1], 'hello')
    }
    const reserve = [{ id: 'mallory', name: 'Mal' }]
    const kept = await serve().createRoom(siteEnv, { game: 'counter', reserve })
    await admin.showRoom(kept.roomId)
    return { rooms, ids: [...rooms, kept].map(({ roomId }) => roomId) }
  }

  test('is removed from every room, finished ones and reserved seats too', async () => {
    const { rooms, ids } = await roomsOfMallory()
    expect(await admin.removeUser('mallory')).toEqual({ rooms: 4 })
    expect(await admin.removeUser('mallory')).toEqual({ rooms: 0 })
    for (const { players } of rooms) {
      expect(failure(await say(players[0], 'more'))).toEqual([401, 'BAD_TOKEN'])
      expect((await say(players[1], 'bye')).status).toBe(200)
    }
    for (const id of ids) expect((await knock(id, 'mallory')).status).toBe(403)
    expect((await api('/my/rooms', { headers: as('mallory') })).body.rooms).toEqual([])
  })

  test('who is erased leaves no name, id or chat, and games that verify', async () => {
    const { rooms, ids } = await roomsOfMallory()
    logs.length = 0
    expect(await serve().admin(siteEnv).eraseUser('mallory')).toEqual({ rooms: 4 })
    expect(await admin.eraseUser('mallory')).toEqual({ rooms: 0 })
    const left = [...(await Promise.all(ids.map(storedIn))), await admin.listRooms(), logs]
    expect(JSON.stringify(left)).not.toMatch(/mallory|Mal\b|spam/)
    expect(await listed({ user: 'mallory' })).toEqual([])
    for (const { players } of rooms) expect(await chatOf(players[1])).toEqual(['hello'])
    for (const { spectator } of rooms.slice(0, 2)) {
      const replay = await spectator.get('/replay')
      expect([replay.names.p1, verifyReplay(counter, replay).ok]).toEqual(['Deleted user', true])
    }
  })

  test('with more rooms than one batch takes is removed from them all', async () => {
    const server = serve()
    for (let made = 0; made < 23; made++) {
      const { roomId } = await server.createRoom(siteEnv, {
        game: 'counter',
        reserve: [{ id: 'a' }],
      })
      await admin.showRoom(roomId)
    }
    expect(await admin.removeUser('a')).toEqual({ rooms: 23 })
  })
})

describe('deleting', () => {
  test('closes the sockets, leaves nothing stored or listed, and can be repeated', async () => {
    const { roomId, players } = await roomOf(['ann'], { seats: 2, listed: true })
    const socket = await players[0].connect()
    await settle(roomId)
    expect((await api('/rooms')).body.rooms).toHaveLength(1)
    for (let times = 0; times < 2; times++) await admin.deleteRoom(roomId)
    expect(await socket.until(({ closed }) => closed)).toBe(CLOSE_CODES.expired)
    expect(failure(await api(`/rooms/${roomId}`))).toEqual([404, 'ROOM_NOT_FOUND'])
    await expect.poll(() => storedIn(roomId)).toBe('[]')
    expect([await listed(), (await api('/rooms')).body.rooms]).toEqual([[], []])
  })

  test('works after reads that stopped in the middle of a table', async () => {
    const { roomId, players } = await roomOf(['ann'])
    for (let line = 0; line < 60; line++) {
      await say(players[0], `${line}`)
      passTime(1)
    }
    expect((await admin.showRoom(roomId)).chatCursor).toBeDefined()
    await admin.deleteRoom(roomId)
    expect(failure(await api(`/rooms/${roomId}`))).toEqual([404, 'ROOM_NOT_FOUND'])
  })

  test('by status and age goes by the last move, and not by when the room was made', async () => {
    const [old, busy, done] = [await roomOf(['a']), await roomOf(['b']), await roomOf(['c'])]
    await admin.end(done.roomId, { reason: 'x' })
    passTime(100_000)
    await busy.players[0].act(ADD)
    const fresh = await roomOf(['d'])
    expect(await admin.deleteRooms({ status: 'playing', olderThanSeconds: 50 })).toEqual({
      rooms: 1,
    })
    await expect.poll(listed).toEqual([fresh, done, busy].map(({ roomId }) => roomId))
    expect((await old.spectator.get()).error.code).toBe('ROOM_NOT_FOUND')
  })
})

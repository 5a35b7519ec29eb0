import { runDurableObjectAlarm } from 'cloudflare:test'
import { expect, test } from 'vitest'
import { uno } from '../../src/games/uno/index.ts'
import { SeededRandomProvider, startGame, verifyReplay } from '../../src/index.ts'
import { createRoom, eagerMove, evict, join, stubOf, table, visitor } from './harness.ts'
import { logs } from './worker.ts'

const ADD = { type: 'ADD' }

test.each([
  [1, {}],
  [2, { challenge: true, stacking: true }],
  [3, { sevenZero: true }],
])('game %i: patched documents equal GET, however the room is evicted', async (seed, options) => {
  const random = new SeededRandomProvider(seed)
  const roomId = await createRoom({ game: 'uno', seats: 4, seed, options })
  const people = [visitor(roomId)]
  const sockets = [await people[0].connect()]
  for (let seat = 0; seat < 4; seat++) {
    people.push(await join(roomId))
    sockets.push(await people.at(-1).connect())
    if (seat % 2) await evict(roomId)
  }
  const agree = () =>
    Promise.all(
      sockets.map(async (socket, index) => {
        const fetched = await people[index].get()
        // An answer comes after every frame that was sent before it.
        await socket.ask('{}')
        expect(socket.doc).toEqual(fetched)
      }),
    )
  await agree()
  while (sockets[0].doc.room.status === 'playing') {
    if (random.int(0, 7) === 0) await evict(roomId)
    const mover = sockets.find(({ doc }) => doc.view.waitingFor.includes(doc.you))
    const ack = await mover.act(eagerMove(mover.doc, random))
    expect(ack).toMatchObject({ type: 'ack', seq: mover.doc.seq })
    await agree()
  }
  expect(verifyReplay(uno, await people[0].get('/replay'))).toEqual({ ok: true })
})

test('a seeded room deals as startGame does, ignores entropy, and says so', async () => {
  const roomId = await createRoom({ game: 'uno', seed: 7 })
  const ann = await join(roomId, { entropy: 'a' })
  await join(roomId, { entropy: 'b' })
  const { view, room } = await ann.get()
  expect(view).toEqual(startGame(uno, { players: ['p1', 'p2'], seed: 7 }).viewFor('p1'))
  expect(room.fairness.seeded).toBe(true)
})

test.each(['random', 'basic'])('%s bots play against a person to the end', async (botLevel) => {
  const request = { game: 'uno', seats: 4, bots: 3, botLevel, botDelayMs: 0, seed: 5 }
  const { players } = await table(request)
  const socket = await players[0].connect()
  const random = new SeededRandomProvider(5)
  const isOver = () => socket.doc.room.status !== 'playing'
  while (await socket.until(({ doc }) => isOver() || doc.view.currentPlayerId === 'p1')) {
    if (isOver()) break
    await socket.act(eagerMove(socket.doc, random))
  }
  expect(socket.doc.room.seats.map(({ bot }) => bot)).toEqual([false, true, true, true])
  expect(verifyReplay(uno, await players[0].get('/replay'))).toEqual({ ok: true })
})

test('an alarm that rings early does not hurry a bot', async () => {
  const { roomId, players } = await table({ game: 'counter', bots: 1, botDelayMs: 600_000 })
  await players[0].act(ADD)
  expect(await runDurableObjectAlarm(stubOf(roomId))).toBe(true)
  expect((await players[0].get()).seq).toBe(1)
  expect(await runDurableObjectAlarm(stubOf(roomId))).toBe(true)
})

test('a repeated id gets its first ack, over either transport and after a restart', async () => {
  const { roomId, players } = await table({ game: 'counter', seats: 1, options: { target: 66 } })
  const [ann] = players
  const first = (await ann.act(ADD, { id: '__proto__' })).body
  expect(first).toEqual({ type: 'ack', id: '__proto__', seq: 1 })
  for (let move = 0; move < 63; move++) await ann.act(ADD)
  await evict(roomId)
  const socket = await ann.connect()
  expect(await socket.act(ADD, { id: '__proto__', seq: 0 })).toEqual(first)
  expect((await ann.get()).seq).toBe(64)
})

test("one seat's ids are not another's", async () => {
  const { players } = await table({ game: 'counter' })
  for (const player of players) await player.act(ADD, { id: 'same' })
  expect((await players[0].get()).view.variables.total).toBe(2)
})

test('a move chosen in an earlier turn is STALE', async () => {
  const { players } = await table({ game: 'counter' })
  for (const player of players) await player.act(ADD)
  expect((await players[0].act(ADD, { seq: 0 })).body.code).toBe('STALE')
  expect((await players[0].act(ADD, { seq: 2 })).body.type).toBe('ack')
})

test('moves within one turn do not make each other stale', async () => {
  const { players, spectator } = await table({ game: 'uno', seed: 1 })
  const { view } = await spectator.get()
  const mover = players.find(({ playerId }) => playerId === view.currentPlayerId)
  await mover.act({ type: 'DRAW_CARD' }, { seq: 0 })
  expect((await mover.act({ type: 'PASS' }, { seq: 0 })).body).toMatchObject({ type: 'ack' })
})

test('a handler that throws costs that move alone, and its detail goes only to the log', async () => {
  const { roomId, players } = await table({ game: 'counter' })
  const [ann, bob] = await Promise.all(players.map((player) => player.connect()))
  const before = await players[0].get()
  const denial = await ann.act({ type: 'CRASH' })
  expect(denial).toMatchObject({ type: 'denied', code: 'GAME_ERROR' })
  expect(denial.reason).not.toContain('top card')
  expect(await players[0].get()).toEqual(before)
  const logged = logs.find((entry) => entry.roomId === roomId && entry.event === 'game.threw')
  expect(logged.error).toContain('the top card is [card]')
  await ann.act(ADD)
  await bob.until(({ doc }) => doc.seq === 1)
  expect(await bob.act(ADD)).toMatchObject({ type: 'ack', seq: 2 })
})

test("a bot whose move throws makes another, and the game's end is reached", async () => {
  const { spectator } = await table({ game: 'counter', bots: 2, botDelayMs: 0, seed: 1 })
  const socket = await spectator.connect()
  await socket.until(({ doc }) => doc.room.status !== 'playing')
  expect(socket.doc.view.variables.total).toBe(10)
})

test('a game in which no move works stops with a reason, and does not hang', async () => {
  const options = { cursed: true }
  const { spectator } = await table({ game: 'counter', bots: 2, botDelayMs: 0, options })
  const socket = await spectator.connect()
  await socket.until(({ doc }) => doc.room.status !== 'playing')
  expect(socket.doc.room).toMatchObject({
    status: 'stopped',
    stopReason: 'the game has no working move for p1',
  })
})

test('a move before the start or after the end is denied', async () => {
  const roomId = await createRoom({ game: 'counter', seats: 2, options: { target: 1 } })
  const ann = await join(roomId)
  expect((await ann.act(ADD)).body.code).toBe('NOT_STARTED')
  await join(roomId)
  await ann.act(ADD)
  expect((await ann.act(ADD, { seq: 0 })).body.code).toBe('GAME_OVER')
})

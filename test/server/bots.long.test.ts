import { expect, test } from 'vitest'
import { doudizhu } from '../../src/games/doudizhu/index.ts'
import { verifyReplay } from '../../src/index.ts'
import { counter } from './games.ts'
import { api, failure, table } from './harness.ts'

const STRONG = { botLevel: 'strong', botDelayMs: 0, seed: 1 }

test('a person who follows every hint plays strong bots to the end', async () => {
  const { players } = await table({ game: 'doudizhu', seats: 3, bots: 2, ...STRONG })
  const socket = await players[0].connect()
  const isOver = () => socket.doc.room.status !== 'playing'
  while (await socket.until(({ doc }) => isOver() || doc.view.currentPlayerId === 'p1')) {
    if (isOver()) break
    const { seq, action } = await players[0].get('/hint')
    expect(await socket.act(action, { seq })).toMatchObject({ type: 'ack' })
  }
  expect(verifyReplay(doudizhu, await players[0].get('/replay'))).toEqual({ ok: true })
})

test('there is no hint against another person, or for a spectator', async () => {
  const { roomId, players } = await table({ game: 'uno', seats: 3, bots: 1 })
  expect(failure(await api(`/rooms/${roomId}/hint`, players[0]))).toEqual([403, 'FORBIDDEN'])
  expect(failure(await api(`/rooms/${roomId}/hint`))).toEqual([401, 'BAD_TOKEN'])
})

test('the room answers while a bot thinks, and drops the search when its turn has passed', async ({
  onTestFinished,
}) => {
  let slices = 0
  counter.bots = {
    *strong() {
      for (; ; slices++) yield
    },
  }
  onTestFinished(() => {
    counter.bots = undefined
  })
  const { players } = await table({
    game: 'counter',
    bots: 1,
    turnSeconds: 1,
    ...STRONG,
    botDelayMs: 600_000,
  })
  const socket = await players[0].connect()
  await socket.act({ type: 'ADD' })
  await expect.poll(() => slices).toBeGreaterThan(0)
  expect(await socket.ask({ type: 'chat', id: 'a', text: 'Well?' })).toMatchObject({ type: 'ack' })
  await socket.until(({ doc }) => doc.seq >= 2)
  await players[0].post('/leave')
  const stoppedAt = slices
  await players[0].get()
  expect(slices).toBe(stoppedAt)
})

test.each([
  ['tictactoe', 2],
  ['nim', 2],
  ['rotatebox', 1],
])('%s is played to its end in a room, by strong bots', async (game, seats) => {
  const { spectator } = await table({ game, seats, bots: seats, ...STRONG })
  const socket = await spectator.connect()
  await socket.until(({ doc }) => doc.room.status !== 'playing')
  expect(socket.doc.view.result.winners).toHaveLength(game === 'tictactoe' ? 0 : 1)
})

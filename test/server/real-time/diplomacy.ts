import { expect, test } from 'vitest'
import { diplomacy } from '../../../src/games/diplomacy/index.ts'
import { verifyReplay } from '../../../src/index.ts'
import { evict, table } from '../harness.ts'

const POWERS = ['Austria', 'England', 'France', 'Germany', 'Italy', 'Russia', 'Turkey']
const order = (text) => ({ type: 'ORDER', payload: { order: text } })
const READY = { type: 'READY' }

test('seven sockets order in the same instant, and none is dropped or told of another', async () => {
  const { players, spectator } = await table({ game: 'diplomacy', seats: 7 })
  const sockets = await Promise.all(players.map((player) => player.connect()))
  const orders = [
    'A vie - gal',
    'F lon - nth',
    'A par - bur',
    'F kie - den',
    'F nap - ion',
    'A mos - ukr',
    'A con - bul',
  ]
  const acks = await Promise.all(
    sockets.map((socket, seat) => socket.act(order(orders[seat]), { seq: 0 })),
  )
  expect(acks.map(({ seq }) => seq).sort()).toEqual([1, 2, 3, 4, 5, 6, 7])
  for (const [seat, socket] of sockets.entries()) {
    await socket.until(({ doc }) => doc.seq === 7)
    const news = socket.frames.filter(({ type, seq }) => type === 'update' && seq > 0)
    const others = news.filter(({ seq }) => seq !== acks[seat].seq)
    expect(others.flatMap(({ patch, events }) => [...patch, ...events])).toEqual([])
  }
  await Promise.all(sockets.map((socket) => socket.act(READY, { seq: 0 })))
  const { results } = (await spectator.get()).view.variables.lastPhase
  expect(results.map((result) => [result.order, result.status])).toEqual(
    orders.map((o) => [o, 'SUCCESS']),
  )
})

test('a unit cannot retreat into a standoff, though the room slept in between', async () => {
  const { roomId, players } = await table({ game: 'diplomacy', seats: 7 })
  const seat = (power) => players[POWERS.indexOf(power)]
  async function phase(orders) {
    for (const [power, list] of Object.entries(orders)) {
      for (const text of list) expect((await seat(power).act(order(text))).status).toBe(200)
    }
    for (const player of players) await player.act(READY)
  }
  await phase({ Germany: ['A mun - bur'], England: ['F lon - eng'] })
  await phase({
    France: ['A par - bur', 'A mar S A par - bur', 'F bre - pic'],
    England: ['F eng - pic'],
  })
  await evict(roomId)
  const refused = await seat('Germany').act(order('A bur - pic'))
  expect(refused.body).toMatchObject({
    code: 'ILLEGAL_ORDER',
    reason: expect.stringMatching(/only to Belgium/),
  })
  expect((await seat('Germany').act(order('A bur - bel'))).status).toBe(200)
})

test('neither an absent nor a resigned player blocks a draw, and the replay verifies', async () => {
  const { roomId, players, spectator } = await table({ game: 'diplomacy', seats: 7 })
  const [austria, england, france, ...others] = players
  await austria.post('/resign')
  expect((await spectator.get()).view.waitingFor).not.toContain('p1')
  await england.post('/leave')
  for (const player of others) await player.act({ type: 'VOTE_DRAW', payload: { draw: true } })
  expect((await spectator.get()).view.result).toBeNull()
  await evict(roomId)
  await france.post('/leave')
  const replay = await spectator.get('/replay')
  expect(replay.result.winners).toEqual(['p2', 'p3', 'p4', 'p5', 'p6', 'p7'])
  expect(verifyReplay(diplomacy, replay)).toEqual({ ok: true })
})

test('one person and six bots play to the end year', async () => {
  const request = {
    game: 'diplomacy',
    seats: 7,
    bots: 6,
    botDelayMs: 0,
    options: { endYear: 1903 },
  }
  const { players } = await table({ ...request, seed: 1 })
  const socket = await players[0].connect()
  const isOver = () => socket.doc.room.status !== 'playing'
  while (await socket.until(({ doc }) => isOver() || doc.view.waitingFor.includes('p1'))) {
    if (isOver()) break
    await socket.act(READY)
  }
  expect(socket.doc.view.variables.lastPhase.position.year).toBe(1903)
  expect(verifyReplay(diplomacy, await players[0].get('/replay'))).toEqual({ ok: true })
})

test.each([
  ['full', ['ack', 'ack']],
  ['public', ['ack', 'NO_PRIVATE_PRESS']],
  ['none', ['NO_PRESS', 'NO_PRESS']],
])("%s press governs the room's chat", async (press, expected) => {
  const request = { game: 'diplomacy', seats: 7, bots: 6, botDelayMs: 600_000, options: { press } }
  const [ann] = (await table(request)).players
  const answers = [
    await ann.post('/chat', { id: 'a', text: 'Peace?' }),
    await ann.post('/chat', { id: 'b', text: 'War.', to: ['p2'] }),
  ]
  expect(answers.map(({ body }) => body.code ?? body.type)).toEqual(expected)
})

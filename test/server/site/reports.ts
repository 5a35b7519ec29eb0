import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { api, createRoom, join, visitor } from '../harness.ts'
import { ADD, admin, as, roomOf, serve } from '../site.ts'
import { database } from '../site-worker.ts'

const OF_P2 = { playerId: 'p2', cause: 'chat' }
const reports = async () => (await admin.listReports()).reports

test('a report quotes only what the accused said and the reporter could read', async () => {
  const { roomId, players } = await roomOf(['ann', 'bob', 'cy'])
  await players[1].post('/chat', { id: '1', text: '<b>rude</b>' })
  await players[1].post('/chat', { id: '2', text: 'for cy alone', to: ['p3'] })
  await players[2].post('/chat', { id: '3', text: 'calm down' })
  expect((await players[0].post('/report', { ...OF_P2, note: 'See “this”' })).status).toBe(200)
  expect(await reports()).toMatchObject([
    {
      roomId,
      reporter: { userId: 'ann' },
      accused: { userId: 'bob', name: 'Name of bob' },
      note: 'See “this”',
      chat: [{ text: '<b>rude</b>' }],
    },
  ])
})

test('reporting twice leaves one report, and dismissing twice none', async () => {
  const { players } = await roomOf(['ann', 'bob'])
  await players[0].post('/report', OF_P2)
  await players[0].post('/report', { ...OF_P2, cause: 'name' })
  const [{ id, cause }, ...others] = await reports()
  expect([cause, others]).toEqual(['name', []])
  await admin.dismissReport(id)
  await admin.dismissReport(id)
  expect(await reports()).toEqual([])
})

test('only a seat may report, and only another person who still has the seat', async () => {
  const roomId = await createRoom({ game: 'counter', seats: 4, bots: 1 })
  const ann = await join(roomId, { key: 'ann' }, as('ann'))
  await (await join(roomId, { key: 'bob' }, as('bob'))).post('/leave')
  await join(roomId, { key: 'cy' }, as('cy'))
  const statusOf = async (asker, changes) =>
    (await asker.post('/report', { ...OF_P2, ...changes })).status
  expect(await statusOf(visitor(roomId))).toBe(401)
  expect(await statusOf(ann, { playerId: 'p1' })).toBe(400)
  expect(await statusOf(ann, { playerId: 'p4' })).toBe(400)
  expect(await statusOf(ann, { note: 'x'.repeat(501) })).toBe(400)
  expect(await statusOf(ann, { since: 0 })).toBe(409)
  expect(await reports()).toEqual([])
})

test('an address may send only ten reports a minute', async () => {
  const { players } = await roomOf(['ann', 'bob'])
  serve({}, { RATE_LIMITS: undefined })
  for (let sent = 0; sent < 10; sent++) await players[0].post('/report', OF_P2)
  expect((await players[0].post('/report', OF_P2)).status).toBe(429)
})

test('with D1 down a report fails, and the game goes on', async () => {
  const { players } = await roomOf(['ann', 'bob'])
  database.isDown = true
  expect((await players[0].post('/report', OF_P2)).status).toBe(503)
  expect((await players[0].act(ADD)).body).toMatchObject({ type: 'ack' })
})

test('a ban takes their seats, settles their reports and keeps them out until it is lifted', async () => {
  const { roomId, players } = await roomOf(['ann', 'bob', 'cy'])
  await players[0].post('/report', OF_P2)
  expect(await admin.ban('bob', { name: 'Bob' })).toEqual({ rooms: 1 })
  expect((await admin.showRoom(roomId)).seats[1].removed).toBe(true)
  expect(await reports()).toEqual([])
  expect((await admin.listBans()).bans).toMatchObject([{ userId: 'bob', name: 'Bob' }])
  const other = await createRoom({ game: 'counter' })
  const request = { body: { name: 'Bob' }, headers: as('bob') }
  const joining = async () => (await api(`/rooms/${other}/join`, request)).status
  expect(await joining()).toBe(403)
  await admin.unban('bob')
  expect(await joining()).toBe(200)
})

test('bans come in pages, whatever their ids hold', async () => {
  await admin.listBans()
  const ids = Array.from({ length: 51 }, (_, index) => `user.${index}@example.com`)
  const insert = "INSERT INTO decklet_bans SELECT value, 1, '' FROM json_each(?)"
  await env.DATABASE.prepare(insert).bind(JSON.stringify(ids)).run()
  const first = await admin.listBans()
  const second = await admin.listBans({ cursor: first.cursor })
  expect([...first.bans, ...second.bans].map(({ userId }) => userId).sort()).toEqual(ids.sort())
  expect(second.cursor).toBeUndefined()
})

test('erasing either person deletes a report', async () => {
  for (const erased of ['ann', 'bob']) {
    const { players } = await roomOf([`ann of ${erased}`, `bob of ${erased}`])
    await players[0].post('/report', OF_P2)
    expect(await reports()).toHaveLength(1)
    await admin.eraseUser(`${erased} of ${erased}`)
    expect(await reports()).toEqual([])
  }
})

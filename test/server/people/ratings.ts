import { env } from 'cloudflare:workers'
import { describe, expect, test } from 'vitest'
import { api, evict, join } from '../harness.ts'
import { ADD, admin, as, roomOf, settle } from '../site.ts'
import { database } from '../site-worker.ts'

const QUICK = { options: { target: 1 } }
const leaders = async () =>
  (await api('/leaderboards/counter')).body.players.map(({ name, rating, games }) => [
    name,
    rating,
    games,
  ])
const profileOf = async (handle, user) =>
  (await api(`/players/${handle}`, { headers: user ? as(user) : {} })).body
const FIRST_GAME = [
  ['Name of ann', 1553, 1],
  ['Name of bob', 1447, 1],
]

async function finish({ roomId, players }) {
  expect((await players[0].act(ADD)).status).toBe(200)
  await settle(roomId)
  await settle(roomId)
}

/** The first of these users wins a game. */
async function win(users, request) {
  const room = await roomOf(users, { ...QUICK, ...request })
  await finish(room)
  return room
}

describe('a rated game', () => {
  test('moves the leaderboard, the profiles and its own result', async () => {
    const { roomId, spectator } = await win(['ann', 'bob'])
    expect(await leaders()).toEqual(FIRST_GAME)
    expect((await spectator.get()).room.isRated).toBe(true)
    expect((await spectator.get('/ratings')).changes).toContainEqual({
      playerId: 'p1',
      before: 1500,
      after: 1553,
    })
    expect(await profileOf('me', 'bob')).toMatchObject({
      ratings: [{ game: 'counter', rating: 1447, isProvisional: true }],
      games: [{ roomId, outcome: 'lost', others: [{ name: 'Name of ann' }] }],
    })
  })

  test('shows its room to strangers only if that was listed', async () => {
    await win(['ann', 'bob'])
    const { roomId } = await win(['ann', 'bob'], { listed: true })
    const { games } = await profileOf((await profileOf('me', 'ann')).handle)
    expect(games.map((game) => game.roomId)).toEqual([roomId, undefined])
  })

  test('counts a resignation as a loss', async () => {
    const { roomId, players } = await roomOf(['bob', 'ann'])
    await players[0].post('/resign')
    await settle(roomId)
    await settle(roomId)
    expect(await leaders()).toEqual(FIRST_GAME)
    expect((await profileOf('me', 'bob')).games[0].outcome).toBe('left')
  })

  test('is rated once, though its room is restored and played to the end again', async () => {
    const room = await roomOf(['ann', 'bob'], QUICK)
    const file = await new Response(await admin.exportRoom(room.roomId)).blob()
    await finish(room)
    await admin.restoreRoom(room.roomId, file, { overwrite: true })
    await finish(room)
    expect(await leaders()).toEqual(FIRST_GAME)
  })

  test('ends while the database is down, and is rated when it is back', async () => {
    const room = await roomOf(['ann', 'bob'], QUICK)
    database.isDown = true
    await finish(room)
    await evict(room.roomId)
    database.isDown = false
    expect(await leaders()).toEqual([])
    await settle(room.roomId, 60_000)
    await expect.poll(leaders).toEqual(FIRST_GAME)
  })

  test('is in a backup', async () => {
    await win(['ann', 'bob'])
    const pages = [await admin.exportPeople()]
    while (pages.at(-1).cursor)
      pages.push(await admin.exportPeople({ cursor: pages.at(-1).cursor }))
    for (const table of ['ratings', 'results', 'players', 'rated'])
      await env.DATABASE.exec(`DELETE FROM decklet_${table}`)
    expect(await leaders()).toEqual([])
    for (const page of pages) await admin.restorePeople(page, { savedAt: Date.now() })
    expect(await leaders()).toEqual(FIRST_GAME)
  })

  test('loses a user who is erased, and keeps the other’s rating', async () => {
    await win(['ann', 'bob'])
    await admin.eraseUser('ann')
    expect(await leaders()).toEqual([FIRST_GAME[1]])
    expect(JSON.stringify(await profileOf('me', 'bob'))).not.toContain('ann')
  })
})

test('a game with a bot, a guest, a chosen deal or an operator’s result is not rated', async () => {
  await win(['ann', 'bob'], { seats: 3, bots: 1 })
  await win(['ann', 'bob'], { seed: 1 })
  const withGuest = await roomOf(['ann', 'bob'], { ...QUICK, seats: 3 })
  await join(withGuest.roomId)
  await finish(withGuest)
  const { roomId } = await roomOf(['ann', 'bob'])
  await admin.end(roomId, { result: { winners: ['p1'] }, reason: 'a ruling' })
  await settle(roomId, 60_000)
  expect(await leaders()).toEqual([])
})

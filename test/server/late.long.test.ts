import { beforeEach, describe, expect, test } from 'vitest'
import { cipher } from '../../src/games/cipher/index.ts'
import { sample } from './games.ts'
import { api, createRoom, evict, failure, join, stopTime, table, wait } from './harness.ts'
import { hostSample } from './sample.ts'

beforeEach(() => {
  stopTime()
  hostSample(cipher)
})

const RED_GIVER = { team: 'red', role: 'giver' }
const HOUR = 3_600_000

async function gather(people, seats) {
  const roomId = await createRoom({ game: sample.id, seats })
  const players = []
  while (players.length < people) players.push(await join(roomId))
  return { roomId, players, host: players[0] }
}
async function started(people, seats) {
  const room = await gather(people, seats)
  expect((await room.host.post('/start')).status).toBe(200)
  return room
}
const tryJoin = (roomId) => api(`/rooms/${roomId}/join`, { body: { name: 'Zed' } })

describe('teams and roles', () => {
  test('a full room waits for its host, and the choices reach the game', async () => {
    const { players, host } = await gather(4, 4)
    await players[3].post('/place', RED_GIVER)
    expect((await host.get()).room).toMatchObject({ status: 'waiting', hostStarts: true })
    await host.post('/start')
    const { view } = await host.get()
    expect([view.teams.red.includes('p4'), view.players[3].role]).toEqual([true, 'giver'])
    expect(failure(await host.post('/place', {}))).toEqual([409, 'WRONG_STATUS'])
  })

  test('a place that is full or unknown is refused, and so is a start that lacks one', async () => {
    const { players, host } = await gather(4, 4)
    await host.post('/place', RED_GIVER)
    expect((await players[1].post('/place', RED_GIVER)).body.error.message).toMatch(/At most 1/)
    expect((await players[1].post('/place', { team: 'green' })).status).toBe(400)
    for (const each of players.slice(1)) await each.post('/place', { team: 'red' })
    expect((await host.post('/start')).body.error.message).toMatch(/At least 1.*'blue'/)
  })

  test('only the host shuffles, or places another', async () => {
    const { players, host } = await gather(4, 4)
    expect(failure(await players[1].post('/shuffle'))).toEqual([403, 'FORBIDDEN'])
    expect((await players[1].post('/place', { playerId: 'p3', team: 'red' })).status).toBe(403)
    await host.post('/shuffle')
    const places = (await host.get()).room.seats.map(({ team, role }) => `${team} ${role}`)
    expect(places.sort()).toEqual(['blue giver', 'blue guesser', 'red giver', 'red guesser'])
  })
})

describe('arriving late', () => {
  test('takes a free seat once, until the room is full', async () => {
    const { roomId, host } = await started(4, 5)
    expect((await host.get()).room.freeLate).toBe(1)
    await evict(roomId)
    const late = await join(roomId, { key: 'late' })
    expect((await join(roomId, { key: 'late' })).playerId).toBe(late.playerId)
    expect((await late.get()).view.players.map(({ role }) => role)[4]).toBe('guesser')
    expect(failure(await tryJoin(roomId))).toEqual([409, 'ROOM_FULL'])
  })

  test('takes over a seat that was given up, whose old token then opens nothing', async () => {
    const { roomId, players, host } = await started(6, 6)
    await players[5].post('/resign')
    const heir = await join(roomId, { name: 'Heir' })
    expect([heir.playerId, (await heir.get()).view.resigned ?? []]).toEqual(['p6', []])
    expect((await players[5].get()).error.code).toBe('BAD_TOKEN')
    expect(await host.get('/replay')).toMatchObject({ names: { p6: 'Heir' }, takenOver: ['p6'] })
  })

  test('is refused by a game that does not allow it', async () => {
    const { roomId, players } = await table({ game: 'counter', seats: 3 })
    await players[2].post('/resign')
    expect(failure(await tryJoin(roomId))).toEqual([409, 'ROOM_FULL'])
  })
})

describe('a game for people only', () => {
  test('has no bots', async () => {
    expect((await api('/rooms', { body: { game: sample.id, seats: 4, bots: 1 } })).status).toBe(400)
    const { host } = await gather(2, 4)
    expect((await host.post('/start', { bots: true })).body.error.message).toMatch(/people only/)
  })

  test('makes up no clue for a giver who has gone', async () => {
    const { roomId, players, host } = await started(6, 6)
    const [giver] = (await host.get()).view.waitingFor
    for (const each of players) if (each.playerId !== giver) await each.connect()
    await players.find(({ playerId }) => playerId === giver).post('/leave')
    await wait(roomId, 60_000)
    expect((await host.get()).view).toMatchObject({ phase: 'vacancy', variables: { clue: '' } })
  })

  test('never counts an offline guesser as holding the game up', async () => {
    const { roomId, players, host } = await started(6, 6)
    const seatOf = (id) => players.find(({ playerId }) => playerId === id)
    const clue = { type: 'GIVE_CLUE', payload: { clue: 'riddling', number: 1 } }
    await seatOf((await host.get()).view.waitingFor[0]).act(clue)
    const { waitingFor, zones } = (await host.get()).view
    await wait(roomId, HOUR)
    const guess = { type: 'GUESS', payload: { cardId: zones.words.cards[0].id } }
    expect(waitingFor).toHaveLength(2)
    expect((await seatOf(waitingFor[1]).act(guess)).status).toBe(200)
  })
})

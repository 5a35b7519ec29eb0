import { describe, expect, test } from 'vitest'
import { verifyReplay } from '../../../src/index.ts'
import { answers } from '../../../src/protocol/answer-schemas.ts'
import { CLOSE_CODES } from '../../../src/protocol/messages.ts'
import { counter } from '../games.ts'
import { api, createRoom, evict, failure, join, table, visitor } from '../harness.ts'

const ADD = { type: 'ADD' }
const presence = ({ room }) => room.seats.map(({ connected }) => connected)
const names = ({ room }) => room.seats.map(({ playerId, name }) => `${playerId} ${name}`)

async function waitingRoom(people, request = {}) {
  const roomId = await createRoom({ game: 'counter', seats: 4, ...request })
  const players = []
  for (const name of people) players.push(await join(roomId, { name }))
  return { roomId, players }
}

describe('presence', () => {
  test.each([
    ['awake', () => {}],
    ['evicted', evict],
  ])('the table sees a seat come and go, in a room that is %s', async (_, interrupt) => {
    const { roomId, players } = await table({ game: 'counter' })
    const watching = await players[0].connect()
    expect(presence(watching.doc)).toEqual([true, false])
    await interrupt(roomId)
    const visiting = await players[1].connect()
    await watching.until(({ doc }) => presence(doc)[1])
    await interrupt(roomId)
    expect(presence(await players[0].get())).toEqual([true, true])
    visiting.close()
    await watching.until(({ doc }) => !presence(doc)[1])
    expect(watching.doc).toEqual(await players[0].get())
    expect(watching.doc.seq).toBe(0)
  })

  test('one who rejoins with the old socket open plays on both, and outlasts it', async () => {
    const roomId = await createRoom({ game: 'counter', seats: 1 })
    const old = await (await join(roomId, { key: 'k' })).connect()
    const ann = await join(roomId, { key: 'k' })
    const fresh = await ann.connect()
    expect(await fresh.act(ADD)).toMatchObject({ type: 'ack', seq: 1 })
    await old.until(({ doc }) => doc.seq === 1)
    expect(old.doc).toEqual(fresh.doc)
    old.close()
    await old.until(({ closed }) => closed)
    expect(await fresh.act(ADD)).toMatchObject({ type: 'ack', seq: 2 })
    expect(presence(await ann.get())).toEqual([true])
  })
})

describe('leaving before the start', () => {
  test('frees the seat, closes its sockets and spends its token', async () => {
    const { roomId, players } = await waitingRoom(['Ann', 'Bob', 'Cy'])
    const socket = await players[1].connect()
    expect(answers.done.strict().parse((await players[1].post('/leave')).body)).toEqual({})
    expect(await socket.until(({ closed }) => closed)).toBe(CLOSE_CODES.left)
    const dee = await join(roomId, { name: 'Dee' })
    expect(names(await dee.get())).toEqual(['p1 Ann', 'p2 Dee', 'p3 Cy'])
    expect(failure(await players[1].post('/leave'))).toEqual([401, 'BAD_TOKEN'])
  })

  test('passes the host on, and whoever takes the seat does not get it back', async () => {
    const { roomId, players } = await waitingRoom(['Ann', 'Bob'])
    await players[0].post('/leave')
    const cy = await join(roomId)
    expect(await cy.get()).toMatchObject({ you: 'p1', room: { host: 'p2' } })
    await players[1].post('/leave')
    await cy.post('/leave')
    expect((await visitor(roomId).get()).room).toMatchObject({ host: null, status: 'waiting' })
  })
})

describe('starting early', () => {
  test('is for the host alone', async () => {
    const { roomId, players } = await waitingRoom(['Ann', 'Bob'])
    expect(failure(await players[1].post('/start'))).toEqual([403, 'FORBIDDEN'])
    expect(failure(await visitor(roomId).post('/start'))).toEqual([401, 'BAD_TOKEN'])
    expect((await players[0].get()).room.status).toBe('waiting')
  })

  test('with bots fills the free seats, and a second tap changes nothing', async () => {
    const [ann] = (await waitingRoom(['Ann', 'Bob'])).players
    await ann.post('/start', { bots: true })
    const started = await ann.get()
    expect(started.room.status).toBe('playing')
    expect(names(started)).toEqual(['p1 Ann', 'p2 Bob', 'p3 Bot 1', 'p4 Bot 2'])
    expect((await ann.post('/start', { bots: true })).status).toBe(200)
    expect(await ann.get()).toEqual(started)
  })

  test('with those present keeps their ids, and the replay verifies', async () => {
    const { roomId, players } = await waitingRoom(['Ann', 'Bob', 'Cy'], { options: { target: 2 } })
    const [ann, bob, cy] = players
    await bob.post('/leave')
    await ann.post('/start')
    const late = await api(`/rooms/${roomId}/join`, { body: { name: 'Dee' } })
    expect(failure(late)).toEqual([409, 'ROOM_FULL'])
    await ann.act(ADD)
    await cy.act(ADD)
    const replay = await ann.get('/replay')
    expect(replay).toMatchObject({ players: ['p1', 'p3'], result: { winners: ['p3'] } })
    expect(verifyReplay(counter, replay)).toEqual({ ok: true })
  })

  test('with fewer than the game allows says why not', async () => {
    const [ann] = (await waitingRoom(['Ann'], { game: 'uno' })).players
    const refused = await ann.post('/start')
    expect(failure(refused)).toEqual([400, 'BAD_REQUEST'])
    expect(refused.body.error.message).toMatch(/UNO takes 2 to 10 players/)
  })
})

describe('a rematch', () => {
  async function finished() {
    const request = { seats: 3, bots: 1, options: { target: 1 }, turnSeconds: 900, seed: 1 }
    const { players } = await waitingRoom(['Ann', 'Bob'], request)
    await players[0].act(ADD)
    return players
  }
  const rematch = async (player) =>
    answers.roomId.parse((await player.post('/rematch')).body).roomId
  const accept = (roomId, { token }) => join(roomId, { invitation: token })

  test('cannot be asked for while the game runs, or by a spectator', async () => {
    const { players, spectator } = await table({ game: 'counter' })
    expect(failure(await players[0].post('/rematch'))).toEqual([409, 'WRONG_STATUS'])
    expect(failure(await spectator.post('/rematch'))).toEqual([401, 'BAD_TOKEN'])
  })

  test('that two ask for at once is one room, with the same people one seat on, and a new shuffle', async () => {
    const [ann, bob] = await finished()
    const socket = await bob.connect()
    const [roomId, other] = await Promise.all([rematch(ann), rematch(bob)])
    expect([other, await socket.until(({ doc }) => doc.room.rematch)]).toEqual([roomId, roomId])
    const seats = [await accept(roomId, bob), await accept(roomId, ann)]
    expect(seats.map(({ playerId }) => playerId)).toEqual(['p1', 'p3'])
    expect((await seats[0].get()).room).toMatchObject({
      status: 'playing',
      options: { target: 1 },
      turnSeconds: 900,
      seats: [{ bot: false }, { bot: true }, { bot: false }],
      fairness: { seeded: false },
    })
  })

  test('keeps strangers out', async () => {
    const [ann] = await finished()
    const [stranger] = await finished()
    const roomId = await rematch(ann)
    for (const invitation of [undefined, 'wrong', stranger.token]) {
      const answer = await api(`/rooms/${roomId}/join`, { body: { name: 'Eve', invitation } })
      expect(failure(answer)).toEqual([409, 'ROOM_FULL'])
    }
  })

  test.each([
    [true, ['p1', 'p2', 'p3']],
    [false, ['p1', 'p2']],
  ])('can start without one who never comes (bots: %s)', async (bots, playerIds) => {
    const [ann, bob] = await finished()
    const roomId = await rematch(bob)
    const host = await accept(roomId, bob)
    const waiting = await host.get()
    expect(answers.document.parse(waiting)).toEqual(waiting)
    expect(waiting.room.reserved).toEqual([{ playerId: 'p3', name: 'Ann', formerId: 'p1' }])
    expect(waiting.room.rematchOf).toBe((await ann.get()).room.id)
    await host.post('/start', { bots })
    expect((await host.get()).view.players.map(({ id }) => id)).toEqual(playerIds)
    const body = { name: 'Ann', invitation: ann.token }
    expect(failure(await api(`/rooms/${roomId}/join`, { body }))).toEqual([409, 'ROOM_FULL'])
  })
})

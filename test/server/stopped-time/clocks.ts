import { runInDurableObject } from 'cloudflare:test'
import { beforeEach, describe, expect, test } from 'vitest'
import { uno } from '../../../src/games/uno/index.ts'
import { SeededRandomProvider, verifyReplay } from '../../../src/index.ts'
import { auction, counter } from '../games.ts'
import {
  alarmOf,
  changeRules,
  eagerMove,
  evict,
  movesOf,
  passTime,
  ring,
  stopTime,
  stubOf,
  table,
  wait,
} from '../harness.ts'

const ADD = { type: 'ADD' }
const BID = { type: 'BID', payload: { amount: 1 } }
const DAY = 24 * 60 * 60
const timed = (request) => table({ game: 'counter', turnSeconds: 10, ...request })
const deadline = async (viewer) => (await viewer.get()).room.deadline
const seats = async (viewer) => (await viewer.get()).room.seats

beforeEach(stopTime)

describe('a turn', () => {
  test.each([1, 90, 14 * DAY])(
    'of %i s times out then and no sooner, with no socket',
    async (turnSeconds) => {
      const { roomId, spectator } = await timed({ turnSeconds })
      expect(await deadline(spectator)).toBe(Date.now() + 1000 * turnSeconds)
      await wait(roomId, 1000 * turnSeconds - 1)
      await ring(roomId)
      expect(await movesOf(roomId)).toEqual([])
      await evict(roomId)
      await wait(roomId, 1)
      expect(await movesOf(roomId)).toMatchObject([{ playerId: 'p1', type: 'ADD', timeout: true }])
      expect(await deadline(spectator)).toBe(Date.now() + 1000 * turnSeconds)
    },
  )

  test('has no deadline and no alarm without turnSeconds', async () => {
    const { roomId, spectator } = await table({ game: 'counter' })
    await wait(roomId, 1000 * 30 * DAY)
    expect(await spectator.get()).toMatchObject({ seq: 0, room: { deadline: null } })
    expect(await alarmOf(roomId)).toBeNull()
  })

  test('times out once, however late and often the alarm rings', async () => {
    const { roomId } = await timed()
    passTime(1000 * DAY)
    await ring(roomId)
    await runInDurableObject(stubOf(roomId), (room) => Promise.all([room.alarm(), room.alarm()]))
    await evict(roomId)
    await ring(roomId)
    expect(await movesOf(roomId)).toHaveLength(1)
    expect(await alarmOf(roomId)).toBe(Date.now() + 10_000)
  })

  test.each([
    ['has rung', wait],
    ['is late', (_, ms) => passTime(ms)],
  ])('that has timed out makes a move STALE when the alarm %s', async (_, letPass) => {
    const { roomId, players } = await timed({ seats: 1 })
    await letPass(roomId, 10_001)
    expect((await players[0].act(ADD, { seq: 0 })).body.code).toBe('STALE')
    expect(await movesOf(roomId)).toMatchObject([{ timeout: true }])
  })
})

describe('in UNO', () => {
  test("a timeout plays a bot's moves until the turn has passed, and the replay verifies", async () => {
    // With no stand-in the clock plays every move; coming back keeps the room from resting.
    const { roomId, players, spectator } = await timed({ game: 'uno', seed: 2 })
    const lengths = []
    for (let doc = await spectator.get(); doc.room.status === 'playing'; ) {
      await wait(roomId, 10_000)
      for (const player of players) await player.post('/return')
      const next = await spectator.get()
      if (next.room.status === 'playing') expect(next.view.turn).toBeGreaterThan(doc.view.turn)
      lengths.push(next.seq - doc.seq)
      doc = next
    }
    expect(Math.max(...lengths)).toBeGreaterThan(1)
    const replay = await spectator.get('/replay')
    expect(replay.actions.filter(({ timeout }) => !timeout)).toEqual([])
    expect(verifyReplay(uno, replay)).toEqual({ ok: true })
  })

  test('the chance to catch a missed call starts no clock, and catching resets none', async () => {
    const { roomId, players, spectator } = await timed({ game: 'uno', seats: 3, seed: 1 })
    const random = new SeededRandomProvider(1)
    let catcher
    while (!catcher) {
      const docs = await Promise.all(players.map((player) => player.get()))
      const mover = docs.findIndex(({ you, view }) => you === view.currentPlayerId)
      const canCatch = ({ legal }) => legal.some(({ type }) => type === 'CATCH_UNO')
      catcher = players.find((_, seat) => seat !== mover && canCatch(docs[seat]))
      const legal = docs[mover].legal.filter(({ payload }) => !payload.uno)
      if (!catcher) await players[mover].act(eagerMove({ legal }, random))
    }
    const { room, view, seq } = await spectator.get()
    expect(view.waitingFor).not.toContain(catcher.playerId)
    await wait(roomId, 6000)
    expect((await catcher.act({ type: 'CATCH_UNO' }, { seq })).body.type).toBe('ack')
    await evict(roomId)
    expect(await deadline(spectator)).toBe(room.deadline)
    await wait(roomId, 4000)
    const timeouts = (await movesOf(roomId)).filter(({ timeout }) => timeout)
    expect(new Set(timeouts.map(({ playerId }) => playerId))).toEqual(new Set(view.waitingFor))
  })
})

describe('a phase in which everyone acts', () => {
  test('hears all who act in the same instant, over either transport', async () => {
    const { roomId, players } = await timed({ game: 'auction', seats: 4 })
    const sockets = await Promise.all(players.slice(2).map((player) => player.connect()))
    const answers = await Promise.all([
      ...players.slice(0, 2).map(async (player) => (await player.act(BID, { seq: 0 })).body),
      ...sockets.map((socket) => socket.act(BID, { seq: 0 })),
    ])
    expect(answers.map(({ seq }) => seq).sort()).toEqual([1, 2, 3, 4])
    expect((await movesOf(roomId)).map(({ playerId }) => playerId).sort()).toEqual([
      'p1',
      'p2',
      'p3',
      'p4',
    ])
  })
})

describe('a stand-in', () => {
  test('takes a seat after two timeouts in a row, and moves at the pace of a bot', async () => {
    const { roomId, players, spectator } = await timed()
    await wait(roomId, 10_000)
    await players[1].act(ADD)
    expect((await seats(spectator))[0].standIn).toBeUndefined()
    await wait(roomId, 10_000)
    await players[1].act(ADD)
    expect((await seats(spectator))[0]).toMatchObject({ bot: false, away: true, standIn: true })
    await wait(roomId, 700)
    expect((await movesOf(roomId))[4]).toEqual({
      playerId: 'p1',
      type: 'ADD',
      payload: {},
      at: Date.now(),
    })
  })

  test('takes no seat whose player moved between the timeouts', async () => {
    const { roomId, players, spectator } = await timed({ seats: 1 })
    await wait(roomId, 10_000)
    await players[0].act(ADD)
    await wait(roomId, 10_000)
    expect(await movesOf(roomId)).toHaveLength(3)
    expect((await seats(spectator))[0].away).toBeUndefined()
  })

  test('takes no seat for letting a window close', async () => {
    const { roomId, players, spectator } = await timed({ game: 'auction' })
    await players[1].act(BID)
    await wait(roomId, 10_000 + 5000)
    expect((await spectator.get()).view.phase).toBe('sold')
    expect((await seats(spectator))[0].away).toBeUndefined()
  })

  test.each([
    ['asks to', (player) => player.post('/return')],
    ['connects', (player) => player.connect()],
    ['tries a move', (player) => player.act(ADD)],
  ])(
    'plays for someone who left, and gives the seat back when that player %s',
    async (_, comeBack) => {
      const { roomId, players, spectator } = await table({ game: 'counter' })
      await players[0].post('/leave')
      await wait(roomId, 700)
      await comeBack(players[0])
      await players[1].act(ADD)
      await wait(roomId, 60_000)
      expect(await movesOf(roomId)).toMatchObject([{ playerId: 'p1' }, { playerId: 'p2' }])
      expect((await seats(spectator))[0].standIn).toBeUndefined()
    },
  )

  test.each([undefined, 60])(
    'may be forbidden, and the game still ends, with turnSeconds %s',
    async (turnSeconds) => {
      changeRules(auction, { standIns: false })
      const { roomId, players, spectator } = await table({ game: 'auction', turnSeconds })
      await players[1].post('/leave')
      expect((await seats(spectator))[1]).not.toHaveProperty('standIn')
      for (let round = 0; round < 3; round++) {
        await players[0].act(BID)
        await wait(roomId, 700 + 5000 + 2500)
      }
      const replay = await spectator.get('/replay')
      expect(replay.actions.filter(({ playerId }) => playerId === 'p2')).toMatchObject(
        Array(3).fill({ payload: { amount: 0 }, timeout: true }),
      )
      expect(verifyReplay(auction, replay)).toEqual({ ok: true })
    },
  )
})

describe.each([true, false])('with standIns %s, a deserted room', (standIns) => {
  test.each([
    ['left', (person) => person.post('/leave'), 0],
    ['timed out twice', () => {}, 3],
  ])('sets no alarm once its person has %s, and goes on when they are back', async (_, go, seq) => {
    changeRules(counter, { standIns })
    const { roomId, players, spectator } = await timed({ bots: 1 })
    await go(players[0])
    await wait(roomId, 1000 * 30 * DAY)
    await evict(roomId)
    expect(await spectator.get()).toMatchObject({
      seq,
      room: { status: 'playing', deadline: null },
    })
    expect(await alarmOf(roomId)).toBeNull()

    await players[0].post('/return')
    expect(await deadline(spectator)).toBe(Date.now() + 10_000)
    await wait(roomId, 10_000)
    expect((await spectator.get()).seq).toBe(seq + 1)
  })
})

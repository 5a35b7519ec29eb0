import { beforeEach, describe, expect, test, vi } from 'vitest'
import { ADD, PASS, smallGame } from '../../room/games.ts'
import { alarmOf, evict, passTime, stopTime, table, wait } from '../harness.ts'
import { drain, sampleTable } from '../sample.ts'

const GONE = 4004
const connected = ({ room }) => room.seats.map((seat) => seat.connected)
const closeCode = (socket) => socket.until(({ closed }) => closed)

beforeEach(stopTime)

describe('a socket that is silent for three minutes', () => {
  const SILENCE = 180_000

  test.each([false, true])(
    'is closed by the alarm, and the table is told (eviction: %s)',
    async (isEvicted) => {
      const { roomId, players } = await table({ game: 'counter' })
      const [ann, bob] = [await players[0].connect(), await players[1].connect()]
      await wait(roomId, SILENCE - 1000)
      await drain(bob)
      expect(connected(bob.doc)).toEqual([true, true])
      if (isEvicted) await evict(roomId)
      // No request or frame may come before the close, or it would do the alarm's work.
      expect(await alarmOf(roomId)).toBeLessThanOrEqual(Date.now() + 1010)
      await wait(roomId, 1010)
      expect(await closeCode(ann)).toBe(GONE)
      await drain(bob)
      expect(connected(bob.doc)).toEqual([false, true])
    },
  )

  test.each(['seat', 'spectator'])("is closed at the next request, as a %s's", async (who) => {
    const { players, spectator } = await table({ game: 'counter' })
    const socket = await (who === 'seat' ? players[0] : spectator).connect()
    passTime(SILENCE + 1)
    expect(connected(await spectator.get())).toEqual([false, false])
    await expect.poll(() => socket.closed, { timeout: 10_000 }).toBe(GONE)
  })

  test('is closed within the hour if it is alone, and the room then sleeps', async () => {
    const { roomId, players } = await table({ game: 'counter' })
    const socket = await players[0].connect()
    expect(await alarmOf(roomId)).toBeLessThanOrEqual(Date.now() + 3_600_000)
    await wait(roomId, 3_600_000)
    expect(await alarmOf(roomId)).toBeNull()
    expect(await closeCode(socket)).toBe(GONE)
  })

  test('leaves its seat connected if that has a live one', async () => {
    const { players, spectator } = await table({ game: 'counter' })
    const [old, live] = [await players[0].connect(), await players[0].connect()]
    passTime(SILENCE - 1000)
    await drain(live)
    passTime(2000)
    expect(connected(await spectator.get())).toEqual([true, false])
    await expect.poll(() => old.closed, { timeout: 10_000 }).toBe(GONE)
  })

  test.each([
    ['a move', (socket) => socket.act(ADD)],
    ['a line of chat', (socket) => socket.ask({ type: 'chat', id: 'a', text: 'hi' })],
    ['a bad frame', drain],
  ])('is counted from %s, over an eviction too', async (_, send) => {
    const { roomId, players, spectator } = await table({ game: 'counter' })
    const socket = await players[0].connect()
    await wait(roomId, SILENCE - 1000)
    await send(socket)
    await evict(roomId)
    await wait(roomId, SILENCE - 1000)
    expect(connected(await spectator.get())).toEqual([true, false])
    await wait(roomId, 2000)
    expect(connected(await spectator.get())).toEqual([false, false])
  })

  test('is counted from a ping, which the runtime answers and dates by the real clock', async () => {
    const now = vi.getRealSystemTime()
    vi.setSystemTime(now - SILENCE / 2)
    const { roomId, players, spectator } = await table({ game: 'counter' })
    const socket = await players[0].connect()
    await socket.ask('ping')
    await evict(roomId)
    vi.setSystemTime(now + SILENCE - 1000)
    expect(connected(await spectator.get())).toEqual([true, false])
    vi.setSystemTime(now + 2 * SILENCE)
    expect(connected(await spectator.get())).toEqual([false, false])
  })
})

describe('what a socket has not read', () => {
  const LIMIT = 1_048_576
  const MOVE_BYTES = 50_000
  const bytesOf = (frames) => new Blob(frames.map((frame) => JSON.stringify(frame))).size

  const loud = smallGame({
    actions: {
      PASS: {
        handle(ctx) {
          ctx.announce('SHOUTED', { text: 'a'.repeat(MOVE_BYTES) })
          ctx.beginTurn('p1')
        },
      },
    },
  })

  /** 2,000 characters as people count them, in 62 KB. */
  const LONG_LINE = `a${'\u0301'.repeat(15)}`.repeat(2000)

  async function sayLongLines(player, count) {
    const ids = Array.from({ length: count }, (_, n) => `line${n}`)
    for (const id of ids) {
      expect((await player.post('/chat', { id, text: LONG_LINE })).status).toBe(200)
    }
    return ids
  }

  // This runtime has no `bufferedAmount`: test/client has a socket that truly stops reading.
  test('is taken to be all since it last spoke, so one that speaks stays open', async () => {
    const { players, spectator } = await sampleTable(loud, { seats: 1 })
    const socket = await spectator.connect()
    while (socket.doc.seq * MOVE_BYTES < 1.5 * LIMIT) {
      await players[0].act(PASS)
      await drain(socket)
    }
    expect(socket.closed).toBeUndefined()
  })

  test('closes it past the limit', async () => {
    const { players, spectator } = await sampleTable(loud, { seats: 1 })
    const socket = await players[0].connect()
    for (let moves = 1; moves <= 25; moves++) await players[0].act(PASS)
    expect(connected(await spectator.get())).toEqual([false])
    expect(await closeCode(socket)).toBe(GONE)
    expect(bytesOf(socket.frames)).toBeGreaterThan(LIMIT - MOVE_BYTES)
    expect(bytesOf(socket.frames)).toBeLessThan(LIMIT + 2 * MOVE_BYTES)
  })

  test('includes chat', async () => {
    const { players, spectator } = await table({ game: 'counter' })
    const socket = await players[1].connect()
    await sayLongLines(players[0], 36)
    expect(connected(await spectator.get())).toEqual([false, false])
    expect(await closeCode(socket)).toBe(GONE)
  })

  test('starts small after many long lines in one instant, and pages give the rest', async () => {
    const { players, spectator } = await table({ game: 'counter' })
    const said = await sayLongLines(players[0], 16)
    const [sync] = (await spectator.connect()).frames
    expect(bytesOf([sync])).toBeLessThan(300_000)
    const lines = [...sync.chat]
    for (let before = lines[0].at; before !== undefined; ) {
      const page = await spectator.get(`/chat?before=${before}`)
      lines.unshift(...page.messages)
      before = page.cursor
    }
    expect(lines.map(({ id }) => id)).toEqual(said)
    expect(lines.every(({ text }) => text === LONG_LINE)).toBe(true)
  })
})

// No seat may use up a room's moves, and no room may run or be kept for nobody.
import { env } from 'cloudflare:workers'
import { beforeEach, describe, expect, test } from 'vitest'
import { createServer } from '../../../src/server/index.ts'
import { ADD, PASS, smallGame, WAVE, waving } from '../../room/games.ts'
import { counter } from '../games.ts'
import {
  alarmOf,
  api,
  changeRules,
  evict,
  movesOf,
  passTime,
  ring,
  table,
  useServer,
  visitor,
  wait,
} from '../harness.ts'
import { freshServer } from '../hosted.ts'
import { options } from '../hosted-worker.ts'
import { drain } from '../sample.ts'
import { app } from '../worker.ts'

beforeEach(freshServer)

// With 12 moves a room and two seats, a seat's share is 3 in all, and under 1 in a turn.
describe('a seat that floods a room with moves', () => {
  const REFUSED = 'TOO_MANY_MOVES'

  function tableOf({ plugins, bots }, request) {
    changeRules(counter, { plugins, bots })
    return table({ game: 'counter', ...request })
  }

  async function answers(player, moves) {
    const all = []
    for (const move of moves) all.push((await player.act(move)).body)
    return all.map(({ code, type }) => code ?? type)
  }

  const waves = (count) => Array(count).fill(WAVE)
  const acks = (count) => Array(count).fill('ack')

  test('is refused past its share, over an eviction too, and the game is not stopped', async () => {
    const { roomId, players } = await tableOf(waving)
    expect(await answers(players[1], waves(14))).toEqual([...acks(4), ...Array(10).fill(REFUSED)])
    await evict(roomId)
    expect(await answers(players[1], [WAVE])).toEqual([REFUSED])
    expect(await players[0].get()).toMatchObject({
      seq: 4,
      room: { status: 'playing' },
      view: { variables: { waves: 4 } },
    })
  })

  test('can still pass the turn, has a little of each new turn, and holds nobody else back', async () => {
    const [ann, bob] = (await tableOf(waving)).players
    expect(await answers(ann, [...waves(5), PASS])).toEqual([...acks(4), REFUSED, 'ack'])
    expect(await answers(ann, waves(2))).toEqual(['ack', REFUSED])
    expect(await answers(bob, [WAVE, WAVE, PASS])).toEqual(acks(3))
  })

  test('can still end its part in a turn that it shares', async () => {
    const shared = smallGame({
      setup: (ctx) => ctx.beginTurn(ctx.playerIds),
      actions: {
        WAVE: { handle: (ctx) => ctx.announce('WAVED') },
        PASS: { handle: (ctx, { playerId }) => void ctx.stopWaitingFor(playerId) },
      },
    })
    const [ann] = (await tableOf(shared)).players
    expect(await answers(ann, [...waves(5), PASS])).toEqual([...acks(4), REFUSED, 'ack'])
  })

  test('is not refused where it is the only person', async () => {
    const [ann] = (await tableOf(waving, { bots: 1 })).players
    expect(await answers(ann, waves(10))).toEqual(acks(10))
  })
})

describe('a room of bots only', () => {
  const MOST = 300
  const request = { game: 'counter', seats: 2, bots: 2, botDelayMs: 0, options: { target: 700 } }
  const played = async (roomId) => (await movesOf(roomId)).length

  beforeEach(() => {
    useServer(app, env)
    changeRules(counter, { bots: { basic: () => ADD } })
  })

  test.each([undefined, 1])(
    'rests while nobody looks, and goes on at a request, with turnSeconds %s',
    async (turnSeconds) => {
      const { roomId, spectator } = await table({ ...request, turnSeconds })
      await wait(roomId, 60_000)
      const first = await played(roomId)
      expect(first).toBeGreaterThan(0)
      expect(first).toBeLessThanOrEqual(MOST)
      expect(await alarmOf(roomId)).toBeNull()

      await evict(roomId)
      expect(await spectator.get()).toMatchObject({ seq: first, room: { status: 'playing' } })
      await wait(roomId, 60_000)
      const more = (await played(roomId)) - first
      expect(more).toBeGreaterThan(0)
      expect(more).toBeLessThanOrEqual(MOST)
      expect(await alarmOf(roomId)).toBeNull()
    },
  )

  test('rests though it is evicted between its alarms', async () => {
    const { roomId } = await table(request)
    do {
      await evict(roomId)
      passTime(1)
    } while (await ring(roomId))
    expect(await played(roomId)).toBeGreaterThan(0)
    expect(await played(roomId)).toBeLessThanOrEqual(MOST)
  })

  test('wakes for a socket, and plays to its end while that is open', async () => {
    const { roomId, spectator } = await table(request)
    await wait(roomId, 60_000)
    const socket = await spectator.connect()
    expect(socket.doc.room.status).toBe('playing')
    await wait(roomId, 60_000)
    await drain(socket)
    expect(socket.doc).toMatchObject({ seq: 700, room: { status: 'finished' } })
  })

  test("plays to its end unwatched if the app's own createRoom made it", async () => {
    const { roomId } = await createServer({ games: [counter] }).createRoom(env, request)
    await evict(roomId)
    await wait(roomId, 60_000)
    expect(await visitor(roomId).get()).toMatchObject({ seq: 700, room: { status: 'finished' } })
  })
})

describe('a game whose players have closed their tabs', () => {
  const KEPT = 1000 * options.retention.abandonedSeconds
  const exists = async (roomId) => (await api(`/rooms/${roomId}`)).status !== 404

  /** The look just before the end has no token, so it must not put the end off. */
  async function expectKeptFromNow(roomId) {
    await evict(roomId)
    await wait(roomId, KEPT - 1000)
    expect(await exists(roomId)).toBe(true)
    await wait(roomId, 2000)
    expect(await exists(roomId)).toBe(false)
  }

  test.each([
    ['move', (player) => player.act(ADD)],
    ['request with a token', (player) => player.get()],
  ])('is deleted, counted from the last %s', async (_, visit) => {
    const { roomId, players } = await table({ game: 'counter' })
    await wait(roomId, KEPT / 2)
    await visit(players[0])
    await expectKeptFromNow(roomId)
  })

  test('is kept while a player is connected, and counted from when that socket closes', async () => {
    const { roomId, players } = await table({ game: 'counter' })
    const socket = await players[1].connect()
    for (const end = Date.now() + KEPT; Date.now() <= end; ) {
      await wait(roomId, 170_000)
      await drain(socket)
    }
    await wait(roomId, 100_000)
    socket.close()
    await socket.until(({ closed }) => closed)
    await expectKeptFromNow(roomId)
  })

  test('is kept while a clock runs', async () => {
    const { roomId } = await table({ game: 'counter', turnSeconds: (2 * KEPT) / 1000 })
    await wait(roomId, 3.5 * KEPT)
    expect(await visitor(roomId).get()).toMatchObject({ seq: 1, room: { status: 'playing' } })
  })
})

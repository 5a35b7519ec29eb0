import { env } from 'cloudflare:workers'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { publicVariable } from '../../../src/index.ts'
import { ADD, PASS, passTurn, smallGame } from '../../room/games.ts'
import { alarmOf, evict, movesOf, query, ring, table, useServer, wait } from '../harness.ts'
import { freshServer } from '../hosted.ts'
import { hooks, hostedEnv } from '../hosted-worker.ts'
import { deploy, drain, sampleTable } from '../sample.ts'
import { app } from '../worker.ts'

beforeEach(freshServer)

describe('a socket that outlives a deploy holds what GET returns', () => {
  const first = smallGame({ actions: { PASS: { handle: passTurn } } })
  const unfit = { ...first, version: '2.0.0' }
  const second = smallGame({
    version: '2.0.1',
    variables: { bonus: publicVariable(0) },
    actions: { PASS: { handle: passTurn } },
    migrate: (state) => ({
      ...state,
      variables: { ...state.variables, bonus: 7 },
      visibility: { ...state.visibility, variables: { bonus: 'public' } },
    }),
  })

  beforeEach(() => useServer(app, env))

  /** A game with a socket for each viewer. `change` deploys, checks them all, and returns p2's document. */
  async function watched() {
    const { roomId, players, spectator } = await sampleTable(first, { turnSeconds: 60 })
    const viewers = [...players, spectator]
    const sockets = []
    for (const viewer of viewers) sockets.push(await viewer.connect())
    await players[0].act(PASS)
    async function expectCurrent() {
      for (const [index, socket] of sockets.entries()) {
        await drain(socket)
        expect(socket.doc).toEqual(await viewers[index].get())
      }
      return sockets[1].doc
    }
    async function change(rules, wake = () => spectator.get('/chat')) {
      await deploy(roomId, rules)
      await wake()
      return expectCurrent()
    }
    return { roomId, players, spectator, sockets, change, expectCurrent }
  }

  test('after a migration, and after the next move', async () => {
    const { players, change, expectCurrent } = await watched()
    expect((await change(second)).view.variables).toEqual({ bonus: 7 })
    await players[1].act(PASS)
    expect((await expectCurrent()).seq).toBe(2)
  })

  test.each([
    ['a move', ({ players }) => players[1].act(PASS)],
    ['a new socket', ({ spectator }) => spectator.connect()],
    ['a frame', ({ sockets }) => drain(sockets[0])],
    ['the alarm', ({ roomId }) => ring(roomId)],
  ])('after a migration, when %s wakes the room', async (_, wake) => {
    const game = await watched()
    expect((await game.change(second, () => wake(game))).view.variables).toEqual({ bonus: 7 })
  })

  test('after a stop', async () => {
    const { change } = await watched()
    expect(await change(unfit)).toMatchObject({ room: { status: 'stopped' }, legal: [] })
  })

  test.each([
    ['a migration', second],
    ['a rollback', first],
  ])('after a stop is fixed by %s', async (_, fixed) => {
    const { roomId, spectator, sockets, change } = await watched()
    await deploy(roomId, unfit)
    sockets[2] = await spectator.connect()
    expect(sockets[2].doc.room.status).toBe('stopped')
    const { room, legal } = await change(fixed)
    expect([room.status, room.stopReason, legal.length]).toEqual(['playing', undefined, 1])
  })

  test('after the legal actions change with no new version', async () => {
    const { change } = await watched()
    const wider = smallGame({ actions: { SKIP: { handle: passTurn }, PASS: { handle: passTurn } } })
    expect((await change(wider)).legal.map(({ type }) => type)).toEqual(['SKIP', 'PASS'])
    expect((await change(first)).legal.map(({ type }) => type)).toEqual(['PASS'])
  })
})

describe('a room that cannot wake for its alarm', () => {
  async function shiftFormat(roomId, by) {
    const format = `record ->> 'format' + ${by}`
    await query(roomId, `UPDATE room SET record = json_set(record, '$.format', ${format})`)
    await evict(roomId)
  }

  /** The runtime gives an alarm that throws up after six retries, so this fails it eight times. */
  async function failForAWhile(roomId) {
    await shiftFormat(roomId, 100)
    const pauses = []
    while (pauses.length < 8) {
      vi.setSystemTime(await alarmOf(roomId))
      expect(await ring(roomId)).toBe(true)
      pauses.push((await alarmOf(roomId)) - Date.now())
      await evict(roomId)
    }
    expect(pauses[0]).toBeGreaterThan(0)
    expect(pauses).toEqual(pauses.toSorted((a, b) => a - b))
    expect(pauses.at(-1)).toBeGreaterThan(4 * pauses[0])
    await shiftFormat(roomId, -100)
    await wait(roomId, pauses.at(-1))
  }

  test('tries again after growing pauses, and its clock then goes on', async () => {
    const { roomId } = await table({ game: 'counter', turnSeconds: 10 })
    await failForAWhile(roomId)
    expect(await movesOf(roomId)).toMatchObject([{ playerId: 'p1', timeout: true }])
  })

  test('still calls onFinish in the end', async () => {
    hooks.onFinish = vi.fn()
    const { roomId, players } = await table({ game: 'counter', options: { target: 1 } })
    await players[0].act(ADD)
    await failForAWhile(roomId)
    expect(hooks.onFinish.mock.calls).toMatchObject([
      [{ roomId, result: { winners: ['p1'] } }, hostedEnv],
    ])
  })
})

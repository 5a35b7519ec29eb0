import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { uno } from '../../src/games/uno/index.ts'
import { defineGame, verifyReplay } from '../../src/index.ts'
import { createLocalRoom } from '../../src/local/index.ts'
import { connectionContract, playOut } from '../client/contract.ts'

connectionContract((settings) => {
  const room = createLocalRoom(uno, settings)
  const length = settings.seats - (settings.bots ?? 0)
  const people = Array.from({ length }, (_, index) => room.connect(`p${index + 1}`))
  return { people, spectator: room.connect(null), replay: room.replay }
})

test("one connection can follow the turn round the table, with only that person's secrets", async () => {
  const room = createLocalRoom(uno, { seats: 3, seed: 1 })
  const own = { p1: room.connect('p1'), p2: room.connect('p2'), p3: room.connect('p3') }
  const table = room.follow()
  const seen = []
  table.subscribe(() => seen.push([{ ...table }, { ...own[table.doc.you] }]))
  await own.p1.say('psst', ['p2'])
  await playOut(table)
  expect(new Set(seen.map(([{ doc }]) => doc.you)).size).toBe(3)
  for (const [shown, { doc, events, chat }] of seen) {
    expect([shown.doc, shown.events, shown.chat]).toEqual([doc, events, chat])
  }
})

describe('with time passing', () => {
  beforeEach(() => vi.useFakeTimers())
  afterEach(() => vi.useRealTimers())

  const relay = defineGame({
    id: 'relay',
    name: 'Relay',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    setup: (ctx) => ctx.beginTurn('p1'),
    actions: {
      PASS: { handle: (ctx) => ctx.beginTurn([], { seconds: 3, onTimeout: 'END' }) },
    },
    internalActions: { END: { handle: (ctx) => ctx.finish({ winners: ['p1'] }) } },
  })

  test('bots are paced, and closing leaves nothing running', async () => {
    const room = createLocalRoom(uno, { seats: 2, bots: 2, botDelayMs: 100, seed: 1 })
    const table = room.connect(null)
    await vi.advanceTimersByTimeAsync(350)
    room.close()
    expect([table.doc.seq, table.status, vi.getTimerCount()]).toEqual([3, 'closed', 0])
  })

  test('a bot that is thinking when its room closes stops, and plays nothing', async () => {
    let slices = 0
    function* strong() {
      while (++slices < 50) yield
      return { type: 'PASS' }
    }
    const room = createLocalRoom({ ...relay, bots: { strong } }, { bots: 2, botLevel: 'strong' })
    await vi.advanceTimersByTimeAsync(700)
    room.close()
    const thought = slices
    await vi.runAllTimersAsync()
    expect(thought).toBeGreaterThan(0)
    expect([slices, room.snapshot().actions]).toEqual([thought, []])
  })

  test('a saved room goes on to the same end as one that was never stopped', async () => {
    const room = createLocalRoom(uno, { seats: 3, bots: 3 })
    await vi.advanceTimersByTimeAsync(5000)
    const resumed = createLocalRoom(uno, { snapshot: JSON.parse(JSON.stringify(room.snapshot())) })
    expect(room.replay().fairness.secret).toBeUndefined()
    await vi.runAllTimersAsync()
    expect(resumed.replay()).toEqual(room.replay())
    expect(verifyReplay(uno, resumed.replay())).toEqual({ ok: true })
  })

  test('a turn that runs out is played by the clock', async () => {
    const room = createLocalRoom(uno, { seats: 2, turnSeconds: 5, seed: 1 })
    await vi.runAllTimersAsync()
    expect(room.replay().actions.every(({ timeout }) => timeout)).toBe(true)
    expect(verifyReplay(uno, room.replay())).toEqual({ ok: true })
  })

  test('a bad setting is named', () => {
    expect(() => createLocalRoom(relay, { bots: 3 })).toThrow('bots must be')
    expect(() => createLocalRoom(relay, { botDelayMs: 3_600_001 })).toThrow('botDelayMs must be')
    expect(() => createLocalRoom(relay, { snapshot: {} })).toThrow('snapshot must be')
    expect(() => createLocalRoom(relay, { snapshot: createLocalRoom(uno).snapshot() })).toThrow(
      'of uno',
    )
    expect(() => createLocalRoom(relay, { bots: 1 }).connect('p2')).toThrow('p1 or null')
  })
})

import { expect, test } from 'vitest'
import { verifyReplay } from '../../src/index.ts'
import { ADD, auction, BID, counter, DELAY, PASS, smallGame, WAVE, waving } from './games.ts'

const DAY = 24 * 60 * 60 * 1000
const deadline = async ({ spectator }) => (await spectator.doc()).room.deadline
const seq = async ({ spectator }) => (await spectator.doc()).seq

/** Turn clocks, windows and pauses. */
export function clockBehaviour({ open, isLocal }) {
  test('a turn times out at its deadline and no sooner, and the replay says so', async () => {
    const room = await open(counter, { turnSeconds: 10, options: { target: 2 } })
    expect(await deadline(room)).toBe(Date.now() + 10_000)
    await room.wait(9999)
    expect(await seq(room)).toBe(0)
    await room.wait(1)
    expect([await seq(room), await deadline(room)]).toEqual([1, Date.now() + 10_000])
    await room.people[1].act(ADD)
    const replay = await room.replay()
    expect(replay.actions).toEqual([
      { seq: 1, playerId: 'p1', type: 'ADD', payload: {}, timeout: true },
      { seq: 2, playerId: 'p2', type: 'ADD', payload: {} },
    ])
    expect(verifyReplay(counter, replay)).toEqual({ ok: true })
    expect(await deadline(room)).toBeNull()
  })

  test('without turnSeconds a turn has no deadline, and nothing runs', async () => {
    const room = await open(counter)
    await room.wait(30 * DAY)
    expect([await seq(room), await deadline(room), await room.isIdle()]).toEqual([0, null, true])
  })

  test('a turn gets its whole time, however much of the last one was used', async () => {
    const room = await open(counter, { turnSeconds: 10 })
    await room.wait(9000)
    await room.people[0].act(ADD)
    await room.wait(9999)
    expect(await seq(room)).toBe(1)
    await room.wait(1)
    expect(await seq(room)).toBe(2)
  })

  test('a move that does not end the turn leaves its clock running', async () => {
    const room = await open(waving, { turnSeconds: 10 })
    await room.wait(6000)
    for (const person of room.people) await person.act(WAVE)
    expect([await seq(room), await deadline(room)]).toEqual([2, Date.now() + 4000])
  })

  test('a clock runs on after a reload', async () => {
    const room = await open(counter, { turnSeconds: 10 })
    await room.wait(6000)
    await room.reload()
    const left = isLocal ? 10_000 : 4000
    expect(await deadline(room)).toBe(Date.now() + left)
    await room.wait(left)
    expect(await seq(room)).toBe(1)
  })

  test('a second tap is stale, though the same player has the next turn', async () => {
    const room = await open(counter, { seats: 1 })
    const answers = await room.people[0].actTwice(ADD)
    expect(answers.map(({ code, type }) => code ?? type).sort()).toEqual(['STALE', 'ack'])
    expect(await seq(room)).toBe(1)
  })

  test("a shared turn has one clock, which plays the game's default for each who is late", async () => {
    const room = await open(auction, { seats: 3, turnSeconds: 10, options: { rounds: 1 } })
    await room.wait(9000)
    await room.people[1].act(BID)
    await room.wait(1000)
    expect(await seq(room)).toBe(3)
    await room.wait(5000 + 2500)
    expect((await room.replay()).actions.slice(0, 3)).toMatchObject([
      { playerId: 'p2', payload: { amount: 1 } },
      { playerId: 'p1', payload: { amount: 0 }, timeout: true },
      { playerId: 'p3', payload: { amount: 0 }, timeout: true },
    ])
  })

  test.each([
    ['gives no move', () => undefined],
    ['is illegal', () => ({ type: 'NOPE' })],
    ['throws', () => JSON.parse('')],
  ])("a turn still ends where the game's default %s", async (_, onTimeout) => {
    const room = await open({ ...auction, onTimeout }, { turnSeconds: 10 })
    await room.wait(10_000)
    expect((await room.spectator.doc()).view.phase).toBe('objecting')
  })

  test.each([undefined, 60])(
    'a window and a pause keep their own seconds and action, with turnSeconds %s',
    async (turnSeconds) => {
      const room = await open(auction, { turnSeconds })
      for (let round = 0; round < 3; round++) {
        for (const person of room.people) await person.act(BID)
        expect(await deadline(room)).toBe(Date.now() + 5000)
        await room.wait(5000)
        expect(await deadline(room)).toBe(Date.now() + 2500)
        await room.wait(2500)
      }
      const replay = await room.replay()
      expect(replay.actions.slice(2, 4)).toMatchObject([
        { playerId: null, type: 'CLOSE', timeout: true },
        { playerId: null, type: 'NEXT', timeout: true },
      ])
      expect(verifyReplay(auction, replay)).toEqual({ ok: true })
      expect(await deadline(room)).toBeNull()
    },
  )

  test.each([undefined, 60])(
    "a pause with no seconds lasts the bots' delay, with turnSeconds %s",
    async (turnSeconds) => {
      const game = smallGame({
        actions: { PASS: { handle: (ctx) => ctx.beginTurn([], { onTimeout: 'END' }) } },
        internalActions: { END: { handle: (ctx) => ctx.finish({ winners: [] }) } },
      })
      const room = await open(game, { turnSeconds })
      await room.people[0].act(PASS)
      await room.wait(DELAY - 1)
      expect(await seq(room)).toBe(1)
      await room.wait(1)
      expect((await room.spectator.doc()).room.status).toBe('finished')
      expect(verifyReplay(game, await room.replay())).toEqual({ ok: true })
    },
  )
}

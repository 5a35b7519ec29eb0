import { expect, test } from 'vitest'
import { verifyReplay } from '../../src/index.ts'
import { ADD, auction, counter, DELAY, PASS, passTurn, smallGame, WAVE, waving } from './games.ts'

const seq = async ({ spectator }) => (await spectator.doc()).seq
const awaited = async ({ spectator }) => (await spectator.doc()).view.waitingFor
const adding = { ...counter, bots: { basic: () => ADD, strong: () => ADD } }

/** The bots' pace, what they are told, and hints. */
export function botBehaviour({ open }) {
  test.each([undefined, 50])('each bot waits its delay, with botDelayMs %s', async (botDelayMs) => {
    const room = await open(adding, { seats: 3, bots: 2, botDelayMs })
    await room.people[0].act(ADD)
    for (const moves of [1, 2]) {
      await room.wait((botDelayMs ?? DELAY) - 1)
      expect(await seq(room)).toBe(moves)
      await room.wait(1)
      expect(await seq(room)).toBe(moves + 1)
    }
    await room.wait(60_000)
    expect([await seq(room), await room.isIdle()]).toEqual([3, true])
  })

  test('bots that choose at the same time wait only once', async () => {
    const room = await open(auction, { seats: 4, bots: 3 })
    await room.wait(DELAY - 1)
    expect(await seq(room)).toBe(0)
    await room.wait(10)
    expect(await awaited(room)).toEqual(['p1'])
  })

  test('a bot that is awaited moves after a reload', async () => {
    const room = await open(adding, { bots: 1 })
    await room.people[0].act(ADD)
    await room.reload()
    await room.wait(DELAY)
    expect(await seq(room)).toBe(2)
  })

  test('a bot that is not awaited gets its chance before one that is', async () => {
    const game = smallGame({
      actions: {
        PASS: { handle: passTurn },
        SNAP: {
          optional: true,
          candidates: ({ state }, id) => (id === 'p3' && state.waitingFor[0] === 'p2' ? [{}] : []),
          handle: (ctx, { playerId }) => ctx.finish({ winners: [playerId] }),
        },
      },
      bots: { basic: ({ legal }) => legal[0] },
    })
    const room = await open(game, { seats: 3, bots: 2 })
    await room.people[0].act(PASS)
    await room.wait(DELAY)
    expect((await room.replay()).result).toEqual({ winners: ['p3'] })
  })

  test('a person who repeats an optional move holds a bot back by one more delay at most', async () => {
    const room = await open(waving, { bots: 1 })
    await room.people[0].act(PASS)
    for (let waited = 0; waited < 2 * DELAY; waited += 100) {
      expect(await room.people[0].act(WAVE)).toMatchObject({ type: 'ack' })
      await room.wait(100)
    }
    expect(await awaited(room)).toEqual(['p1'])
  })

  test('a bot is told of the last 40 moves, after a reload too', async () => {
    const told = []
    const basic = ({ events }) => {
      told.push(events.length)
      return ADD
    }
    const settings = { seats: 1, bots: 1, botDelayMs: 100, options: { target: 100 } }
    const room = await open({ ...counter, bots: { basic } }, settings)
    await room.wait(4500)
    await room.reload()
    await room.wait(200)
    expect(told.slice(42)).toEqual([40, 40, 40, 40, 40])
  })

  test('bots play the same game from a seed, with or without a reload', async () => {
    const replays = []
    for (const isReloaded of [false, true]) {
      const room = await open(auction, { seats: 3, bots: 3, botLevel: 'random', seed: 1 })
      await room.wait(5000)
      if (isReloaded) await room.reload()
      await room.wait(60_000)
      replays.push(await room.replay())
    }
    expect(replays[1]).toEqual(replays[0])
    expect(verifyReplay(auction, replays[1])).toEqual({ ok: true })
  })

  test("a hint is the strong bot's move, and plays nothing", async () => {
    const room = await open(adding, { bots: 1 })
    expect(await room.people[0].hint()).toMatchObject(ADD)
    expect(await seq(room)).toBe(0)
    await room.people[0].act(ADD)
    expect(await room.people[0].hint()).toBeNull()
  })

  test('there is no hint against a person, for a spectator, or once the game is over', async () => {
    const { people } = await open(adding)
    await expect(people[0].hint()).rejects.toMatchObject({ code: 'FORBIDDEN' })
    const room = await open(adding, { bots: 1, options: { target: 1 } })
    await expect(room.spectator.hint()).rejects.toMatchObject({ code: 'BAD_TOKEN' })
    await room.people[0].act(ADD)
    await expect(room.people[0].hint()).rejects.toMatchObject({ code: 'WRONG_STATUS' })
  })
}

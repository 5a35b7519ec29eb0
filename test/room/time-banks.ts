import { expect, test } from 'vitest'
import { verifyReplay } from '../../src/index.ts'
import { ADD, auction, BID, counter, DELAY, PASS, smallGame, WAVE, waving } from './games.ts'

const seats = async ({ spectator }) => (await spectator.doc()).room.seats
const left = async (room) => (await seats(room)).map(({ bankMs }) => bankMs)
const view = async ({ spectator }) => (await spectator.doc()).view

/** Each person's total time. */
export function timeBankBehaviour({ open }) {
  test('a bank runs only while its player is awaited, and a turn earns the increment', async () => {
    const room = await open(waving, { timeBank: { seconds: 60, incrementSeconds: 2 } })
    const [ann, bob] = room.people
    await room.wait(4000)
    await bob.act(WAVE)
    await ann.act(WAVE)
    await room.wait(6000)
    await ann.act(PASS)
    await room.reload()
    expect(await left(room)).toEqual([52_000, 60_000])
    const running = (await seats(room)).map(({ bankEndsAt }) => bankEndsAt)
    expect(running).toEqual([undefined, Date.now() + 60_000])
  })

  test('an empty bank forfeits the game, and the replay verifies', async () => {
    const room = await open(counter, { timeBank: { seconds: 5 } })
    await room.wait(4999)
    expect((await view(room)).result).toBeNull()
    await room.wait(1)
    const replay = await room.replay()
    expect(replay).toMatchObject({
      actions: [{ type: '@resign', payload: { playerId: 'p1', reason: 'time' } }],
      result: { winners: ['p2'] },
    })
    expect(verifyReplay(counter, replay)).toEqual({ ok: true })
  })

  test('several banks run at once, and a game may time out only the late player', async () => {
    const game = { ...auction, outOfTime: 'timeout' }
    const room = await open(game, { seats: 3, timeBank: { seconds: 20 } })
    const [ann, bob, cy] = room.people
    await ann.act(BID)
    await room.wait(3000)
    await cy.act(BID)
    await room.wait(9000)
    await bob.act(BID)
    expect(await left(room)).toEqual([20_000, 8000, 17_000])
    await ann.act(BID)
    await room.wait(2500 + 8000)
    expect((await view(room)).waitingFor).toEqual(['p1', 'p3'])
    expect(await left(room)).toEqual([12_000, 5000, 9000])
  })

  test("the turn's clock still runs beside it", async () => {
    const room = await open(counter, { turnSeconds: 10, timeBank: { seconds: 60 } })
    await room.wait(10_000)
    expect([(await view(room)).waitingFor, await left(room)]).toEqual([['p2'], [50_000, 60_000]])
  })

  test('a bot has none', async () => {
    const adding = { ...counter, bots: { basic: () => ADD } }
    const room = await open(adding, { bots: 1, timeBank: { seconds: 5 } })
    await room.people[0].act(ADD)
    await room.wait(DELAY)
    expect(await left(room)).toEqual([5000, undefined])
  })

  test('taking an answer back earns no second increment', async () => {
    const readying = smallGame({
      setup: (ctx) => ctx.beginTurn(ctx.playerIds),
      actions: {
        PASS: { handle: (ctx, { playerId }) => ctx.stopWaitingFor(playerId) },
        WAVE: { optional: true, handle: (ctx) => ctx.setWaitingFor(ctx.playerIds) },
      },
    })
    const room = await open(readying, { timeBank: { seconds: 60, incrementSeconds: 10 } })
    for (const move of [PASS, WAVE, PASS]) await room.people[0].act(move)
    expect(await left(room)).toEqual([70_000, 60_000])
  })
}

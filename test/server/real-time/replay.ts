import { beforeAll, describe, expect, test } from 'vitest'
import { uno } from '../../../src/games/uno/index.ts'
import { SeededRandomProvider, verifyReplay } from '../../../src/index.ts'
import { applyPatch } from '../../../src/protocol/patch.ts'
import { createRoom, join, playOut, table, visitor } from '../harness.ts'

describe('a finished room', () => {
  let players
  let replay
  let saved
  beforeAll(async () => {
    const roomId = await createRoom({ game: 'uno' })
    saved = { commitment: (await visitor(roomId).get()).room.fairness.commitment, entropy: 'mine' }
    players = [await join(roomId, { entropy: 'mine' }), await join(roomId)]
    await playOut(players, new SeededRandomProvider(1))
    replay = await visitor(roomId).get('/replay')
  }, 120_000)

  test('verifies against what a player saved before the deal', () => {
    expect(verifyReplay(uno, replay, saved)).toEqual({ ok: true })
  })

  test.each([
    ['secret', (r) => (r.fairness.secret = 'f'.repeat(64)), /commitment/],
    ['entropy', (r) => (r.fairness.entropy[0] = 'other'), /entropy/],
    ['result', (r) => (r.result.winners = ['p1', 'p2']), /another result/],
    ['first move', (r) => (r.actions[0].type = 'PASS'), /move 1 .* illegal/],
    ['third move, dropped,', (r) => r.actions.splice(2, 1), /move 3 is missing/],
    ['last move, dropped,', (r) => r.actions.pop(), /do not finish/],
  ])('fails once its %s is altered', (_, alter, reason) => {
    const forged = structuredClone(replay)
    alter(forged)
    expect(verifyReplay(uno, forged, saved)).toEqual({
      ok: false,
      reason: expect.stringMatching(reason),
    })
  })

  test("has the deal's events on its first page of steps only, as that seat was told them", async () => {
    const [ann, bob] = players
    const dealt = (await bob.get('/events')).events.filter(({ seq }) => seq === 0)
    expect(dealt.map(({ type }) => type)).toContain('GAME_STARTED')
    expect((await ann.get('/replay/steps?seat=p2')).events).toEqual(dealt)
    expect(await ann.get('/replay/steps?after=1')).not.toHaveProperty('events')
  })

  test('can be watched from any seat, or with all cards shown', async () => {
    const fromBob = await players[0].get('/replay/steps?seat=p2')
    expect(fromBob.view.zones['hand:p1'].cards).toEqual([])
    expect(fromBob.view.zones['hand:p2'].cards).toHaveLength(7)
    const { view } = await players[0].get('/replay/steps?seat=all')
    expect(Object.values(view.zones).flatMap(({ cards }) => cards)).toHaveLength(108)
  })
})

test('a long game is paged: its steps lead to the last view, and no event is lost', async () => {
  const options = { target: 620 }
  const { spectator } = await table({ game: 'counter', bots: 2, botDelayMs: 0, options })
  const socket = await spectator.connect()
  await socket.until(({ doc }) => doc.room.status === 'finished')

  let view
  let seq = 0
  for (let after = 0; after !== undefined; ) {
    const page = await spectator.get(`/replay/steps?after=${after}`)
    expect(page.view).toEqual(view ?? page.view)
    view = page.view
    for (const step of page.steps) {
      expect(step.seq).toBe(++seq)
      view = applyPatch(view, step.patch)
    }
    after = page.cursor
  }
  expect(view).toEqual(socket.doc.view)

  const first = await spectator.get('/events?after=')
  const second = await spectator.get(`/events?after=${first.cursor}`)
  expect(second.cursor).toBeUndefined()
  const added = [...first.events, ...second.events].filter(({ type }) => type === 'ADDED')
  expect(added.map((event) => event.seq)).toEqual(Array.from({ length: 620 }, (_, i) => i + 1))
})

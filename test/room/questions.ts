import { expect, test } from 'vitest'
import { ask, goods, step, trading, verifyReplay } from '../../src/index.ts'
import { PASS, passTurn, smallGame } from './games.ts'

const [CLAIM, ALLOW] = [{ type: 'CLAIM' }, { type: 'ALLOW' }]
const doc = ({ spectator }) => spectator.doc()
const left = async (room) => (await doc(room)).room.deadline - Date.now()
const away = async (room) => (await doc(room)).room.seats.map((seat) => seat.away === true)

function* challenge(playerId, seconds) {
  const CHALLENGE = { handle: (ctx) => ctx.finish({ winners: [playerId] }) }
  yield* ask(playerId, { answers: { CHALLENGE, ALLOW: {} }, otherwise: 'ALLOW', seconds })
}

const claiming = (seconds, rest = {}) =>
  smallGame({
    scripts: { challenge },
    actions: {
      CLAIM: { handle: (ctx) => ctx.run(challenge, 'p2', seconds) },
      PASS: { handle: passTurn },
    },
    ...rest,
  })

/** The clocks of a script's questions. */
export function questionBehaviour({ open, isLocal }) {
  test('a bot leaves a person time to be the first to answer, and answers once they have passed', async () => {
    function* offer() {
      const TAKE = { handle: (ctx, { playerId }) => ctx.finish({ winners: [playerId] }) }
      yield* ask(['p1', 'p2'], { answers: { TAKE, ALLOW: {} }, until: 'first', otherwise: 'ALLOW' })
    }
    const game = smallGame({
      scripts: { offer },
      actions: { CLAIM: { handle: (ctx) => ctx.run(offer) } },
      bots: { basic: () => ({ type: 'TAKE' }) },
    })
    const winners = async (room) => (await doc(room)).view.result?.winners
    for (const passes of [true, false]) {
      const room = await open(game, { bots: 1, botDelayMs: 500 })
      await room.people[0].act(CLAIM)
      await room.wait(3000)
      expect(await winners(room)).toBeUndefined()
      if (passes) await room.people[0].act(ALLOW)
      await room.wait(passes ? 1 : 500)
      expect(await winners(room)).toEqual(['p2'])
    }
  })

  test('only the player whom the clock answers for is told the answer', async () => {
    const room = await open(claiming(5))
    await room.people[0].act(CLAIM)
    await room.wait(5000)
    const told = async (seat) =>
      (await seat.events()).find(({ type }) => type === 'TIMED_OUT').payload
    const lapse = { playerId: 'p2', hasDefault: true }
    expect(await told(room.people[0])).toEqual(lapse)
    expect(await told(room.people[1])).toEqual({ ...lapse, answer: 'ALLOW' })
  })

  test('offers buy their maker no time, and a trade outlasts a reload and verifies', async () => {
    const game = smallGame({
      plugins: [trading({ goods: 'goods', seconds: 3 })],
      playerData: { goods: goods({ wood: 1, ore: 1 }) },
    })
    const terms = { give: { wood: 1 }, want: { ore: 1 } }
    const room = await open(game, { turnSeconds: 10 })
    const [offerer, taker] = room.people
    await room.wait(2000)
    await offerer.act({ type: 'OFFER', payload: terms })
    expect(await left(room)).toBe(3000)
    await room.wait(3000)
    expect(await left(room)).toBe(8000)
    await offerer.act({ type: 'OFFER', payload: terms })
    await offerer.act({ type: 'WITHDRAW' })
    await offerer.act({ type: 'OFFER', payload: terms })
    await taker.act({ type: 'COUNTER', payload: { give: terms.want, want: terms.give } })
    await room.wait(1000)
    if (!isLocal) await room.reload()
    await offerer.act({ type: 'CONFIRM', payload: { with: 'p2', ...terms } })
    expect(await left(room)).toBe(7000)
    expect((await offerer.doc()).view.players[0].data.goods).toEqual({ wood: 0, ore: 2 })
    await taker.resign()
    expect(verifyReplay(game, await room.replay())).toEqual({ ok: true })
  })

  test('a lapse plays the default, is no missed turn, and verifies', async () => {
    const game = claiming(3)
    const room = await open(game, { turnSeconds: 10 })
    for (let lapses = 0; lapses < 4; lapses++) {
      await room.people[0].act(CLAIM)
      await room.wait(3000)
    }
    expect([await away(room), await left(room)]).toEqual([[false, false], 10_000])
    await room.people[1].resign()
    const replay = await room.replay()
    expect(replay.actions.filter(({ timeout }) => timeout).map(({ type }) => type)).toEqual(
      Array(4).fill('ALLOW'),
    )
    expect(verifyReplay(game, replay)).toEqual({ ok: true })
  })

  test.each([
    ['turnSeconds', claiming(3), { turnSeconds: 10 }, 3000],
    [
      'turnSeconds, where the question has no time of its own',
      claiming(),
      { turnSeconds: 10 },
      10_000,
    ],
    [
      'its own seconds',
      claiming(3, { setup: (ctx) => ctx.beginTurn('p1', { seconds: 10 }) }),
      {},
      3000,
    ],
  ])(
    'an interrupted turn keeps, across a reload, what it had left of %s',
    async (_, game, settings, toAnswer) => {
      const room = await open(game, settings)
      await room.wait(6000)
      await room.people[0].act(CLAIM)
      expect(await left(room)).toBe(toAnswer)
      await room.wait(2000)
      if (!isLocal) await room.reload()
      await room.people[1].act(ALLOW)
      expect(await left(room)).toBe(4000)
      await room.people[0].act(PASS)
      if (settings.turnSeconds) expect(await left(room)).toBe(10_000)
    },
  )

  test('a bank runs for whoever is asked, and questions earn no further increment', async () => {
    const room = await open(claiming(30), { timeBank: { seconds: 60, incrementSeconds: 5 } })
    for (const _ of 'ab') {
      await room.wait(1000)
      await room.people[0].act(CLAIM)
      await room.wait(2000)
      await room.people[1].act(ALLOW)
    }
    await room.people[0].act(PASS)
    await room.reload()
    expect((await doc(room)).room.seats.map(({ bankMs }) => bankMs)).toEqual([63_000, 56_000])
  })

  function* opensWithQuestion(playerId) {
    yield* step((ctx) => passTurn(ctx, { playerId }))
    if (playerId === 'p1') yield* challenge('p1', 1)
  }
  function* endsWithQuestions(playerId) {
    if (playerId === 'p2') for (const _ of 'ab') yield* challenge('p2')
    yield* step((ctx) => passTurn(ctx, { playerId }))
  }

  test.each([
    ['begin with a question to another', opensWithQuestion],
    ['go on with questions to them', endsWithQuestions],
  ])('on a server, a player is away after missing two turns that %s', async (_, turn) => {
    const PASS_ON = { handle: (ctx, { playerId }) => ctx.run(turn, playerId) }
    const room = await open(smallGame({ scripts: { turn }, actions: { PASS: PASS_ON } }), {
      turnSeconds: 10,
    })
    for (const isAway of [false, true]) {
      await room.people[0].act(PASS)
      await room.wait(11_000)
      expect(await away(room)).toEqual([false, isAway && !isLocal])
    }
  })
}

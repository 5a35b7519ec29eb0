import { expect, test } from 'vitest'
import { ask, publicVariable, verifyReplay } from '../../src/index.ts'
import { ADD, DELAY, smallGame } from './games.ts'

const [UNDO, THINK, DONE] = [{ type: 'UNDO' }, { type: 'THINK' }, { type: 'DONE' }]
const doc = ({ spectator }) => spectator.doc()
const left = async (room) => (await doc(room)).room.deadline - Date.now()

function* think(playerId, seconds) {
  yield* ask(playerId, { answers: { DONE: {} }, seconds })
}

function add(ctx, { playerId }) {
  const count = ctx.variables.count + 1
  ctx.setVariable('count', count)
  if (count === 6) ctx.finish({ winners: [playerId] })
  else if (count === 3) ctx.beginTurn('p2')
}

const adding = smallGame({
  undo: true,
  variables: { count: publicVariable(0) },
  actions: { ADD: { handle: add } },
  // It would undo whenever it could.
  bots: { basic: ({ legal }) => legal.at(-1), strong: ({ legal }) => legal.at(-1) },
})

const thinking = (seconds, rest = {}) =>
  smallGame({
    undo: true,
    scripts: { think },
    actions: { THINK: { handle: (ctx, { playerId }) => ctx.run(think, playerId, seconds) } },
    ...rest,
  })

/** Taking moves back. */
export function undoBehaviour({ open }) {
  test('it survives a reload, no hint, clock or bot plays it, and the replay verifies', async () => {
    const room = await open(adding, { bots: 1, turnSeconds: 10 })
    const [ann] = room.people
    for (const move of [ADD, ADD]) await ann.act(move)
    await room.reload()
    await ann.act(UNDO)
    expect((await ann.doc()).legal.map(({ type }) => type)).toEqual(['ADD', 'UNDO'])
    expect((await ann.hint()).type).toBe('ADD')
    await room.wait(10_000 + 3 * DELAY)
    const replay = await room.replay()
    expect(replay.actions.map(({ type }) => type).join(' ')).toBe(
      'ADD ADD UNDO ADD ADD ADD ADD ADD',
    )
    expect(verifyReplay(adding, replay)).toEqual({ ok: true })
  })

  test("it gives none of the turn's time back", async () => {
    const room = await open(thinking(), { turnSeconds: 10 })
    for (const move of [THINK, DONE, UNDO, UNDO]) {
      await room.wait(2000)
      await room.people[0].act(move)
    }
    expect(await left(room)).toBe(2000)
  })

  test('a question that it opens again has what it had left', async () => {
    const room = await open(thinking(10))
    await room.people[0].act(THINK)
    for (const expected of [6000, 2000]) {
      await room.wait(4000)
      for (const move of [DONE, UNDO]) await room.people[0].act(move)
      expect(await left(room)).toBe(expected)
    }
  })

  test('it does not fill a bank that is nearly empty', async () => {
    const room = await open(thinking(undefined, { outOfTime: 'timeout' }), {
      timeBank: { seconds: 5 },
    })
    await room.people[0].act(THINK)
    for (const move of [UNDO, THINK, UNDO]) {
      await room.wait(1000)
      await room.people[0].act(move)
    }
    expect((await doc(room)).room.seats[0].bankMs).toBe(2000)
  })
}

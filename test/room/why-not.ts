import { expect, test } from 'vitest'
import { deny, ok } from '../../src/index.ts'
import { smallGame } from './games.ts'

const validate = ({ action }) => (action.payload.n === 2 ? ok() : deny('not that', 'NO', { n: 2 }))
const handle = (ctx, { playerId }) => ctx.finish({ winners: [playerId] })
const guessing = smallGame({
  actions: {
    TAKE: { candidates: () => [{ n: 1 }, { n: 2 }], validate, handle },
    GUESS: {
      candidates: () => [{ n: 2 }],
      vary: () => ({ range: { field: 'n', min: 1, max: 3 } }),
      validate,
      handle,
    },
  },
})
const move = (type, n) => ({ type, payload: { n } })

/** Asking why a move is not legal. */
export function whyNotBehaviour({ open }) {
  test('it gives the denial that the move would get, and plays nothing', async () => {
    const { people, spectator } = await open(guessing)
    const denial = await people[0].whyNot(move('TAKE', 1))
    expect(denial).toEqual({ code: 'NO', reason: 'not that', args: { n: 2 } })
    expect(await people[0].act(move('TAKE', 1))).toMatchObject(denial)
    expect(await people[1].whyNot(move('TAKE', 2))).toMatchObject({ code: 'NOT_YOUR_TURN' })
    expect(await people[0].whyNot(move('TAKE', 2))).toBeNull()
    await expect(spectator.whyNot(move('TAKE', 1))).rejects.toMatchObject({ code: 'BAD_TOKEN' })
    expect((await spectator.doc()).seq).toBe(0)
  })

  test('a right guess and a wrong one get the same answer', async () => {
    const { people } = await open(guessing)
    for (const n of [1, 2]) expect(await people[0].whyNot(move('GUESS', n))).toBeNull()
  })
}

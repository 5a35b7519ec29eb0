import { expect, test } from 'vitest'
import * as z from 'zod'
import { cardFromHand, cardsFromHand, deny, ok } from '../../src/index.ts'
import { confirm, scripted, table } from '../engine/script-games.ts'

const tableWith = (actions) => table(scripted(confirm, { actions }))

test('an action with a list of phases is legal in each, and in no other', () => {
  const NEXT = {
    phase: ['a', 'b'],
    handle: (ctx) => ctx.beginTurn('p1', { phase: ctx.state.phase === 'a' ? 'b' : 'c' }),
  }
  const { play, send, types } = tableWith({
    GO: { handle: (ctx) => ctx.beginTurn('p1', { phase: 'a' }) },
    NEXT,
  })
  play('p1', 'GO')
  for (const _ of 'ab') {
    expect(types('p1')).toContain('NEXT')
    play('p1', 'NEXT')
  }
  expect([types('p1'), send('p1', 'NEXT').denyCode]).toEqual([['GO'], 'WRONG_PHASE'])
  expect(() => tableWith({ NEXT: { ...NEXT, phase: [] } })).toThrow('empty list of phases')
})

const never = { id: 'never', name: 'Never', validate: () => deny('no', 'NEVER') }

test.each([
  ['after the spread', { ...cardFromHand(), rules: [never] }],
  ['before the spread', { rules: [never], ...cardFromHand() }],
  ["joined to the helper's", { ...cardFromHand(), rules: [...cardFromHand().rules, never] }],
])("rules %s keep the check that the card is one's own", (_, parts) => {
  const { send, hand } = tableWith({
    PLAY: { payload: z.object({ cardId: z.string() }), ...parts, handle() {} },
  })
  const codes = ['p2', 'p1'].map((id) => send('p1', 'PLAY', { cardId: hand(id)[0] }).denyCode)
  expect(codes).toEqual(['NOT_IN_HAND', 'NEVER'])
})

test('rules after cardsFromHand keep its check too', () => {
  const PLAY = {
    payload: z.object({ cardIds: z.array(z.string()) }),
    ...cardsFromHand(3),
    rules: [{ ...never, validate: ok }],
    handle() {},
  }
  const { send, hand } = tableWith({ PLAY })
  expect(send('p1', 'PLAY', { cardIds: hand('p2') }).denyCode).toBe('NOT_IN_HAND')
})

test('a plugin cannot be unregistered once the game is set up', () => {
  const { engine } = tableWith({})
  expect(() => engine.plugins.unregister('turn')).toThrow()
  expect(engine.plugins.get('turn').id).toBe('turn')
})

import { expect, test } from 'vitest'
import { game } from '../../examples/court.ts'
import { simulate } from '../../src/ai/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { table } from './playing.ts'

function court(coins = 3) {
  const zones = {
    'hand:p1': ['Poisoner-1', 'Corsair-1'],
    'hand:p2': ['Physician-1', 'Envoy-1'],
    'hand:p3': ['Treasurer-1', 'Treasurer-2'],
  }
  const at = table(game, 3, { zones, playerData: { p1: { coins } } })
  const pass = (...ids) => ids.map((id) => at.move(id, 'PASS'))
  return { ...at, pass, coins: () => at.state().players.map(({ data }) => data.coins) }
}

test('a block that is challenged and true stands, and its card is replaced', () => {
  const { move, pass, asked, ids, coins } = court()
  move('p1', 'DECLARE', { deed: 'poison', target: 'p2' })
  pass('p2', 'p3')
  expect(asked()).toEqual(['block', 'p2'])
  move('p2', 'BLOCK', { role: 'Physician' })
  expect(asked()).toEqual(['challenge', 'p3', 'p1'])
  move('p1', 'CHALLENGE')
  move('p1', 'CHOOSE', { cardId: 'Corsair-1' })
  expect([asked(), ids('discard'), ids('hand:p2').length]).toEqual([
    [undefined, 'p2'],
    ['Corsair-1'],
    2,
  ])
  expect(coins()).toEqual([0, 2, 2])
})

test('a block that is challenged and false costs an ally, and the poison takes the other', () => {
  const { move, pass, asked, ids } = court()
  move('p1', 'DECLARE', { deed: 'poison', target: 'p3' })
  pass('p2', 'p3')
  move('p3', 'BLOCK', { role: 'Physician' })
  move('p2', 'CHALLENGE')
  for (const cardId of ids('hand:p3')) move('p3', 'CHOOSE', { cardId })
  move('p2', 'DECLARE', { deed: 'rent' })
  expect([ids('hand:p3'), asked()]).toEqual([[], [undefined, 'p1']])
})

test('an exposed claim does nothing, and costs no coins', () => {
  const { move, coins } = court()
  move('p1', 'DECLARE', { deed: 'tax' })
  move('p3', 'CHALLENGE')
  move('p1', 'CHOOSE', { cardId: 'Poisoner-1' })
  expect(coins()).toEqual([3, 2, 2])
})

test('anyone may block a loan, but only the target a theft', () => {
  const { move, pass, asked, denial, coins } = court()
  move('p1', 'DECLARE', { deed: 'loan' })
  expect(asked()).toEqual(['block', 'p2', 'p3'])
  expect(denial('p2', 'BLOCK', { role: 'Envoy' })).toBe('BAD_PAYLOAD')
  pass('p2', 'p3')
  move('p2', 'DECLARE', { deed: 'steal', target: 'p1' })
  pass('p3', 'p1')
  expect(denial('p3', 'BLOCK', { role: 'Envoy' })).toBe('NOT_YOUR_TURN')
  pass('p1')
  expect(coins()).toEqual([3, 4, 2])
})

test('an exchange shows nobody else which cards went back', () => {
  const { engine, move, pass, ids } = court()
  move('p1', 'DECLARE', { deed: 'exchange' })
  pass('p2', 'p3')
  const hand = ids('hand:p1')
  const events = move('p1', 'CHOOSE', { cardIds: hand.slice(0, 2) })
  expect(ids('hand:p1')).toEqual(hand.slice(2))
  for (const id of hand) expect(JSON.stringify([events, engine.viewFor('p2')])).not.toContain(id)
})

test('with ten coins a player must banish', () => {
  const deeds = court(10)
    .engine.legalActions('p1')
    .map(({ payload }) => payload.deed)
  expect(deeds).toEqual(['banish', 'banish'])
})

test('it passes the kit', () => {
  expect(Object.keys(checkGame(game, { games: 5, samples: 6 }).actions)).toHaveLength(5)
})

test('the strong bot plays it, with no bot code', () => {
  const quick = { ...game, search: { iterations: 60 } }
  expect(simulate(quick, { bots: ['strong', 'random'], games: 30 }).wins[0]).toBeGreaterThan(20)
})

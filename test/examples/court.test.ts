import { expect, test } from 'vitest'
import { game } from '../../src/games/court/game.ts'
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
  move('p2', 'SHOW')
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
  move('p3', 'DECLINE')
  for (const cardId of ids('hand:p3')) move('p3', 'CHOOSE', { cardId })
  move('p2', 'DECLARE', { deed: 'rent' })
  expect([ids('hand:p3'), asked()]).toEqual([[], [undefined, 'p1']])
})

test('an exposed claim does nothing, and costs no coins', () => {
  const { move, coins } = court()
  move('p1', 'DECLARE', { deed: 'tax' })
  move('p3', 'CHALLENGE')
  move('p1', 'DECLINE')
  move('p1', 'CHOOSE', { cardId: 'Poisoner-1' })
  expect(coins()).toEqual([3, 2, 2])
})

/** p1 claims the Corsair while holding these allies, and p2 challenges. */
function challenged(hand, rules = game) {
  const zones = { 'hand:p1': hand, 'hand:p2': ['Physician-1', 'Envoy-1'] }
  const at = table(rules, 2, { zones })
  at.move('p1', 'DECLARE', { deed: 'steal', target: 'p2' })
  return { ...at, events: at.move('p2', 'CHALLENGE') }
}

test('a challenged player may keep a true card hidden, and loses the challenge', () => {
  const { move, legal, asked, ids } = challenged(['Poisoner-1', 'Corsair-1'])
  expect(legal('p1')).toEqual(['SHOW', 'DECLINE'])
  move('p1', 'DECLINE')
  move('p1', 'CHOOSE', { cardId: 'Poisoner-1' })
  expect([ids('hand:p1'), asked()]).toEqual([['Corsair-1'], [undefined, 'p2']])
})

test('a rival cannot tell a card that is kept hidden from a bluff', () => {
  const [honest, bluffing] = ['Corsair-1', 'Treasurer-1'].map((card) => {
    const { engine, events, move } = challenged(['Poisoner-1', card])
    return [events, engine.viewFor('p2'), move('p1', 'DECLINE'), engine.viewFor('p2')]
  })
  expect(honest).toEqual(bluffing)
})

test('a bluffer has nothing to show, and the clock shows a true card', () => {
  expect(challenged(['Poisoner-1', 'Treasurer-1']).denial('p1', 'SHOW')).toBe('NOT_HELD')
  expect(challenged(['Poisoner-1', 'Corsair-1']).engine.timeoutAction().type).toBe('SHOW')
})

test('in a game that was dealt under 1.0, a true card is shown unasked', () => {
  const { asked } = challenged(['Poisoner-1', 'Corsair-1'], { ...game, version: '1.0.0' })
  expect(asked()).toEqual(['lose', 'p2'])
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

test('once one of three is knocked out and another resigns, the third wins at once', () => {
  const { engine, move, state } = table(game, 3, {
    zones: { 'hand:p3': ['Envoy-1'] },
    playerData: { p1: { coins: 7 } },
  })
  move('p1', 'DECLARE', { deed: 'banish', target: 'p3' })
  move('p3', 'CHOOSE', { cardId: 'Envoy-1' })
  expect(state()).toMatchObject({ eliminated: ['p3'], result: null })
  engine.resign('p2')
  expect(state().result).toMatchObject({ winners: ['p1'], reason: 'resignation' })
})

test('a player who was out before games marked that is passed over, and cannot win', () => {
  const { engine, move, state } = table(game, 3, { zones: { 'hand:p2': [] } })
  move('p1', 'DECLARE', { deed: 'rent' })
  expect(state().waitingFor).toEqual(['p3'])
  engine.resign('p3')
  expect(state().result.winners).toEqual(['p1'])
})

test('the last player with an ally wins, though their turn had more to ask', () => {
  const zones = { 'hand:p1': ['Envoy-1'], 'hand:p2': ['Corsair-1'] }
  const { move, state, asked } = table(game, 2, { zones })
  move('p1', 'DECLARE', { deed: 'exchange' })
  move('p2', 'CHALLENGE')
  move('p1', 'SHOW')
  move('p2', 'CHOOSE', { cardId: 'Corsair-1' })
  expect([state().result, asked()]).toEqual([
    { winners: ['p1'], ranking: [['p1'], ['p2']], reason: 'elimination' },
    [undefined],
  ])
})

test('it passes the kit', () => {
  expect(Object.keys(checkGame(game, { games: 5, samples: 6 }).actions)).toHaveLength(7)
})

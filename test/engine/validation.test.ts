import { expect, test } from 'vitest'
import { simple } from '../../src/games/simple/index.ts'
import { compareStates, StateValidator, startGame } from '../../src/index.ts'
import { card, engineOf, viaJson } from './helpers.ts'

const sound = startGame(simple, { players: ['a', 'b'], seed: 1 }).getState()
const changed = (change) => {
  const state = viaJson(sound)
  change(state)
  return state
}
const put = (zone, added) =>
  Object.assign(zone, { cards: [...zone.cards, added], count: zone.count + 1 })
const set = (fields) => (state) => Object.assign(state, fields)
const ENDED = { status: 'finished', waitingFor: [], currentPlayerId: null }

test('a dealt game is valid', () => {
  expect(new StateValidator().validate(sound)).toEqual({ valid: true, violations: [] })
})

test.each([
  ['counters are whole numbers', set({ version: -1 })],
  ['counters are whole numbers', set({ turn: 0.5 })],
  ['players have different ids', (s) => s.players.push(s.players[0])],
  ['zones agree with their ids and counts', (s) => s.zones.deck.count++],
  ['zones agree with their ids and counts', (s) => Object.assign(s.zones.deck, { id: 'pile' })],
  ['zones are owned by players', (s) => Object.assign(s.zones.deck, { ownerId: 'z' })],
  ['zones hold only known cards', (s) => put(s.zones.deck, card('constructor'))],
  ['every card is in exactly one zone', (s) => put(s.zones.discard, s.zones.deck.cards[0])],
  ['every card is in exactly one zone', (s) => Object.assign(s.cards, { lost: card('lost') })],
  ['the awaited are players, and a lone one is current', set({ currentPlayerId: 'b' })],
  [
    'the awaited are players, and a lone one is current',
    set({ waitingFor: ['z'], currentPlayerId: 'z' }),
  ],
  ['a result comes with the end, and names players', set(ENDED)],
  ['a result comes with the end, and names players', set({ result: { winners: [] } })],
  ['a result comes with the end, and names players', set({ ...ENDED, result: { winners: ['z'] } })],
])('%s: a state that breaks it alone is caught (%#)', (check, change) => {
  expect(new StateValidator().validate(changed(change))).toEqual({
    valid: false,
    violations: [{ check, message: expect.any(String) }],
  })
})

test('an added check fails by false or by a text, and its name is its own', () => {
  const validator = new StateValidator()
    .addStateCheck('yes', () => true)
    .addStateCheck('no', () => false)
    .addStateCheck('why', () => 'because')
  expect(validator.validate(sound).violations).toEqual([
    { check: 'no', message: 'it does not hold' },
    { check: 'why', message: 'because' },
  ])
  expect(() => validator.addStateCheck('no', () => true)).toThrow("'no' already exists")
})

test('compareStates finds a copy equal, and names every difference', () => {
  expect(compareStates(sound, viaJson(sound))).toEqual({ equal: true, differences: [] })
  expect(compareStates(sound, changed(set({ waitingFor: ['a', 'b'], variables: {} })))).toEqual({
    equal: false,
    differences: [
      { path: 'waitingFor.1', left: undefined, right: 'b' },
      { path: 'variables.direction', left: 1, right: undefined },
    ],
  })
})

test.each([
  ['placed twice', (ctx) => ctx.addCardToZone('x', 'right')],
  ['placed nowhere', (ctx) => ctx.addCard(card('y'))],
])('a move that leaves a card %s fails, though only changed zones are read', (_, handle) => {
  const setup = (ctx) => {
    for (const id of ['left', 'right']) ctx.addZone({ id })
    ctx.addCards([card('x')], 'left')
  }
  const actions = { BAD: { handle }, GOOD: { handle: (ctx) => ctx.moveCard('x', 'left', 'right') } }
  const play = (type) =>
    engineOf({ setup, actions }, { validate: true }).dispatch({ type, playerId: 'a' })
  expect(play('GOOD').allowed).toBe(true)
  expect(() => play('BAD')).toThrow('every card is in exactly one zone')
})

import { expect, test, vi } from 'vitest'
import { faceOf, factsOf } from '../../src/web/table/cards/face.ts'
import { compareCards, groupedBySuit } from '../../src/web/table/cards/order.ts'
import { tintOf } from '../../src/web/table/cards/tint.ts'
import { describeTerms } from '../../src/web/text/terms.ts'
import { Wording } from '../../src/web/text/wording.ts'

vi.stubGlobal('CSS', { supports: () => true })

function contextOf(table, words = {}, view = {}) {
  const doc = {
    you: 'p1',
    room: { seats: [{ playerId: 'p1', name: 'Ann' }] },
    view: { players: [{ id: 'p1', data: {} }], zones: {}, variables: {}, ...view },
  }
  return { doc, table, wording: new Wording({ words }, doc) }
}
const card = (type, fields = {}) => ({ id: type, type, data: null, ...fields })

test('one look gives each card the value, cost and icon in its own fields', () => {
  const context = contextOf({
    cards: { building: { value: '{points}★', cost: '{price}', icon: '{sign}' } },
    terms: { wood: { icon: 'W' }, ore: { icon: 'O' } },
  })
  const faceWith = (data) => faceOf(context, card('building', { data }))
  const mill = faceWith({ points: 2, price: { wood: 2, ore: 1, clay: 0 }, sign: 'M' })
  expect(mill).toMatchObject({ value: '2★', goods: 'WWO', icon: 'M' })
  expect(factsOf(mill)).toEqual(['Costs 2 wood and 1 ore'])
  expect(faceWith({ price: ['wood', 'ore', 'wood'] }).goods).toBe('WWO')
  expect(faceWith({ price: { wood: 5, silk: 1 } }).goods).toBe('5W\n1 silk')
  expect(faceWith({ price: { wood: 4, ore: 1 } }).goods).toBe('WWW\nWO')
  expect(faceWith({ price: 0 })).toMatchObject({ price: '0', value: undefined, icon: undefined })
})

test('a card with a rank keeps its name, unless that only repeats the rank', () => {
  const guard = faceOf(contextOf({}), card('guard', { name: 'Guard', rank: 1 }))
  expect(guard).toMatchObject({ name: 'Guard', value: '1', mark: undefined })
  expect(faceOf(contextOf({}), card('number', { suit: 'red', rank: 5 })).mark).toBe('5')
})

test.each([
  [['wood', 'wood'], '2 wood'],
  [[card('wood'), card('ore'), card('wood')], '2 wood and 1 ore'],
  [['Penny', 'Croft', 'Penny'], '2 × Penny and Croft'],
  [['red', 'blue', 'red'], 'Red, Blue and Red'],
  [[3, 3], '3 and 3'],
])('a list counts what repeats, and keeps an order that may matter: %j', (list, text) => {
  const words = { term: { wood: 'Wood' }, card: { Penny: 'Penny', Croft: 'Croft' } }
  expect(contextOf({}, words).wording.value(list)).toBe(text)
})

test('cards are sorted by suit or by rank, and a tableau follows the order of the suits', () => {
  const cards = ['red 10', 'blue 9', 'red 2'].map((id) =>
    card('number', { id, suit: id.split(' ')[0], rank: Number(id.split(' ')[1]) }),
  )
  const sorted = (order) => cards.toSorted((a, b) => compareCards(a, b, order)).map(({ id }) => id)
  expect(sorted('suit')).toEqual(['blue 9', 'red 2', 'red 10'])
  expect(sorted('rank')).toEqual(['red 2', 'blue 9', 'red 10'])
  const slots = cards.map((each) => ({ card: each }))
  const groups = groupedBySuit(contextOf({ suits: { blue: {}, green: {}, red: {} } }), slots)
  expect(groups.map((group) => group.map((slot) => slot.card.id))).toEqual([
    ['blue 9'],
    ['red 2', 'red 10'],
  ])
})

test('a card is tinted by the first value that the seat sees and that names it', () => {
  const tints = (data) => {
    const view = { variables: { found: { pear: 'red' } }, players: [{ id: 'p1', data }] }
    const context = contextOf({ tint: ['found', 'key'] }, {}, view)
    return ['pear', 'plum'].map((id, index) => tintOf(context, { index, card: card(id) }))
  }
  const found = { text: 'Red', isFull: true }
  expect(tints({ key: ['red', 'blue'] })).toMatchObject([found, { text: 'Blue', isFull: false }])
  expect(tints({})).toMatchObject([found, undefined])
})

test('a room states every option in force, and its listing only those that were changed', () => {
  const properties = {
    wild: { type: 'boolean', default: true, description: 'Ones count as any face' },
    swap: { type: 'boolean', default: false },
    seconds: { type: 'integer', default: 15, description: 'Seconds to answer; 0 for no limit' },
  }
  const terms = (isBrief) =>
    describeTerms({ options: { seconds: 9 } }, { options: { properties } }, { isBrief }).slice(1)
  expect(terms(false)).toEqual(['Wild: Ones count as any face', 'Seconds to answer: 9'])
  expect(terms(true)).toEqual(['Seconds to answer: 9'])
})

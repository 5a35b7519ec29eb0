import { expect, test } from 'vitest'
import { pauseAfter, recapIn, tricksIn } from '../../src/web/table/story/tricks.ts'
import { describeChange } from '../../src/web/text/describe-change.ts'
import { describeEvent } from '../../src/web/text/describe-event.ts'
import { verdict } from '../../src/web/text/ending.ts'
import { Wording } from '../../src/web/text/wording.ts'

const seats = ['Ann', 'Bo', 'Cy'].map((name, at) => ({ playerId: `p${at + 1}`, name }))
const plain = (text) => text?.replace(/[\u2068\u2069]/g, '')
const card = (name) => ({ id: name, type: 'thing', name, data: null })
const open = (...names) => ({ count: names.length, cards: names.map(card) })
const shut = (count, ownerId) => ({ count, cards: [], ownerId })

function seen(waitingFor, { coins = 0, ...view } = {}, you = 'p1') {
  const players = seats.map(({ playerId: id }) => ({ id, data: id === 'p2' ? { coins } : {} }))
  return { you, room: { seats }, view: { waitingFor, players, zones: {}, variables: {}, ...view } }
}

test.each([
  [
    'Bo played Ace',
    { 'hand:p2': shut(2, 'p2'), discard: open() },
    { 'hand:p2': shut(1, 'p2'), discard: open('Ace') },
  ],
  [
    'Bo took 2 cards',
    { 'hand:p2': shut(0, 'p2'), deck: shut(9) },
    { 'hand:p2': shut(2, 'p2'), deck: shut(7) },
  ],
  [
    'Bo moved Rook from a1 to a4',
    { a1: open('Rook'), a4: open('Pawn') },
    { a1: open(), a4: open('Rook') },
  ],
  ['Bo put Stone on c3', {}, { c3: open('Stone') }],
  ['Bo made a move', { row: shut(1) }, { row: open('Ace') }],
])('a move with no event is told by its cards: %s', (said, before, after) => {
  const change = describeChange(seen(['p2'], { zones: before }), seen(['p3'], { zones: after }))
  expect(plain(change)).toBe(said)
})

test('a move with no cards is told by its values, and the reader is “you”', () => {
  const change = describeChange(seen(['p2'], {}, 'p2'), seen(['p3'], { coins: 3 }, 'p2'))
  expect(change).toBe('You made a move: Coins 0 → 3')
})

test('what may have been done out of turn is not put down to the player who is awaited', () => {
  expect(plain(describeChange(seen(['p3']), seen(['p3'], { coins: 3 })))).toBe('Coins (Bo) 0 → 3')
  expect(describeChange(seen(['p3']), seen(['p3']))).toBeUndefined()
})

const table = { trick: { zone: 'trick', played: 'PLAYED', taken: 'TAKEN' }, recap: 'SCORED' }
const played = (seq, playerId) => ({ seq, type: 'PLAYED', payload: { playerId, card: card('A') } })
const deal = [
  played(1, 'p2'),
  played(2, 'p1'),
  { seq: 2, type: 'TAKEN', payload: { playerId: 'p2' } },
]
const scored = { seq: 2, type: 'SCORED', payload: {} }

test('a trick that is taken is kept beside the next, but not into the next deal', () => {
  const { open, last } = tricksIn(table, [...deal, played(3, 'p2')])
  expect([open.length, last.winner]).toEqual([1, 'p2'])
  expect(last.plays.map(({ playerId }) => playerId)).toEqual(['p2', 'p1'])
  expect(tricksIn(table, [...deal, scored, played(3, 'p2')]).last).toBeUndefined()
})

test('a recap lasts until a later move announces something, and holds the table longest', () => {
  expect(recapIn(table, [...deal, scored])).toBe(scored)
  expect(recapIn(table, [...deal, scored, played(3, 'p2')])).toBeUndefined()
  expect(pauseAfter(table, deal, 1)).toBeUndefined()
  expect(pauseAfter(table, [...deal, scored], 2)).toBeGreaterThan(pauseAfter(table, deal, 2))
})

test.each([
  ['p1', { winners: ['p2'] }, 'You lost'],
  ['p1', { winners: ['p2', 'p3'], team: 'wolves' }, 'You lost'],
  ['p1', { winners: ['p1', 'p2'], sharedScore: 25 }, 'You all win!'],
  [null, { winners: ['p1', 'p2'], sharedScore: 25 }, 'The players win'],
  ['p1', { winners: [], sharedScore: 12 }, 'No win this time'],
  [null, { winners: ['p2'] }, undefined],
  ['p1', { winners: [] }, undefined],
])('the seat %s is told of %j: %s', (you, result, said) => {
  expect(verdict(seen([], { result }, you))).toBe(said)
})

test('the reader is “you” in a list and on a button, and a message still chooses its own grammar', () => {
  const event = { SENT: '{playerId} sends {party, select, you {only you} other {{party}}}' }
  const wording = new Wording({ words: { event } }, seen([]))
  const sent = (party) => plain(wording.message('event', 'SENT', { playerId: 'p1', party }))
  expect(sent(['p1', 'p2'])).toBe('Ann sends Bo and you')
  expect(sent(['p1'])).toBe('Ann sends only you')
  expect(wording.value('p1')).toBe('You')
  const robbed = { type: 'COIN_SEIZED', payload: { playerId: 'p2', from: 'p1' } }
  expect(plain(describeEvent(seen([]), robbed))).toBe('Bo seized coin: from you')
})

import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { bestHand, POKER_HANDS } from '../../../src/games/poker/hands/best-hand.ts'
import { evaluateHand, handValue } from '../../../src/games/poker/hands/evaluate.ts'
import { CardQuery, Comparator, createStandardCards } from '../../../src/index.ts'

const deck = createStandardCards()
const ids = deck.map(({ id }) => id)
const cards = (text) => text.split(' ').map((id) => deck[ids.indexOf(id)])
const value = (text) => evaluateHand(text.split(' ')).value

test('all five-card hands give the known counts', () => {
  const hands = {}
  const values = new Set()
  const visit = (hand, from) => {
    if (hand.length < 5) {
      for (let next = from; next < 52; next++) visit([...hand, ids[next]], next + 1)
      return
    }
    const { category, value } = evaluateHand(hand)
    hands[category] = (hands[category] ?? 0) + 1
    values.add(value)
  }
  visit([], 0)
  expect(values.size).toBe(7462)
  expect(hands).toEqual({
    'high-card': 1_302_540,
    'one-pair': 1_098_240,
    'two-pair': 123_552,
    'three-of-a-kind': 54_912,
    straight: 10_200,
    flush: 5108,
    'full-house': 3744,
    'four-of-a-kind': 624,
    'straight-flush': 40,
  })
})

// Short decks, since the rare categories hardly come up in a whole one.
test.each([
  ['a whole deck', () => true],
  ['five ranks', ({ rank }) => rank <= 5 || rank === 14],
  ['two suits', ({ suit, rank }) => suit >= 'hearts' && (rank < 9 || rank === 14)],
])('the fast evaluator orders hands as the patterns do, from %s', async (_, isIn) => {
  const hand = fc.shuffledSubarray(deck.filter(isIn), { minLength: 5, maxLength: 7 })
  const best = (held) => new CardQuery(POKER_HANDS, held).best()
  const agree = (a, b) => {
    const byPatterns = new Comparator(POKER_HANDS).compare(best(a), best(b))
    expect(Math.sign(handValue(a) - handValue(b))).toBe(Math.sign(byPatterns))
    expect(evaluateHand(a.map(({ id }) => id))).toEqual({
      category: best(a).category,
      value: handValue(bestHand(a).cards),
    })
  }
  await fc.assert(fc.property(hand, hand, agree), { seed: 1, numRuns: 700 })
})

test('A-2-3-4-5 is the lowest straight, and no straight goes round the corner', () => {
  expect(bestHand(cards('As 2d 3h 4c 5s Kd Kh')).name).toBe('Straight, five high')
  expect(value('As 2d 3h 4c 5s')).toBeLessThan(value('2d 3h 4c 5s 6s'))
  expect(value('As 2d 3h 4c 5s')).toBeGreaterThan(value('As Ad Ah Kc Qs'))
  expect(evaluateHand(['Qs', 'Kd', 'Ah', '2c', '3s']).category).toBe('high-card')
})

test('7-5 on a board of 4-8-4-7-8 is eights and sevens, with the five', () => {
  const best = bestHand(cards('7s 5d 4h 8c 4s 7d 8h'))
  expect(best.name).toBe('Two pair, eights and sevens')
  expect(best.cards.map(({ rank }) => rank)).toEqual([8, 8, 7, 7, 5])
})

test('cards may be written in either case, and a ten as 10', () => {
  expect(value('AS kd 10h 9C 2c')).toBe(value('As Kd Th 9c 2c'))
})

test.each([
  ['As Kd Th 9c', /5 to 7 cards, not 4/],
  ['As Kd Th 9c 1c', /'1c' is not a card/],
  ['As Kd Th 9c A♠', /'A♠' is not a card/],
  ['As Kd Th 9c as', /'as' is in the hand twice/],
])('%s is refused', (text, message) => {
  expect(() => value(text)).toThrow(message)
})

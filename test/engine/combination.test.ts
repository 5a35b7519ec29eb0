import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CardQuery, Comparator, Detector } from '../../src/index.ts'

// A card is a rank digit and a suit letter.
const rules = {
  rankOf: (card) => Number(card[0]),
  suitOf: (card) => card[1],
  lowAce: { rank: 9, as: 1 },
  patterns: [
    { category: 'single' },
    { category: 'pair', width: 2 },
    { category: 'trio-and-two', width: 3, kickers: { count: 2, maxOfRank: 2 } },
    { category: 'pairs-and-one-each', width: 2, length: 2, run: true, kickers: { count: 'each' } },
    { category: 'run', length: { min: 3, max: 9 }, run: true },
    { category: 'flush', length: 3, flush: true, tier: 1, ranks: [2, 3, 4, 5, 6, 7] },
  ],
}
const split = (text) => text.split(' ')
const detect = (text) => new Detector(rules).detect(split(text))
const comparator = new Comparator(rules)

test.each([
  ['5a', 'single', [5], []],
  ['5a 5b', 'pair', [5], []],
  ['2a 5a 5b 5c 2b', 'trio-and-two', [5], [2, 2]],
  ['4a 4b 5a 5b 9a 2c', 'pairs-and-one-each', [5, 4], [9, 2]],
  ['4a 2b 3c', 'run', [4, 3, 2], []],
  ['9a 2b 3c', 'run', [3, 2, 1], []],
  ['2a 3a 4a', 'flush', [4, 3, 2], []],
])('%s is a %s', (text, category, body, kickers) => {
  expect(detect(text)).toMatchObject({ category, body, kickers })
  expect([...detect(text).cards].sort()).toEqual(split(text).sort())
})

test.each([
  ['two ranks', '5a 6a'],
  ["a kicker with the body's rank", '5a 5b 5c 5d 2a'],
  ['a run round the corner', '8a 9b 2c'],
  ['a rank that the pattern does not list', '2a 4a 8a'],
  ['a low ace that is a kicker too', '9a 9b 2a 2b 9c 5a'],
  ['one ace at both ends of a run', '9a 2b 3a 4a 5a 6a 7a 8a 9b'],
])('%s is no combination', (_, text) => {
  expect(detect(text)).toBeUndefined()
})

test('cards that fit two patterns have two readings', () => {
  const readings = new Detector(rules).readings(split('2a 3a 4a'))
  expect(readings.map(({ category }) => category)).toEqual(['run', 'flush'])
})

test('only like compares with like, but a higher tier beats all below it', () => {
  const compare = (a, b) => comparator.compare(detect(a), detect(b))
  expect(compare('6a 6b', '5a 5b')).toBeGreaterThan(0)
  expect(compare('6a 6b', '5a')).toBeUndefined()
  expect(compare('3a 4b 5c 6d', '2a 3b 4c')).toBeUndefined()
  expect(compare('2a 3a 5a', '9a 9b')).toBeGreaterThan(0)
})

test('kickers break ties only where the rules say so', () => {
  const [high, low] = ['5a 5b 5c 9a 2a', '5a 5b 5c 8a 7a'].map(detect)
  expect(comparator.compare(high, low)).toBe(0)
  expect(new Comparator({ kickersBreakTies: true }).beats(high, low)).toBe(true)
})

test('a query finds just what trying every subset of the hand finds', async () => {
  const deck = [...'23459'].flatMap((rank) => [...'abc'].map((suit) => rank + suit))
  const subsets = (cards) => cards.reduce((all, c) => all.flatMap((s) => [s, [...s, c]]), [[]])
  const keys = (found) => new Set(found.map((c) => `${c.category} ${c.body} ${c.kickers}`))
  const toBeat = fc.constantFrom('3a', '2a 2b', '2a 3b 4c', '2a 3a 5a').map(detect)
  const findsAll = (hand, beating) => {
    const all = subsets(hand).flatMap((cards) => new Detector(rules).readings(cards))
    const query = new CardQuery(rules, hand)
    expect(keys(query.combinations())).toEqual(keys(all))
    expect(keys(query.beating(beating))).toEqual(
      keys(all.filter((c) => comparator.beats(c, beating))),
    )
  }
  const hand = fc.shuffledSubarray(deck, { maxLength: 8 })
  await fc.assert(fc.property(hand, toBeat, findsAll), { seed: 1, numRuns: 60 })
})

test('rules that cannot work say why', () => {
  expect(() => new CardQuery(rules, ['xa'])).toThrow(/rankOf must give a whole number/)
  const suitless = { ...rules, suitOf: undefined }
  expect(() => new CardQuery(suitless, ['2a']).combinations()).toThrow(/need a suitOf/)
})

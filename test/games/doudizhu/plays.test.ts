import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { categoryName, classifyPlay, legalPlays } from '../../../src/games/doudizhu/index.ts'

test.each([
  ['R', 'solo', 14, 'Single'],
  ['22', 'pair', 12, 'Pair'],
  ['333', 'trio', 0, 'Trio'],
  ['3444', 'trio_solo', 2, 'Trio with a single'],
  ['33344', 'trio_pair', 1, 'Trio with a pair'],
  ['TJQKA', 'solo_chain_5', 7, 'Straight'],
  ['334455', 'pair_chain_3', 0, 'Run of pairs'],
  ['333444555666', 'trio_chain_4', 0, 'Airplane'],
  ['333444555777', 'trio_solo_chain_3', 1, 'Airplane with singles'],
  ['QQQKKKAAA222', 'trio_solo_chain_3', 10, 'Airplane with singles'],
  ['3334445566', 'trio_pair_chain_2', 1, 'Airplane with pairs'],
  ['333344', 'four_two_solo', 1, 'Four with two singles'],
  ['33334455', 'four_two_pair', 1, 'Four with two pairs'],
  ['8888', 'bomb', 5, 'Bomb'],
  ['BR', 'rocket', 0, 'Rocket'],
])('%s is a %s', (cards, category, rank, name) => {
  expect(classifyPlay(cards)).toEqual({ category, rank })
  expect(categoryName(category)).toBe(name)
})

test.each(['33334444', '666777BR', '333BR', '3333BR', 'JQKA2', 'A2345', '3456', '3344', 'AAA222'])(
  '%s is no play',
  (cards) => expect(classifyPlay(cards)).toBeUndefined(),
)

test.each(['', 'BB', '33333', '3x', '10'])('the impossible cards "%s" are no play', (cards) => {
  expect(classifyPlay(cards)).toBeUndefined()
})

test('letters may come in any order and case', () => {
  expect(classifyPlay('aKtqJ')).toEqual(classifyPlay('TJQKA'))
  expect(legalPlays('k3kk', 'q4qq')).toEqual(['3KKK'])
})

test('a bomb beats any ordinary play, a higher bomb beats it, and the rocket beats all', () => {
  expect(legalPlays('8888', 'QQ')).toEqual(['8888'])
  expect(legalPlays('3333', '222234')).toEqual(['3333'])
  expect(legalPlays('33339999BR', '8888')).toEqual(['9999', 'BR'])
  expect(legalPlays('2222', 'BR')).toEqual([])
})

test('a chain is beaten only by one of its length, and kickers do not count', () => {
  expect(legalPlays('456789', '34567')).toEqual(['45678', '56789'])
  expect(legalPlays('3444', '3332')).toEqual(['3444'])
})

test('an impossible hand, or a non-play to beat, is an error that names the cause', () => {
  expect(() => legalPlays('34x')).toThrow("'x' is not one of the ranks")
  expect(() => legalPlays('33333')).toThrow("does not have 5 of '3'")
  expect(() => legalPlays('RR')).toThrow("does not have 2 of 'R'")
  expect(() => legalPlays('333344445555666677778')).toThrow('it has 21 cards')
  expect(() => legalPlays('345', '34')).toThrow("'34' is not a play")
})

test('the listed plays are exactly the parts of a hand that classify, each once', async () => {
  const deck = [...'333344445555666677772222BR']
  await fc.assert(
    fc.property(fc.subarray(deck, { maxLength: 12 }), (hand) => {
      let parts = ['']
      for (const card of hand) parts = [...new Set(parts.flatMap((part) => [part, part + card]))]
      expect(legalPlays(hand.join('')).sort()).toEqual(parts.filter(classifyPlay).sort())
    }),
    { seed: 1, numRuns: 50 },
  )
})

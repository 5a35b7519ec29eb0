import { expect, test } from 'vitest'
import { standings } from '../../src/web/text/standings.ts'

test.each([
  [['b'], 'bca'],
  [['a'], 'acb'],
  [[], 'bca'],
  [['a', 'b'], 'bca'],
])('with the winners %j, scores are listed in the order %s', (winners, order) => {
  const listed = standings({ winners, scores: { a: 1, b: 9, c: 5 } })
  expect(listed.map(([id]) => id).join('')).toBe(order)
})

import { expect, test } from 'vitest'
import { format, OPEN } from '../../src/web/text/format.ts'

test.each([
  ['Pay {n, plural, =0 {nothing} one {# coin} other {# coins}}', 'Pay … coins', 'Pay 1,000 coins'],
  ['Pay {n, number}', 'Pay …', 'Pay 1,000'],
])('a number that is still open prints as dots in %s', (message, open, chosen) => {
  expect(format(message, 'en', { n: OPEN })).toBe(open)
  expect(format(message, 'en', { n: 1000 })).toBe(chosen)
})

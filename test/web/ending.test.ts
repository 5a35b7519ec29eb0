import { expect, test } from 'vitest'
import { headline, isDraw } from '../../src/web/text/ending.ts'
import { resignedBadge } from '../../src/web/text/resigning.ts'
import { describeTerms } from '../../src/web/text/terms.ts'

function ended(playerIds, winners, endReason) {
  const seats = playerIds.map((playerId) => ({ playerId, name: playerId }))
  const view = { players: playerIds.map((id) => ({ id })), result: { winners } }
  return { you: 'p1', room: { seats, endReason }, view }
}

test.each([
  [['p1', 'p2'], 'It’s a draw'],
  [['p1'], 'You lost'],
])('with no winner among %j, the operator’s end is not “%s”', (playerIds, usual) => {
  expect(headline(ended(playerIds, []))).toBe(usual)
  expect(headline(ended(playerIds, [], 'Closing'))).toBe('Ended with no winner')
  expect(isDraw(ended(playerIds, [], 'Closing'))).toBe(false)
})

test('a winner whom the operator names has won', () => {
  expect(headline(ended(['p1', 'p2'], ['p1'], 'Cheating'))).toBe('You win!')
})

test.each([
  [{ bankMs: 0 }, undefined],
  [{ resigned: true, bankMs: 5 }, 'resigned'],
  [{ resigned: true, bankMs: 0 }, 'out of time'],
  [{ resigned: true, removed: true }, 'removed'],
])('without its event, the seat %j is marked %s', (seat, badge) => {
  expect(resignedBadge(seat)).toBe(badge)
})

test.each([
  [{}, ['No clock']],
  [{ timeBank: { seconds: 60 } }, ['Time bank: 1 minute each']],
  [
    { turnSeconds: 30, timeBank: { seconds: 600, incrementSeconds: 5 } },
    ['30 seconds a turn', 'Time bank: 10 minutes each, plus 5 seconds a turn'],
  ],
])('the clocks %j are stated among the terms', (clocks, terms) => {
  expect(describeTerms({ options: {}, ...clocks })).toEqual(terms)
})

test.each([
  [{ winners: [], sharedScore: 12, outOf: 25 }, 'Together: 12 of 25'],
  [{ winners: ['p1', 'p2'], sharedScore: 1200 }, 'Together: 1,200'],
  [{ winners: ['p1'], team: 'wolves' }, 'Your side wins: Wolves'],
  [{ winners: ['p2'], team: 'village' }, 'Winning side: Village'],
])('%j is no draw, and reads “%s”', (result, expected) => {
  const doc = ended(['p1', 'p2'], [])
  doc.view.result = result
  expect(headline(doc)).toBe(expected)
  expect(isDraw(doc)).toBe(false)
})

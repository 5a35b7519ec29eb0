import { expect, test } from 'vitest'
import { describeReason, describeTieBreak, headline } from '../../src/web/text/ending.ts'
import { isDraw } from '../../src/web/text/is-draw.ts'
import { resignedBadge } from '../../src/web/text/resigning.ts'
import { describeTerms } from '../../src/web/text/terms.ts'
import { Wording } from '../../src/web/text/wording.ts'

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
  [{}, ['No turn clock']],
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

test.each([
  ['a table of bots that was left', 4, { reason: 'abandoned' }, 'Ended with no winner'],
  ['a puzzle that was given up', 1, { reason: 'abandoned' }, 'Ended with no winner'],
  ['a game whose only winner had resigned', 2, {}, 'Ended with no winner'],
  ['a resignation that the rules call a draw', 2, { reason: 'cannot-mate' }, 'It’s a draw'],
  ['a show that was given up', 3, { reason: 'abandoned', sharedScore: 7 }, 'Together: 7'],
])('%s reads right for the player who resigned', (_, seats, result, expected) => {
  const doc = ended(['p1', 'p2', 'p3', 'p4'].slice(0, seats), [])
  Object.assign(doc.view, { resigned: ['p1'], result: { winners: [], ...result } })
  expect(headline(doc)).toBe(expected)
  expect(isDraw(doc)).toBe(expected === 'It’s a draw')
})

test.each([
  ['checkmate', ['p1'], 'Mate!'],
  ['deck-empty', ['p1'], 'Deck empty'],
  ['abandoned', [], 'The game was given up'],
  ['elimination', ['p1'], 'No opponent is left'],
  ['elimination', [], 'Nobody is left'],
  ['resignation', ['p1'], undefined],
])('the reason %s, with the winners %j, reads “%s”', (reason, winners, expected) => {
  const wording = new Wording({ words: { reason: { checkmate: 'Mate!' } } }, ended(['p1'], []))
  expect(describeReason({ reason, winners }, wording)).toBe(expected)
})

test('a tie that the ranking breaks is said, unless the other had resigned', () => {
  const said = (scores, more) =>
    describeTieBreak({ view: { result: { ranking: [['a'], ['b']], scores }, ...more } })
  expect(said({ a: 32, b: 32 })).toBe('Level on points, so the tie-break decided')
  expect(said({ a: 32, b: 31 })).toBeUndefined()
  expect(said({ a: 32, b: 32 }, { resigned: ['b'] })).toBeUndefined()
})

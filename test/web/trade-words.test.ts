import { expect, test } from 'vitest'
import { describePrompt } from '../../src/web/text/describe-question.ts'
import { Wording } from '../../src/web/text/wording.ts'

const seats = ['Ann', 'Bo', 'Cy'].map((name, at) => ({ playerId: `p${at + 1}`, name }))
const terms = { give: { wood: 2 }, want: { ore: 1 } }
const view = {
  zones: {},
  players: [],
  waitingFor: ['p1'],
  variables: { 'trading:offers': { turn: 1, by: ['p2'] } },
  question: { name: 'offer', about: { playerId: 'p2', ...terms } },
}
const doc = { you: 'p1', legal: [], room: { seats, status: 'playing' }, view }
const plain = (text) => text?.replace(/[\u2068\u2069]/g, '').toLowerCase()
const said = (type, payload, words = {}, shown = doc) =>
  plain(new Wording({ words }, shown).message('event', type, payload))

test.each([
  ['OFFER_MADE', { playerId: 'p1' }, 'you offered 2 wood for 1 ore'],
  ['OFFER_MADE', { playerId: 'p2', to: 'p1' }, 'bo offered 2 wood for 1 ore to you'],
  ['OFFER_COUNTERED', { playerId: 'p3' }, 'cy offered 2 wood for 1 ore instead'],
  ['TRADE_MADE', { playerId: 'p2', with: 'p3' }, 'bo traded 2 wood for 1 ore with cy'],
])('%s with %j reads as a sentence', (type, who, text) => {
  expect(said(type, { ...who, ...terms })).toBe(text)
})

test('whoever is asked reads the offer', () => {
  expect(plain(describePrompt(doc, new Wording({}, doc)))).toBe('bo offers 2 wood for 1 ore')
})

test('a game’s own words come first, and one without trading gets none of these', () => {
  expect(said('OFFER_DECLINED', {}, { event: { OFFER_DECLINED: 'No' } })).toBe('no')
  expect(
    said('OFFER_DECLINED', {}, {}, { ...doc, view: { ...view, variables: {} } }),
  ).toBeUndefined()
})

import { expect, test } from 'vitest'
import { en } from '../../src/games/poker/look.ts'
import * as poker from '../../src/games/poker/table/describe-event.ts'
import { logLine } from '../../src/web/room/log.tsx'
import { Wording } from '../../src/web/text/wording.ts'

const NAME = 'שרה'
const ISOLATED = `\u2068${NAME}\u2069`
const seats = ['Ann', NAME].map((name, at) => ({ playerId: `p${at + 1}`, name }))
const doc = { you: 'p1', room: { seats }, view: { zones: {} } }

const textOf = (table, type, payload) => logLine(table, doc, { type, payload })?.props.children
const pokerLine = (type, payload) => new Wording({ words: en }, doc).message('event', type, payload)

test('an event that a game’s describeEvent throws on is logged by its type', () => {
  const table = { describeEvent: (_, { payload }) => payload.card.name }
  expect(textOf(table, 'CARD_PLAYED', {})).toBe('Card played')
  expect(textOf(table, 'CARD_PLAYED', { card: { name: 'Ace' } })).toBe('Ace')
})

test.each([
  ['the generic table, as the subject', {}, 'DIE_LOST', { playerId: 'p2' }],
  ['the generic table, as a detail', {}, 'CHIPS_PASSED', { playerId: 'p1', to: 'p2', count: 3 }],
  ['the generic table, as a label', {}, 'ROUND_SCORED', { p2: 3 }],
])('a right-to-left name cannot reorder a line of the log: %s', (_, table, type, payload) => {
  expect(textOf(table, type, payload)).toContain(ISOLATED)
})

test.each([
  ['TIMED_OUT', { playerId: 'p1' }, 'You ran out of time, so the clock moved for you'],
  ['TIMED_OUT', { playerId: 'p2' }, `${ISOLATED} ran out of time, so the clock moved for them`],
  ['PLAYER_RESIGNED', { playerId: 'p1', reason: 'resigned' }, 'You resigned'],
  ['PLAYER_RESIGNED', { playerId: 'p1', reason: 'time' }, 'You ran out of time'],
  ['PLAYER_RESIGNED', { playerId: 'p1', reason: 'removed' }, 'You were removed by the site'],
  [
    'PLAYER_RESIGNED',
    { playerId: 'p2', reason: 'absent' },
    `${ISOLATED} forfeited by staying away`,
  ],
])('every table logs %s in words', (type, payload, line) => {
  for (const table of [{}, poker]) {
    expect(textOf(table, type, payload)).toBe(line)
  }
})

test('every table logs the operator’s end, and a game’s own GAME_ENDED is not taken for it', () => {
  const event = { type: 'GAME_ENDED', payload: { reason: 'Closing' } }
  const ended = { ...doc, room: { seats, endReason: 'Closing' } }
  for (const table of [{}, poker]) {
    expect(logLine(table, ended, event).props.children).toMatch(
      /operator ended this game: .Closing/,
    )
    expect(logLine(table, doc, event).props.children).not.toContain('operator')
  }
})

test('an elimination has one line, and none where the table has said it already', () => {
  expect(textOf({}, 'PLAYER_ELIMINATED', { playerId: 'p1' })).toBe('You are out')
  expect(textOf({}, 'PLAYER_ELIMINATED', { playerId: 'p2' })).toBe(`${ISOLATED} is out`)
  expect(pokerLine('PLAYER_ELIMINATED', { playerId: 'p2' })).toBe('')
})

test('hold’em’s words isolate a name, and say who is all-in', () => {
  const call = { playerId: 'p2', amount: 1500, allIn: true }
  expect(pokerLine('CALLED', call)).toBe(`${ISOLATED} called 1,500, all-in`)
})

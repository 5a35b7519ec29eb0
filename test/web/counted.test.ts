import { expect, test } from 'vitest'
import { game as dice } from '../../src/games/liars-dice/game.ts'
import { hasCounted } from '../../src/web/table/counted.ts'

const marks = (counted, { options = {}, ...view }, values) =>
  values.map((value) => hasCounted({ table: { counted }, doc: { view, room: { options } } }, value))

test.each([
  ['showdown', true, [true, false, true]],
  ['showdown', false, [false, false, true]],
  ['bidding', true, [undefined, undefined, undefined]],
])('dice that match the bid count, in %s with ones wild: %s', (phase, onesWild, expected) => {
  const view = { phase, options: { onesWild }, variables: { bid: { count: 2, face: 4 } } }
  expect(marks(dice.table.counted, view, [1, 2, 4])).toEqual(expected)
})

test('only the winners’ cards count, and nothing is marked until some are shown', () => {
  const counted = { values: 'end.shown.cards', players: 'end.winners' }
  const shown = [
    { playerId: 'p1', cards: ['As'] },
    { playerId: 'p2', cards: [{ id: 'Kd', type: 'standard', data: null }] },
  ]
  const at = (end) => marks(counted, { variables: { end } }, ['As', 'Kd'])
  expect(at({ shown, winners: ['p2'] })).toEqual([false, true])
  expect(at({ shown, winners: ['p1', 'p2'] })).toEqual([true, true])
  expect(at({ shown: [], winners: ['p2'] })).toEqual([undefined, undefined])
  expect(at(null)).toEqual([undefined, undefined])
})

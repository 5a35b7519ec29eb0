import { expect, test } from 'vitest'
import { startGame } from '../../src/engine/index.ts'
import { planPlace } from '../../src/web/table/layout/plan.ts'
import { describeMove } from '../../src/web/table/moves/move-words.ts'
import { routesOf } from '../../src/web/table/moves/routes.ts'
import { describeEvent } from '../../src/web/text/describe-event.ts'
import { Wording } from '../../src/web/text/wording.ts'
import { market } from '../engine/goods/market.ts'

const players = ['p1', 'p2', 'p3']
const view = startGame(market(), { players, seed: 1 }).viewFor('p1')
const seats = players.map((playerId) => ({ playerId, name: playerId }))
const doc = { you: 'p1', room: { seats }, view, legal: [] }

test('a bundle is worded with its kinds, in a button and in the log', () => {
  const payload = { goods: { wood: 2, wool: 0, ore: 1 } }
  expect(describeMove(new Wording(undefined, doc), { type: 'CHOOSE', payload })).toBe(
    '2 wood and 1 ore',
  )
  const event = { type: 'GOODS_DISCARDED', payload: { playerId: 'p1', ...payload } }
  expect(describeEvent(doc, event)).toBe('You discarded 2 wood and 1 ore')
})

test('a kind has its plural, and another object of numbers is no bundle', () => {
  const words = { term: { wood: '{count, plural, one {log} other {logs}}' } }
  const wording = new Wording({ words }, doc)
  const values = [{ wood: 1 }, { wood: 3 }, {}, { x: 1, y: 2 }]
  expect(values.map((value) => wording.value(value))).toEqual(['1 log', '3 logs', 'nothing', '1 2'])
})

test('a place shows a rival’s total, and the kinds of one’s own goods', () => {
  const shownAt = (playerId) =>
    planPlace({ doc, table: {}, boards: {}, lit: [], chosen: [] }, playerId).values
  expect(shownAt('p1')).toMatchObject([['goods', { wood: 1, ore: 1, wool: 0 }, { total: 2 }]])
  expect(shownAt('p2')).toMatchObject([['goods', undefined, { total: 2 }]])
})

test('a listed bundle is one choice', () => {
  const legal = [{ wood: 1, ore: 1 }, { wool: 2 }].map((price) => ({
    type: 'BUY',
    payload: { price },
  }))
  const choices = routesOf({ ...doc, legal }).map(({ steps }) => steps.map(({ value }) => value))
  expect(choices).toEqual(legal.map(({ payload }) => ['BUY', payload.price]))
})

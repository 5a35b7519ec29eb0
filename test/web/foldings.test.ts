import { expect, test } from 'vitest'
import { findFit, foldingsFor } from '../../src/web/table/layout/foldings.ts'

/** A table that is five cards tall, and which each fold makes 60 pixels shorter. */
const within = (room: number) => (folds: readonly string[], size: number) =>
  300 + 5 * size - 60 * folds.length <= room
const fitIn = (room: number, others = 3) =>
  findFit(foldingsFor(false, others), undefined, within(room))

test('cards shrink before anything is folded, and the others fold before one’s own place', () => {
  expect(fitIn(900)).toEqual({ folds: [], size: 110 })
  expect(fitIn(500)).toEqual({ folds: [], size: 39 })
  expect([480, 400, 300, 100].map((room) => fitIn(room).folds.at(-1))).toEqual([
    'places',
    'strip',
    'own',
    'scroll',
  ])
})

test('many players become a strip before the cards are hard to read', () => {
  expect(fitIn(420, 3)).toEqual({ folds: ['places'], size: 36 })
  expect(fitIn(420, 9)).toEqual({ folds: ['places', 'strip'], size: 48 })
})

test('a table stays as it is for a little more room, and unfolds for much more', () => {
  const last = fitIn(490)
  expect(findFit(foldingsFor(false, 3), last, within(500))).toBe(last)
  expect(findFit(foldingsFor(false, 3), last, within(600))).toEqual({ folds: [], size: 60 })
})

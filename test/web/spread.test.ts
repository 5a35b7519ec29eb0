import { expect, test } from 'vitest'
import { gameDetails } from '../../src/engine/details/game-details.ts'
import { defineGame, graph, startGame, TurnPlugin } from '../../src/index.ts'
import { goalsOf } from '../../src/web/table/board/goals.ts'
import { spreadOf } from '../../src/web/table/moves/compose/spread.ts'
import { describePurpose } from '../../src/web/table/moves/move-words.ts'
import { routesOf } from '../../src/web/table/moves/routes.ts'
import { Wording } from '../../src/web/text/wording.ts'

const game = defineGame({
  ...{ id: 'toy', name: 'Toy', version: '1.0.0', seats: { min: 2, max: 2 }, plugins: [TurnPlugin] },
  boards: { world: graph({ west: ['east', 'isle'] }) },
  setup(ctx) {
    ctx.addZone({ id: 'goal:p1', ownerId: 'p1', visibility: 'public' })
    ctx.makeCard({ type: 'goal', data: { regions: ['west', 'isle'] } }, 'goal:p1')
  },
  table: { cards: { goal: { marks: '{regions}' } } },
})
const words = {
  zone: { isle: 'Gull Isle' },
  action: { ATTACK: 'Attack {to}', MARCH: 'March to {to}' },
}
const details = { ...gameDetails(game), words }
const players = ['p1', 'p2']
const view = startGame(game, { players, seed: 1 }).viewFor('p1')
const seats = players.map((playerId) => ({ playerId, name: playerId }))
const doc = { you: 'p1', room: { seats }, view, legal: [] }
const wording = new Wording(details, doc)

function spreading(from) {
  const counts = [{ field: 'armies', from, min: 3, max: 3 }]
  return routesOf({ ...doc, legal: [{ type: 'SPREAD', payload: { armies: {} }, counts }] }, details)
}

test('numbers by space are worded with the names on the map, when no move asks for them', () => {
  expect(wording.value({ west: 2, isle: 1 })).toBe('2 in West and 1 in Gull Isle')
  expect(wording.value('isle')).toBe('Gull Isle')
})

test('a spread keeps to the most for each space and in all, and is a move once it is whole', () => {
  const routes = spreading({ west: 2, east: 3 })
  const begun = spreadOf(routes, details, spreadOf(routes, details, {}).entriesWith('west', 9))
  expect([begun.counts, begun.move]).toEqual([{ west: 2 }, undefined])
  expect(spreadOf(routes, details, begun.entriesWith('east', 9)).move).toEqual({
    type: 'SPREAD',
    payload: { armies: { west: 2, east: 1 } },
  })
})

test('a bundle stays on the sheet if a kind is no space, or the table says so', () => {
  expect(spreadOf(spreading({ west: 3, wood: 3 }), details, {})).toBeUndefined()
  const table = { moves: { 'SPREAD.armies': 'button' } }
  expect(spreadOf(spreading({ west: 3 }), { ...details, table }, {})).toBeUndefined()
})

test('a card marks its spaces only for its holder', () => {
  const marked = (you) => [...goalsOf({ doc: { ...doc, you }, table: details.table }).keys()]
  expect(['p1', 'p2', null].map(marked)).toEqual([['west', 'isle'], [], []])
})

test('a tip names all that a tap may be for, or nothing', () => {
  const purposeOf = (...moves) => {
    const legal = moves.map(([type, to]) => ({ type, payload: { to } }))
    return describePurpose(wording, routesOf({ ...doc, legal }, details), 0)
  }
  expect(purposeOf(['MARCH', 'west'], ['ATTACK', 'east'])).toBe('March to West or Attack East')
  expect(purposeOf(['MARCH', 'west'], ['ATTACK', 'east'], ['ATTACK', 'isle'])).toBe('')
})

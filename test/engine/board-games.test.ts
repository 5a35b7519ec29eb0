import { expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { SeededRandomProvider, sampleState, startGame } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { ships, tiles } from './board-games.ts'

test.each([
  ['LAY', tiles],
  ['FIRE', ships],
])('the game of %s passes the kit, and the strong bot plays it', (type, game) => {
  expect(checkGame(game, { games: 4, samples: 8 }).actions[type]).toBeGreaterThan(0)
  const quick = { ...game, search: { iterations: 10 } }
  expect(simulate(quick, { bots: ['strong', 'random'], games: 2 }).actions[type]).toBeGreaterThan(0)
})

test('a guess puts the rival’s ships anywhere in their sea, and only those that are afloat', () => {
  const engine = startGame(ships, { players: ['p1', 'p2'], seed: 1 })
  const shipsIn = ({ zones }) =>
    Object.values(zones)
      .filter(({ id, cards }) => id.startsWith('sea2') && cards[0].type === 'ship')
      .map(({ id }) => id)
  engine.dispatch({
    type: 'FIRE',
    playerId: 'p1',
    payload: { space: shipsIn(engine.getState())[0] },
  })
  const random = new SeededRandomProvider(1)
  const seat = { playerId: 'p1', view: engine.viewFor('p1'), options: {} }
  const guesses = Array.from({ length: 40 }, () => shipsIn(sampleState(ships, seat, random)))
  expect(guesses.filter(({ length }) => length !== 1)).toEqual([])
  expect(new Set(guesses.flat()).size).toBe(5)
})

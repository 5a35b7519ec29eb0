import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { uno } from '../../../src/games/uno/index.ts'
import { SeededRandomProvider, startGame } from '../../../src/index.ts'

const games = fc.record({
  seed: fc.nat(),
  players: fc.integer({ min: 2, max: 10 }).map((n) => Array.from({ length: n }, (_, i) => `p${i}`)),
  options: fc.record({
    targetScore: fc.constantFrom(0, 200),
    challenge: fc.boolean(),
    stacking: fc.boolean(),
    sevenZero: fc.boolean(),
  }),
})
const forAllGames = (check) => fc.assert(fc.property(games, check), { seed: 1, numRuns: 25 })

test('in random play, only a hand of one is catchable, and only the turn’s player has a move to make', async () => {
  await forAllGames((settings) => {
    const engine = startGame(uno, settings)
    const random = new SeededRandomProvider(settings.seed + 1)
    for (let moves = 0; moves < 300 && engine.getState().status === 'playing'; moves++) {
      const { variables, zones, currentPlayerId } = engine.getState()
      if (variables.catchable) expect(zones[`hand:${variables.catchable}`].count).toBe(1)
      const legal = settings.players.flatMap((playerId) =>
        engine.legalActions(playerId).map((move) => ({ ...move, playerId })),
      )
      const awaited = legal.filter(({ optional }) => !optional).map(({ playerId }) => playerId)
      expect([...new Set(awaited)]).toEqual([currentPlayerId])
      expect(engine.dispatch(random.pick(legal)).allowed).toBe(true)
    }
    engine.validateState()
  })
})

test('a game of timeouts ends, with a score for everyone and only the winner at the target', async () => {
  await forAllGames((settings) => {
    const engine = startGame(uno, settings)
    for (let turns = 0; turns < 10_000 && !engine.getState().result; turns++) engine.timeout()
    const { result, zones } = engine.getState()
    const least = settings.options.targetScore || result.scores[result.winners[0]]
    expect(Object.keys(result.scores)).toEqual(settings.players)
    expect(settings.players.filter((id) => result.scores[id] >= least)).toEqual(result.winners)
    expect(zones[`hand:${result.winners[0]}`].count).toBe(0)
  })
})

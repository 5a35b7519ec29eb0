// Small games and short forms for the tests of knowledge and of guesses.
import { defineGame, SeededRandomProvider, sampleState, startGame } from '../../src/index.ts'

export const cardsNamed = (ids, face = () => ({})) =>
  [...ids].map((id) => ({ id, type: id, data: null, ...face(id) }))

export const idsIn = (state, ...zoneIds) =>
  zoneIds.flatMap((zoneId) => state.zones[zoneId].cards.map(({ id }) => id))

/** A game of three, in which a test makes each move by passing its handler to `run`. */
export function sandbox(setup, rules = {}, seed = 1) {
  let handler = () => {}
  const game = defineGame({
    id: 'sandbox',
    name: 'Sandbox',
    version: '1.0.0',
    seats: { min: 3, max: 3 },
    setup(ctx) {
      setup(ctx)
      ctx.beginTurn('p1')
    },
    actions: { RUN: { handle: (ctx) => void handler(ctx) } },
    ...rules,
  })
  const engine = startGame(game, { players: ['p1', 'p2', 'p3'], seed })
  function run(next) {
    handler = next
    return engine.dispatch({ type: 'RUN', playerId: 'p1' })
  }
  return { game, engine, run }
}

/** Guesses of one seat, each made afresh. */
export function guesses({ game, engine }, playerId, length) {
  const seat = { playerId, options: engine.getState().options, view: engine.viewFor(playerId) }
  const random = new SeededRandomProvider(7)
  return Array.from({ length }, () => sampleState(game, seat, random))
}

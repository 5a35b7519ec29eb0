import { expect, test } from 'vitest'
import * as z from 'zod'
import { privateVariable, publicVariable, startGame } from '../../src/index.ts'
import { gameOf } from './helpers.ts'

const players = ['a', 'b']

function afterMove(game, options) {
  const engine = startGame(game, { players, options })
  engine.dispatch({ type: 'GO', playerId: 'a' })
  return engine
}

test("a private list that is changed in place reaches no other player's, and no later game", () => {
  const handle = (ctx, { playerId }) => {
    const { notes } = ctx.player(playerId).data
    notes.push('secret')
    ctx.setPlayerData(playerId, 'notes', notes)
  }
  const game = gameOf({ playerData: { notes: privateVariable([]) }, actions: { GO: { handle } } })
  const engine = afterMove(game)
  expect(engine.viewFor('a').players[0].data.notes).toEqual(['secret'])
  expect(engine.viewFor('b').players[1].data.notes).toEqual([])
  expect(startGame(game, { players }).viewFor('a').players[0].data.notes).toEqual([])
})

test('each game has its own copy of a variable, at every depth', () => {
  const game = gameOf({
    variables: { board: publicVariable({ rows: [[0]] }) },
    actions: { GO: { handle: (ctx) => ctx.variables.board.rows[0].push(1) } },
  })
  afterMove(game)
  expect(afterMove(game).getState().variables.board).toEqual({ rows: [[0, 1]] })
})

test("a game shares its options with neither the schema's defaults nor its caller", () => {
  const game = gameOf({
    options: z.object({ layout: z.any().default({ rows: [0] }) }),
    actions: { GO: { handle: (ctx) => ctx.options.layout.rows.push(1) } },
  })
  afterMove(game)
  expect(afterMove(game).getState().options).toEqual({ layout: { rows: [0, 1] } })
  const given = { layout: { rows: [] } }
  afterMove(game, given)
  expect(given).toEqual({ layout: { rows: [] } })
})

test('an initial value that is not JSON is left as it is, for the kit to name', () => {
  const seen = new Set([1])
  const engine = startGame(gameOf({ variables: { seen: publicVariable(seen) } }), { players })
  expect(engine.getState().variables.seen).toBe(seen)
})

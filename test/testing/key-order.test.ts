import { expect, test } from 'vitest'
import { privateVariable, publicVariable, resumeGame, startGame } from '../../src/index.ts'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { applyPatch } from '../../src/protocol/patch.ts'
import { checkGame } from '../../src/testing/index.ts'
import { viaJson } from '../engine/helpers.ts'
import { onPlay, tiny } from './tiny-game.ts'

/** It keeps its scores sorted, and the first key wins. */
const ranked = tiny({
  seats: { min: 2, max: 2 },
  variables: { scores: publicVariable({ p1: 0, p2: 0 }) },
  actions: {
    SCORE: {
      handle(ctx, { playerId }) {
        const { scores } = ctx.variables
        if (ctx.state.turn === 3) return ctx.finish({ winners: Object.keys(scores).slice(0, 1) })
        const entries = Object.entries({ ...scores, [playerId]: ctx.state.turn })
        ctx.setVariable('scores', Object.fromEntries(entries.sort(([, a], [, b]) => b - a)))
        ctx.beginTurn(playerId === 'p1' ? 'p2' : 'p1')
      },
    },
  },
})

test('a game that ranks by the order of keys has the same winner when resumed from patches', () => {
  const engine = startGame(ranked, { players: ['p1', 'p2'], seed: 1 })
  let stored = viaJson(engine.createSnapshot())
  for (const playerId of ['p1', 'p2']) {
    const before = engine.createSnapshot()
    engine.dispatch({ type: 'SCORE', playerId })
    stored = applyPatch(stored, viaJson(makePatch(before, engine.createSnapshot())))
  }
  for (const each of [engine, resumeGame(ranked, stored)]) {
    each.dispatch({ type: 'SCORE', playerId: 'p1' })
    expect(each.getState().result.winners).toEqual(['p2'])
  }
})

test('that game passes the kit', () => {
  expect(checkGame(ranked, { games: 1 }).moves).toBe(3)
})

test('values that are declared undefined take the same place when resumed from JSON', () => {
  const setLate = (ctx, { playerId }) => {
    ctx.setVariable('late', 1)
    ctx.setPlayerData(playerId, 'late', 1)
  }
  const game = onPlay(setLate, {
    variables: { late: publicVariable(undefined), early: publicVariable(0) },
    playerData: { late: privateVariable(undefined), early: privateVariable(0) },
  })
  expect(checkGame(game, { games: 1 }).moves).toBe(8)
})

// Small games for the tests of scripts and undo.
import { expect } from 'vitest'
import {
  ask,
  DrawPlugin,
  dealCards,
  defineGame,
  StandardDeckPlugin,
  startGame,
  step,
  TurnPlugin,
} from '../../src/index.ts'

export const ALL = ['p1', 'p2', 'p3']
export const YES_OR_NO = { answers: { YES: {}, NO: {} } }
export const confirm = (playerId = 'p1', more = {}) => ask(playerId, { ...YES_OR_NO, ...more })

/** Keeps a script's result in the variable `noted`. */
export const note = (value) =>
  step((ctx) => ctx.setVariable('noted', [...(ctx.variables.noted ?? []), value ?? null], 'public'))

/** Three cards a hand, and an action GO that starts the script `main`. */
export function scripted(main, { actions, scripts, setup, ...rest } = {}) {
  return defineGame({
    id: 'scripted',
    name: 'Scripted',
    version: '1.0.0',
    seats: { min: 3, max: 3 },
    plugins: [StandardDeckPlugin, DrawPlugin, TurnPlugin],
    scripts: { main, ...scripts },
    setup(ctx) {
      dealCards(ctx, 3)
      setup?.(ctx)
    },
    actions: { GO: { handle: (ctx, { playerId }) => ctx.run(main, playerId) }, ...actions },
    ...rest,
  })
}

/** A started game, with short ways to play it and look at it. */
export function table(game, seed = 1) {
  const engine = startGame(game, { players: ALL, seed })
  const send = (playerId, type, payload = {}) => engine.dispatch({ playerId, type, payload })
  return {
    engine,
    send,
    play: (...move) => expect(send(...move).denyReason).toBeUndefined(),
    state: () => engine.getState(),
    noted: () => engine.getState().variables.noted,
    types: (playerId) => engine.legalActions(playerId).map(({ type }) => type),
    hand: (playerId) => engine.getState().zones[`hand:${playerId}`].cards.map(({ id }) => id),
  }
}

/** A table at which GO has started a script that notes what `question` returns. */
export function asked(question, rest = {}) {
  const at = table(
    scripted(function* () {
      yield* note(yield* question())
    }, rest),
  )
  at.play('p1', 'GO')
  return at
}

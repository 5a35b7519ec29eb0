import { resumeGame, sampleState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { withoutUndo } from '../../engine/state/undo-stack.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { difference } from '../difference.ts'
import { firstProblem, type Problem } from '../trial.ts'

/** A state sampled from a seat's view is valid, and gives that seat the same view and moves. */
export function checkSampling({ trial, step, state, focus }: Checkpoint): Problem {
  const { game, random } = trial
  // Only bots need guesses.
  if (state.status !== 'playing' || game.bots === false) return undefined
  return firstProblem(focus, ({ playerId, legal }) => {
    const view = viewOf(state, playerId)
    let changed: Problem
    try {
      const sampled = sampleState(game, { playerId, options: state.options, view }, random)
      const engine = resumeGame(game, { ...step.after, state: sampled })
      changed = difference(
        { view, legalActions: withoutUndo(state, legal) },
        { view: engine.viewFor(playerId), legalActions: engine.legalActions(playerId) },
      )
    } catch (cause) {
      throw new Error(`no valid state is sampled from the view of ${playerId}: ${cause}`, { cause })
    }
    return changed && `in a state sampled from the view of ${playerId}, ${changed}`
  })
}

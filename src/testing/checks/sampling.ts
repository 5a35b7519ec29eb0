import { resumeGame, sampleState } from '../../engine/index.ts'
import { withoutUndo } from '../../engine/undo/stack.ts'
import { viewOf } from '../../engine/view/view.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { dealOf, dealsRoles } from '../deals.ts'
import { difference } from '../difference.ts'
import { valuesOf, withHiddenValues } from '../hidden-values.ts'
import { firstProblem, type Problem, type Trial } from '../trial.ts'

const DEALS_COMPARED = 8

/** A state sampled from a seat's view is valid, and gives that seat the same view and moves. */
export function checkSampling({ trial, step, state, focus }: Checkpoint): Problem {
  const { game, random } = trial
  if (state.status !== 'playing') return undefined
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
    if (changed) return `in a state sampled from the view of ${playerId}, ${changed}`
    return step.number === 0 ? unguessedSecret(trial, playerId) : undefined
  })
}

/** Without a hook or a list of roles, every guess of a search has the secrets of one deal, and the bot trusts them. */
function unguessedSecret(trial: Trial, playerId: string): Problem {
  if (trial.game.sample || trial.game.bots?.strong || dealsRoles(trial)) return undefined
  const first = dealOf(trial, 0)
  const seeds = Array.from({ length: DEALS_COMPARED }, (_, index) => index + 1)
  const varies = firstProblem(seeds, (seed) =>
    difference(valuesOf(first), valuesOf(withHiddenValues(first, dealOf(trial, seed), playerId))),
  )
  if (!varies) return undefined
  return `chance sets a value that ${playerId} cannot see (between two deals, ${varies}), so the strong bot would trust one wrong guess. Give the game a \`sample\` hook that guesses it`
}

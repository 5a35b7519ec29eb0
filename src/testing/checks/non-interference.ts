import type { GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { createSampler } from '../../engine/sample/sample-state.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { answerComparer } from '../answers.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { dealsRoles } from '../deals.ts'
import { difference } from '../difference.ts'
import { valuesOf, withHiddenValues } from '../hidden-values.ts'
import { withOtherGoods } from '../other-goods.ts'
import { hiddenPools, redeal } from '../redeal.ts'
import { firstProblem, type Problem } from '../trial.ts'

const DONORS = 3

/**
 * With other cards or values where a seat cannot see, its view, moves and denials are the same.
 *
 * Cards are dealt again within their pools, keeping to what the seat was told. Values come from the
 * sampler if the game has a `sample` hook or deals roles from a list, and otherwise from other
 * moments of the same game. Goods are dealt again within what the seat remembers.
 */
export function checkNonInterference(checkpoint: Checkpoint): Problem {
  const { trial, sandbox, step, state, focus } = checkpoint
  return firstProblem(focus, (seat) => {
    const { playerId } = seat
    const changeIn = answerComparer(sandbox, step.after, seat)
    const pools = hiddenPools([state], playerId)
    if (pools.length > 0) {
      const { snapshot } = redeal(step.after, pools, playerId, trial.random)
      const changed =
        difference({ view: viewOf(state, playerId) }, { view: viewOf(snapshot.state, playerId) }) ??
        changeIn(snapshot)
      if (changed) return `with the cards that ${playerId} cannot see dealt afresh, ${changed}`
    }
    return firstProblem(withOtherValues(checkpoint, playerId), (other) => {
      const changed = changeIn({ ...step.after, state: other })
      if (!changed) return undefined
      const cause = difference(valuesOf(state), valuesOf(other))
      return `with other values where ${playerId} cannot see (${cause}), ${changed}`
    })
  })
}

/** States that differ from the true one only in values that a seat cannot see. */
function withOtherValues(checkpoint: Checkpoint, playerId: string): GameState[] {
  const { trial, state } = checkpoint
  const found = [state]
  for (const donor of donorsFor(checkpoint, playerId)) {
    const other = withOtherGoods(withHiddenValues(state, donor, playerId), playerId, trial.random)
    if (!found.some((known) => jsonEqual(valuesOf(known), valuesOf(other)))) found.push(other)
    if (found.length > DONORS) break
  }
  return found.slice(1)
}

function donorsFor({ trial, state }: Checkpoint, playerId: string): GameState[] {
  const { game, random, steps } = trial
  if (state.status !== 'playing') return []
  if (!game.sample && !dealsRoles(trial)) {
    const alike = steps.filter(({ after }) => after.state.players.length === state.players.length)
    return Array.from({ length: 4 * DONORS }, () => random.pick(alike).after.state)
  }
  // With a `sample` hook or a list of roles, only some secrets fit the view, so those of another
  // step may be impossible.
  const seat = { playerId, options: state.options, view: viewOf(state, playerId) }
  try {
    return Array.from({ length: DONORS }, createSampler(game, seat, random))
  } catch {
    // The sampling check reports this.
    return []
  }
}

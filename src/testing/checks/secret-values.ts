import {
  copyIn,
  isToldIn,
  outcomeOf,
  secretsIn,
  withOtherLuck,
  withOtherValue,
} from '../copied-values.ts'
import type { Leaves } from '../leaves.ts'
import type { Position } from '../position.ts'
import { firstProblem, mayReveal, type Problem, type Step, usedRandom } from '../trial.ts'

const secretsByStep = new WeakMap<Step, Leaves>()

/**
 * No event or public value copies a value that chance dealt and that stays hidden. Other hidden values
 * may be only the game's books, or choices that the rules go on to tell.
 */
export function checkSecretValues(position: Position): Problem {
  const { trial, step, state, trail } = position
  if (state.status !== 'playing' || secretsAfter(step).size === 0) return undefined
  if (mayReveal(trial, step)) return undefined
  const truth = outcomeOf(state, step.events)
  const told = new Set(truth.told.values())
  return firstProblem(truth.hidden, ([source, value]) => {
    if (!told.has(value)) return undefined
    const origin = originOf(position, source)
    if (!usedRandom(origin) || isOpenRoll(origin, source) || isSpent(position, source))
      return undefined
    const others = origin === step ? withOtherLuck(position) : withOtherValue(position, source)
    const copy = copyIn('told', source, truth, others)
    if (!copy || isToldIn('table', source, truth, others)) return undefined
    const wasShown = origin !== step && trail.some((passed) => !secretsIn(passed).has(source))
    if (wasShown || !isSecretLuck({ ...position, step: origin }, source)) return undefined
    return `${copy} gives everyone the hidden ${source}`
  })
}

function secretsAfter(step: Step): Leaves {
  const secrets = secretsByStep.get(step) ?? secretsIn(step.after.state)
  secretsByStep.set(step, secrets)
  return secrets
}

/** The step that gave a hidden value what it now holds. */
function originOf({ trial: { steps }, step }: Position, source: string): Step {
  const value = secretsAfter(step).get(source)
  let origin = step
  for (let earlier = steps[step.number - 1]; earlier; earlier = steps[earlier.number - 1]) {
    if (secretsAfter(earlier).get(source) !== value) break
    origin = earlier
  }
  return origin
}

/** A variable is secret by default, so a move may well keep a roll in one and announce it. */
function isOpenRoll(origin: Step, source: string): boolean {
  if (!origin.play || !source.startsWith('variables')) return false
  const truth = outcomeOf(origin.after.state, origin.events)
  const value = truth.hidden.get(source)
  return [...truth.told].some(([path, leaf]) => leaf === value && path.startsWith('events'))
}

/** A showdown may be followed by a pause, after which the game ends or deals again. */
function isSpent({ trial, step }: Position, source: string): boolean {
  const next = trial.steps[step.number + 1]
  if (!step.play || !next || step.after.state.waitingFor.length > 0) return false
  const isDealtAgain = () => secretsAfter(next).get(source) !== secretsAfter(step).get(source)
  return next.after.state.status !== 'playing' || usedRandom(next) || isDealtAgain()
}

/** Whether other luck gives another value, and the table does not show which. */
function isSecretLuck(origin: Position, source: string): boolean {
  const truth = outcomeOf(origin.step.after.state, origin.step.events)
  const others = withOtherLuck(origin)
  return (
    others.some(({ hidden }) => hidden.get(source) !== truth.hidden.get(source)) &&
    !isToldIn('table', source, truth, others)
  )
}

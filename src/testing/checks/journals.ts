import type { Checkpoint } from '../checkpoint.ts'
import {
  findCopy,
  isRevealedBy,
  outcomeOf,
  withOtherPayloads,
  withOtherRandom,
  withOtherValue,
} from '../copied-values.ts'
import { firstProblem, mayReveal, type Problem } from '../trial.ts'

/** Nothing in a script's journal, arguments or `about` copies a value that the table is not otherwise told. */
export function checkJournals(checkpoint: Checkpoint): Problem {
  const { trial, step, state } = checkpoint
  if (!state.script || mayReveal(trial, step)) return undefined
  const truth = outcomeOf(state, step.events)
  const kept = new Set(truth.kept.values())
  return firstProblem(truth.hidden, ([source, value]) => {
    if (!kept.has(value)) return undefined
    // Variables are secret by default, so one that stores a payload may be mere bookkeeping. Only
    // player data is tried with other payloads.
    const chosen = source.startsWith('players') ? withOtherPayloads(checkpoint) : []
    const others = [
      ...withOtherValue(checkpoint, source),
      ...withOtherRandom(checkpoint),
      ...chosen,
    ]
    const copy = findCopy('kept', source, truth, others)
    if (
      !copy ||
      isRevealedBy('told', source, truth, others) ||
      isRevealedBy('table', source, truth, others)
    ) {
      return undefined
    }
    return `Script '${state.script?.name}' copies the hidden ${source} into ${copy}, which everyone sees`
  })
}

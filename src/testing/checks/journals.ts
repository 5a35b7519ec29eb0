import {
  copyIn,
  isToldIn,
  outcomeOf,
  withOtherLuck,
  withOtherPayloads,
  withOtherValue,
} from '../copied-values.ts'
import type { Position } from '../position.ts'
import { firstProblem, mayReveal, type Problem } from '../trial.ts'

/** Nothing in a script's journal, arguments or `about` copies a value that the table is not otherwise told. */
export function checkJournals(position: Position): Problem {
  const { trial, step, state } = position
  if (!state.script || mayReveal(trial, step)) return undefined
  const truth = outcomeOf(state, step.events)
  const kept = new Set(truth.kept.values())
  return firstProblem(truth.hidden, ([source, value]) => {
    if (!kept.has(value)) return undefined
    // A variable is secret by default, so one that holds a payload may only be keeping the books.
    const chosen = source.startsWith('players') ? withOtherPayloads(position) : []
    const others = [...withOtherValue(position, source), ...withOtherLuck(position), ...chosen]
    const copy = copyIn('kept', source, truth, others)
    if (
      !copy ||
      isToldIn('told', source, truth, others) ||
      isToldIn('table', source, truth, others)
    ) {
      return undefined
    }
    return `Script '${state.script?.name}' copies the hidden ${source} into ${copy}, which everyone sees`
  })
}

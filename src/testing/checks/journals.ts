import { eventsFor, type GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import type { Checkpoint } from '../checkpoint.ts'
import {
  findCopy,
  isRevealedBy,
  outcomeOf,
  withOtherPayloads,
  withOtherRandom,
  withOtherValue,
} from '../copied-values.ts'
import { difference } from '../difference.ts'
import { type Past, pastsOf } from '../other-pasts.ts'
import { firstProblem, mayReveal, type Problem, playersIn } from '../trial.ts'

/**
 * A script's journal and arguments tell a bot nothing more than its view and events: wherever a step
 * could have gone another way unnoticed by a seat, it leaves them the same.
 */
export function checkJournalTellsNothing(checkpoint: Checkpoint): Problem {
  const { trial, step, state } = checkpoint
  if (!state.script || mayReveal(trial, step)) return undefined
  if (jsonEqual(keptIn(state), keptIn(step.play?.before.state))) return undefined
  const [truth, ...others] = pastsOf(checkpoint)
  if (!truth) return undefined
  return firstProblem(others, (other) => {
    if (jsonEqual(keptIn(truth.after), keptIn(other.after))) return undefined
    const seat = playersIn(state).find((id) =>
      other.knownTo === undefined
        ? looksAlike(truth, other, id)
        : id !== other.knownTo && isAskedUnaware(truth, other, id),
    )
    if (seat === undefined) return undefined
    const changed = difference(keptIn(truth.after), keptIn(other.after))
    return `Script '${state.script?.name}' keeps something that ${seat} was not shown. It depends on ${other.cause}: with the same view and events, ${changed}`
  })
}

function keptIn(state: GameState | undefined): unknown {
  const { args, journal, next } = state?.script ?? {}
  return { script: { args, journal, next } }
}

/**
 * A turn may take several open answers and then announce them together. That does no harm, unless
 * another seat has to move meanwhile.
 */
function isAskedUnaware(one: Past | undefined, other: Past | undefined, seat: string): boolean {
  if (!one || !other || jsonEqual(keptIn(one.after), keptIn(other.after))) return false
  if (!looksAlike(one, other, seat)) return false
  return one.after.waitingFor.includes(seat) || isAskedUnaware(one.next(), other.next(), seat)
}

function looksAlike(one: Past, other: Past, seat: string): boolean {
  const isSameView = (a?: GameState, b?: GameState) =>
    a === b || jsonEqual(a && viewOf(a, seat), b && viewOf(b, seat))
  return (
    jsonEqual(eventsFor(one.events, seat), eventsFor(other.events, seat)) &&
    isSameView(one.after, other.after) &&
    isSameView(one.before, other.before)
  )
}

/** Nothing in a script's journal, arguments or `about` copies a value that the table is not otherwise told. */
export function checkJournalCopies(checkpoint: Checkpoint): Problem {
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
    return `Script '${state.script?.name}' copies the hidden ${source} into ${copy}, which every bot reads`
  })
}

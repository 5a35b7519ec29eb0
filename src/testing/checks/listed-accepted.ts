import type { Checkpoint } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import { throughJson } from '../difference.ts'
import { firstProblem, type Problem } from '../trial.ts'
import { atBounds } from '../variations.ts'

const TRIED_PER_TYPE = 30

/** Each legal action is accepted as it is, and at the limits of its open fields. */
export function checkListedAccepted({ trial, sandbox, step, seats }: Checkpoint): Problem {
  return firstProblem(seats, ({ playerId, legal }) => {
    const shuffled = trial.random.shuffle(legal)
    const moves = [...new Set(legal.map(({ type }) => type))]
      .flatMap((type) => shuffled.filter((entry) => entry.type === type).slice(0, TRIED_PER_TYPE))
      .flatMap((entry) => (entry.example ? [entry] : [entry, ...atBounds(entry)]))
    return firstProblem(moves, ({ type, payload }) => {
      const move = throughJson({ type, payload, playerId })
      const { allowed, denyReason } = sandbox.attempt(step.after, move)
      return allowed ? undefined : `${describeMove(move)} is listed, but denied: ${denyReason}`
    })
  })
}

/** Moves near the legal ones are accepted or denied, and never make the rules throw. */
export function checkProbes({ sandbox, step, seats }: Checkpoint): Problem {
  for (const { probes } of seats) for (const probe of probes) sandbox.attempt(step.after, probe)
  return undefined
}

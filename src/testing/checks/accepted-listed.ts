import { GameReader } from '../../engine/core/game-reader.ts'
import { jsonEqual, own } from '../../engine/utils/json.ts'
import type { Checkpoint, SeatMoves } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import type { Attempt } from '../sandbox.ts'
import { firstProblem, type Problem } from '../trial.ts'
import { nearestVariant } from '../variations.ts'

/** Whatever the rules accept is listed, or equivalent to something that is. */
export function checkAcceptedListed(checkpoint: Checkpoint): Problem {
  return firstProblem(checkpoint.seats, (seat) =>
    firstProblem(seat.probes, (probe) => {
      const attempt = checkpoint.sandbox.attempt(checkpoint.step.after, probe)
      if (!attempt.allowed || hasEquivalent(checkpoint, seat, attempt)) return undefined
      return `${describeMove(probe)} is accepted, but neither it nor an equivalent is listed`
    }),
  )
}

function hasEquivalent(checkpoint: Checkpoint, seat: SeatMoves, accepted: Attempt): boolean {
  const { trial, sandbox, step, state } = checkpoint
  const { playerId, legal } = seat
  const { type, payload } = accepted.action
  const variants = legal.map((entry) => nearestVariant(entry, payload))
  const ofType = variants.filter((move) => move.type === type)
  if (ofType.some((move) => jsonEqual(move.payload, payload))) return true

  const [definition] = trial.game.plugins.flatMap(({ actions = {} }) => own(actions, type) ?? [])
  const reader = new GameReader({ state })
  const key = definition?.key?.(reader, playerId, payload)
  const hasKey = (other: unknown) => definition?.key?.(reader, playerId, other) === key
  if (key !== undefined && ofType.some((move) => hasKey(move.payload))) return true

  return variants.some((move) => {
    const listed = sandbox.attempt(step.after, { ...move, playerId })
    return jsonEqual({ ...listed.state, version: 0 }, { ...accepted.state, version: 0 })
  })
}

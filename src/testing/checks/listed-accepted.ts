import { randomVariant } from '../../engine/rules/bot.ts'
import { GameReader } from '../../engine/rules/game-reader.ts'
import { openingsFor } from '../../engine/run/open-moves.ts'
import { smallestValues } from '../../engine/state/field-values.ts'
import { openFields } from '../../engine/state/open-fields.ts'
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

/** An action with no candidates is listed whenever it can be played. The engine tries only small values. */
export function checkExamplesFound({ trial, sandbox, step, state, focus }: Checkpoint): Problem {
  const actions = trial.game.plugins.flatMap(({ actions = {} }) => Object.entries(actions))
  const game = new GameReader({ state })
  return firstProblem(focus, ({ playerId, legal }) =>
    firstProblem(actions, ([type, action]) => {
      if (!action.vary || action.candidates || legal.some((each) => each.type === type))
        return undefined
      // Out of its turn or phase `vary` is never called, and may not expect to be.
      const isInPhase = [action.phase ?? state.phase].flat().includes(state.phase)
      if (!isInPhase || !state.waitingFor.includes(playerId) || state.script) return undefined
      const openings = openingsFor(game, action, playerId, {})
      const isEmpty = openFields(openings).some((open) => smallestValues(open).next().done)
      const tries = Array.from({ length: isEmpty ? 0 : TRIED_PER_TYPE }, () => ({
        ...randomVariant({ type, payload: {}, ...openings }, trial.random),
        playerId,
      }))
      const missed = tries.find((move) => sandbox.attempt(step.after, move).allowed)
      return (
        missed &&
        `${describeMove(missed)} is accepted, but ${type} is not listed: give it candidates, as examples that its rules allow`
      )
    }),
  )
}

/** Moves near the legal ones are accepted or denied, and never make the rules throw. */
export function checkProbes({ sandbox, step, seats }: Checkpoint): Problem {
  for (const { probes } of seats) for (const probe of probes) sandbox.attempt(step.after, probe)
  return undefined
}

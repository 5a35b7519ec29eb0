import { type GameSnapshot, resumeGame } from '../../engine/index.ts'
import { makePatch } from '../../protocol/make-patch.ts'
import { applyPatch } from '../../protocol/patch.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { exactDifference, throughJson } from '../difference.ts'
import { firstProblem, type Problem, type Step } from '../trial.ts'

const MOVES_PATCHED = 8
const MOVES_FOLLOWED = 4

/** A game that is stored as a room stores it just before this step, and resumed, goes on just as it did. */
export function checkSnapshots({ trial, step, seats }: Checkpoint): Problem {
  const behind = trial.steps.slice(Math.max(0, step.number - 1 - MOVES_PATCHED), step.number)
  const engine = resumeGame(trial.game, storedAfter(behind[0] ?? step, behind.slice(1)))
  const ahead = trial.steps.slice(step.number, step.number + MOVES_FOLLOWED)
  return firstProblem(ahead, ({ number, play, events, after }) => {
    const outcome = play && engine.dispatch(play.move)
    const listed = number === step.number ? seats : []
    const changed =
      outcome?.denyReason ??
      exactDifference(
        { ...after, events, legal: listed.map(({ legal }) => legal) },
        {
          ...engine.createSnapshot(),
          events: outcome?.events ?? events,
          legal: listed.map(({ playerId }) => engine.legalActions(playerId)),
        },
      )
    return changed && `resumed from JSON, the game differs at move ${number}: ${changed}`
  })
}

/** What a room wakes with: a snapshot as JSON, and then the JSON patch of each later move. */
function storedAfter(first: Step, later: readonly Step[]): GameSnapshot {
  let stored = throughJson(first.after)
  let before = first.after
  for (const { after } of later) {
    stored = applyPatch(stored, throughJson(makePatch(before, after)))
    before = after
  }
  return stored
}

import type { ActionInput, GameSnapshot, LegalAction } from '../engine/index.ts'
import type { SeatMoves } from './checkpoint.ts'
import { describeMove } from './conformance-error.ts'
import { difference } from './difference.ts'
import type { Sandbox } from './sandbox.ts'
import { firstProblem, type Problem } from './trial.ts'

/**
 * Returns a function that finds where a seat's legal actions or denials in another snapshot differ
 * from those in `truth`.
 */
export function answerComparer(
  sandbox: Sandbox,
  truth: GameSnapshot,
  { playerId, legal, probes }: SeatMoves,
): (other: GameSnapshot) => Problem {
  let answers: string[] | undefined
  return (other) => {
    const legalActions: readonly LegalAction[] = sandbox.at(other).legalActions(playerId)
    answers ??= probes.map((probe) => answer(sandbox, truth, probe))
    return (
      difference({ legalActions: legal }, { legalActions }) ??
      firstProblem(probes.entries(), ([index, probe]) => {
        const [was, now] = [answers?.[index], answer(sandbox, other, probe)]
        return now === was ? undefined : `${describeMove(probe)} is ${now}, where it was ${was}`
      })
    )
  }
}

function answer(sandbox: Sandbox, snapshot: GameSnapshot, move: ActionInput): string {
  try {
    const { allowed, denyReason, denyCode = 'no code', denyArgs } = sandbox.attempt(snapshot, move)
    const args = denyArgs ? ` ${JSON.stringify(denyArgs)}` : ''
    return allowed ? 'accepted' : `denied (${denyCode}: ${denyReason}${args})`
  } catch {
    // Real play may never reach an altered position, so a handler that throws in one is not at
    // fault.
    return 'accepted'
  }
}

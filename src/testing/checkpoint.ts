import type { ActionInput, GameState, LegalAction } from '../engine/index.ts'
import { probesFor } from './probes.ts'
import type { Sandbox } from './sandbox.ts'
import { playersIn, type Step, type Trial } from './trial.ts'

/** One player's moves at a checkpoint. */
export interface SeatMoves {
  readonly playerId: string
  readonly legal: readonly LegalAction[]
  /** Moves to try for this player, most of them illegal. */
  readonly probes: readonly ActionInput[]
}

/** A step that is chosen for the costly checks, and the state after it. */
export interface Checkpoint {
  readonly trial: Trial
  readonly sandbox: Sandbox
  readonly step: Step
  readonly state: GameState
  /** Every state that the step passed through, from first to last. */
  readonly trail: readonly GameState[]
  readonly seats: readonly SeatMoves[]
  /** One awaited player and one other, for the checks that cannot afford every seat. */
  readonly focus: readonly SeatMoves[]
}

/** Gathers what the costly checks share. */
export function checkpointAfter(trial: Trial, sandbox: Sandbox, step: Step): Checkpoint {
  const { play, after } = step
  const { state } = after
  const passed = play
    ? [play.before.state, ...sandbox.attempt(play.before, play.move).trail]
    : sandbox.dealTrail
  const engine = sandbox.at(after)
  const lists = playersIn(state).map((playerId) => ({
    playerId,
    legal: engine.legalActions(playerId),
  }))
  const listed = lists.flatMap(({ legal }) => legal)
  const seats = lists.map((seat) => ({ ...seat, probes: probesFor(trial, state, seat, listed) }))
  const shuffled = trial.random.shuffle(seats)
  const awaited = shuffled.find(({ playerId }) => state.waitingFor.includes(playerId))
  const focus = [...new Set([awaited ?? [], shuffled].flat())].slice(0, 2)
  return { trial, sandbox, step, state, trail: [...passed, state], seats, focus }
}

import { eventsFor, type GameSnapshot, type GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { UNDO } from '../../engine/state/undo-stack.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import { difference, exactDifference } from '../difference.ts'
import { withHiddenValues } from '../hidden-values.ts'
import { withOtherGoods } from '../other-goods.ts'
import { hiddenPools, redeal } from '../redeal.ts'
import { firstProblem, type Play, type Problem, type Step, usedRandom } from '../trial.ts'

const REDEALS = 8

/**
 * A move that can be undone used no random number, showed its player no secret, and leaves no trace
 * once undone.
 */
export function checkUndo(checkpoint: Checkpoint): Problem {
  const { sandbox, step, state } = checkpoint
  const { play, after } = step
  const playerId = state.undo?.playerId
  if (!play || playerId === undefined || play.move.type === UNDO) return undefined
  const move = describeMove(play.move)
  if (usedRandom(step)) {
    return `${move} took a chance, so taking it back would let ${playerId} roll again`
  }
  const told = secretShownBy(checkpoint, play, playerId)
  if (told)
    return `${move} can be taken back, though what it shows ${playerId} depends on what is hidden: ${told}`
  const undone = sandbox.attempt(after, { type: UNDO, playerId })
  const comparable = ({ version, undo, ...rest }: GameState) => rest
  const changed =
    undone.denyReason ?? exactDifference(comparable(play.before.state), comparable(undone.state))
  return changed && `taking back ${move} does not restore the game: ${changed}`
}

/**
 * How the same move would have looked different to its player, with other secrets and other random
 * numbers.
 */
function secretShownBy(
  { trial, sandbox, step, state }: Checkpoint,
  { before, move }: Play,
  playerId: string,
): Problem {
  const { random, steps } = trial
  const told = (now: GameState, events: Step['events']) => ({
    view: viewOf(now, playerId),
    events: eventsFor(events, playerId),
  })
  const pools = hiddenPools([before.state], playerId)
  return firstProblem(Array.from({ length: REDEALS }), () => {
    const dealt = redeal(before, pools, playerId, random).snapshot
    const values = withHiddenValues(dealt.state, random.pick(steps).after.state, playerId)
    const other: GameSnapshot = {
      ...dealt,
      state: withOtherGoods(values, playerId, random),
      random: dealt.random && { ...dealt.random, position: random.int(0, 1000) },
    }
    const outcome = sandbox.attempt(other, move)
    return (
      outcome.denyReason ??
      difference(told(state, step.events), told(outcome.state, outcome.events))
    )
  })
}

import { eventsFor } from '../../engine/index.ts'
import { withTrueIdsIn } from '../../engine/knowledge/aliases.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { isFreshCardId } from '../../engine/state/card-changes.ts'
import type { Checkpoint, SeatMoves } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import { cardsNamed, cardsSeen, valuesIn } from '../sight.ts'
import { describeSeat, firstProblem, mayReveal, type Problem, playersIn } from '../trial.ts'

/**
 * No event, view, legal action or denial names a card that its seat may not see.
 *
 * A seat may be told of a card that it sees before, during or after the move, that its view named
 * already, or that the mover named without seeing it.
 */
export function checkHiddenNames(checkpoint: Checkpoint): Problem {
  const { trial, step, focus, seats } = checkpoint
  const audience = mayReveal(trial, step) ? [] : [...playersIn(step.after.state), null]
  return (
    firstProblem(audience, (seat) => leakInStep(checkpoint, seat)) ??
    firstProblem(seats, (seat) => leakInMoves(checkpoint, seat, focus.includes(seat)))
  )
}

function leakInStep({ step, state, trail }: Checkpoint, seat: string | null): Problem {
  const told = [
    ...eventsFor(step.events, seat).map((event) => ({ what: `event ${event.type}`, value: event })),
    { what: 'the view', value: valuesIn(viewOf(state, seat)) },
  ]
  const known = cardsSeen(trail, seat)
  if (step.play) {
    const { before, move } = step.play
    // A variable may go on naming a card that was in sight when it was set, such as the last trick.
    for (const id of cardsNamed(valuesIn(viewOf(before.state, seat)), state)) known.add(id)
    // The id of a card that has just been made tells nothing of its face.
    if (state.cards !== before.state.cards) {
      for (const id in state.cards)
        if (isFreshCardId(id) && !(id in before.state.cards)) known.add(id)
    }
    // A card that the mover names without seeing it is a guess, and repeating it tells nothing.
    const moverSees = cardsSeen([before.state], move.playerId ?? null)
    for (const id of cardsNamed(move.payload, state)) if (!moverSees.has(id)) known.add(id)
  }
  return firstProblem(told, ({ what, value }) => {
    const leak = cardsNamed(value, state).find((id) => !known.has(id))
    return leak && `${what} names '${leak}' to ${describeSeat(seat)}, who may not see that card`
  })
}

function leakInMoves(
  { sandbox, step, state }: Checkpoint,
  seat: SeatMoves,
  isProbed: boolean,
): Problem {
  const { playerId, legal, probes } = seat
  const known = cardsSeen([state], playerId)
  for (const id of cardsNamed(valuesIn(viewOf(state, playerId)), state)) known.add(id)
  const hiddenIn = (value: unknown) => cardsNamed(value, state).filter((id) => !known.has(id))

  const listed = new Set(hiddenIn(legal))
  // A list of guesses that has every hidden card singles none out.
  if (listed.size > 0 && listed.size < Object.keys(state.cards).length - known.size) {
    return `a legal action of ${playerId} names '${[...listed][0]}', a card that they may not see`
  }
  return firstProblem(isProbed ? probes : [], (probe) => {
    const { denyReason, denyCode, denyArgs } = sandbox.attempt(step.after, probe)
    const leak = hiddenIn([denyReason, denyCode, withTrueIdsIn(state, denyArgs)]).find(
      (id) => !hiddenIn(probe.payload).includes(id),
    )
    return leak && `the denial of ${describeMove(probe)} names the hidden '${leak}': ${denyReason}`
  })
}

import { type ActionInput, eventsFor, type GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { zoneHolding } from '../../engine/state/card-changes.ts'
import { differencesBetween } from '../../engine/state/compare-states.ts'
import { isRecord, jsonEqual } from '../../engine/utils/json.ts'
import { answerComparer } from '../answers.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import { difference } from '../difference.ts'
import { valuesOf, withHiddenValues } from '../hidden-values.ts'
import type { Attempt } from '../sandbox.ts'
import { cardsNamed, cardsSeen } from '../sight.ts'
import {
  describeSeat,
  firstProblem,
  mayReveal,
  type Play,
  type Problem,
  playersIn,
  type Step,
  usedRandom,
} from '../trial.ts'
import { atBounds } from '../variations.ts'

const MAX_ALTERNATIVES = 24
/** Legal actions and denials cost far more to compare than views do. */
const ALTERNATIVES_PROBED = 3

/** A move that might have been made instead, and what came of it. */
interface Alternative {
  readonly move: ActionInput
  readonly outcome: Attempt
  /** The parts of the two payloads that differ. */
  readonly choices: readonly unknown[]
}

/**
 * While a turn lasts, nothing that a seat receives depends on a choice that is hidden from it.
 *
 * After a move that leaves `turn` as it was, it plays instead the legal moves of that type that
 * differ in the fewest fields. The choice is secret from a seat if it decides which of the mover's
 * cards moves unseen, or what a hidden value holds.
 */
export function checkSecretMoves(checkpoint: Checkpoint): Problem {
  const { trial, sandbox, step, state, focus } = checkpoint
  const { play } = step
  if (!play || mayReveal(trial, step) || !staysInTurn(play, state)) return undefined
  const alternatives = alternativesTo(checkpoint, play)
  const others = [null, ...playersIn(step.after.state).filter((id) => id !== play.move.playerId)]
  return firstProblem(others, (seat) => {
    const told = (after: GameState, events: Step['events']) => ({
      view: viewOf(after, seat),
      events: eventsFor(events, seat),
    })
    const truth = told(state, step.events)
    const probed = focus.find(({ playerId }) => playerId === seat)
    const changeIn = probed && answerComparer(sandbox, step.after, probed)
    const secret = alternatives.filter((alternative) =>
      isSecret(checkpoint, play, alternative, seat),
    )
    return firstProblem(secret.entries(), ([index, { move, outcome }]) => {
      const changed =
        difference(truth, told(outcome.state, outcome.events)) ??
        (index < ALTERNATIVES_PROBED
          ? changeIn?.({ ...step.after, state: outcome.state })
          : undefined)
      const moves = `${describeMove(play.move)} from ${describeMove(move)}`
      return changed && `${describeSeat(seat)} can tell the secret ${moves}: ${changed}`
    })
  })
}

function staysInTurn({ before: { state } }: Play, after: GameState): boolean {
  return after.turn === state.turn && after.status === state.status
}

/**
 * Legal moves of the same type that differ in the fewest fields. Where a move has a public field and
 * a secret one, each is thus changed while the other stays.
 */
function alternativesTo({ trial, sandbox }: Checkpoint, play: Play): Alternative[] {
  const { before, move: made } = play
  const { playerId } = made
  if (playerId === undefined) return []
  const candidates = sandbox
    .at(before)
    .legalActions(playerId)
    .filter(({ type }) => type === made.type)
    .flatMap((entry) => [entry, ...atBounds(entry)])
    .map(({ type, payload }) => ({
      move: { type, payload, playerId },
      fields: fieldsThatDiffer(made.payload, payload),
    }))
    .filter(({ fields }) => fields.length > 0)
  const fewest = candidates.reduce((least, { fields }) => Math.min(least, fields.length), Infinity)
  return trial.random
    .shuffle(candidates.filter(({ fields }) => fields.length === fewest))
    .slice(0, MAX_ALTERNATIVES)
    .map(({ move, fields }) => ({
      move,
      choices: fields.flat(2),
      outcome: sandbox.attempt(before, move),
    }))
    .filter(({ outcome }) => outcome.allowed && staysInTurn(play, outcome.state))
}

function fieldsThatDiffer(a: unknown, b: unknown): unknown[][] {
  const pairs =
    isRecord(a) && isRecord(b)
      ? Object.keys({ ...a, ...b }).map((field) => [a[field], b[field]])
      : [[a, b]]
  return pairs.filter(([left, right]) => !jsonEqual(left, right))
}

/** Whether the choice between two moves is kept where a seat cannot see it. */
function isSecret(
  checkpoint: Checkpoint,
  play: Play,
  alternative: Alternative,
  seat: string | null,
): boolean {
  const { state, trail } = checkpoint
  const { choices, outcome } = alternative
  const cardIds = cardsNamed(choices, play.before.state)
  if (cardIds.length > 0) {
    const seen = cardsSeen([...trail, ...outcome.trail], seat)
    if (cardIds.some((id) => seen.has(id))) return false
    const zoneOf = (after: GameState, id: string) => zoneHolding(after, id)?.id
    // A card that the mover cannot see is a guess, which may rightly be answered.
    const moverSees = cardsSeen([play.before.state], play.move.playerId ?? null)
    if (!cardIds.every((id) => moverSees.has(id))) return false
    if (cardIds.some((id) => zoneOf(state, id) !== zoneOf(outcome.state, id))) return true
  }
  // What chance writes is not the mover's choice, though a die may happen to match it.
  const isChoice = (value: unknown) => !usedRandom(checkpoint.step) && choices.includes(value)
  const hidden = valuesOf(withHiddenValues(state, outcome.state, seat))
  // An open move may change a hidden tally, as a bid paid from a private purse does.
  return differencesBetween(valuesOf(state), hidden).some(
    ({ left, right }) => ![left, right].every(isTally) || [left, right].every(isChoice),
  )
}

function isTally(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'boolean'
}

import { eventsFor, type GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { visibleGoods } from '../../engine/knowledge/visible-goods.ts'
import { differencesBetween, type StateDifference } from '../../engine/state/compare-states.ts'
import { holdingOf, seesKinds } from '../../engine/state/goods.ts'
import { isRecord, jsonEqual } from '../../engine/utils/json.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { doubtsGoods } from '../other-goods.ts'
import { goodsPastsOf, type Past } from '../other-pasts.ts'
import { describeSeat, firstProblem, mayReveal, type Problem, playersIn } from '../trial.ts'

/**
 * No event or value names the kinds of goods that the engine keeps from a seat.
 *
 * It plays the step again with other luck, another choice or other hidden goods. Where that leaves
 * other kinds, and the seat's memory is the same, what the seat is told must name the same kinds.
 */
export function checkHiddenGoods(checkpoint: Checkpoint): Problem {
  const { trial, step, state } = checkpoint
  const seats = [null, ...playersIn(state)].filter((seat) => doubtsGoods(state, seat))
  if (seats.length === 0 || state.status !== 'playing' || mayReveal(trial, step)) return undefined
  const [truth, ...others] = goodsPastsOf(checkpoint)
  if (!truth) return undefined
  const kinds = new Set(holdingsIn(state).flatMap(Object.keys))
  const withOtherKinds = others.filter(
    ({ after }) => !jsonEqual(holdingsIn(after), holdingsIn(state)),
  )
  return firstProblem(withOtherKinds, (other) =>
    firstProblem(seats, (seat) => {
      const [one, another] = [toldIn(truth, seat), toldIn(other, seat)]
      if (seat === other.knownTo || !jsonEqual(one.goods, another.goods)) return undefined
      const leak = differencesBetween(one.rest, another.rest).find((each) => namesKind(each, kinds))
      return (
        leak &&
        `${leak.path} tells ${describeSeat(seat)} the kinds of goods that are hidden from them: it depends on ${other.cause}`
      )
    }),
  )
}

function holdingsIn(state: GameState): object[] {
  return (state.goods?.holders ?? []).map((holder) => holdingOf(state, holder))
}

/** What the engine shows a seat of goods, and what the game's own rules tell it. */
function toldIn({ before, after, events }: Past, seat: string | null) {
  const { variables, players, question } = viewOf(after, seat)
  const shownIn = (state: GameState) => [
    visibleGoods(state, seat),
    state.goods?.holders.map(
      (holder) => seesKinds(state, holder, seat) && holdingOf(state, holder),
    ),
  ]
  return {
    goods: [before && shownIn(before), shownIn(after)],
    rest: { events: eventsFor(events, seat), variables, players, about: question?.about },
  }
}

function namesKind({ path, left, right }: StateDifference, kinds: ReadonlySet<string>): boolean {
  const names = [left, right].flatMap((value) => (isRecord(value) ? Object.keys(value) : [value]))
  return [path.split('.').at(-1), ...names].some(
    (name) => typeof name === 'string' && kinds.has(name),
  )
}

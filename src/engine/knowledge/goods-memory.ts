// What each seat makes of goods as they move.
import { type Audience, isInAudience } from '../state/audience.ts'
import type { Bundle } from '../state/bundle.ts'
import type { GameState } from '../state/game-state.ts'
import { holdingOf, indexOfHolder, seesKinds } from '../state/goods.ts'
import type { Doubts, Holder } from '../state/holder.ts'
import { revise } from '../state/revise.ts'
import {
  afterCounting,
  afterSeenMove,
  afterUnseenMove,
  type End,
  OUTSIDE,
  tighten,
  widestDoubts,
} from './doubts.ts'

/** A bundle on its way. A gain has no `from`, and a payment no `to`. */
export interface GoodsMove {
  readonly bundle: Bundle
  readonly from?: Holder
  readonly to?: Holder
  /** Who sees its kinds, besides those who see either holder's. */
  readonly audience: Audience
}

/** No player has this id. */
const SPECTATOR = ''
const NO_DOUBTS: Doubts = {}

/** The doubts of a player, or of a spectator (`null`). */
export function doubtsOf({ goods }: GameState, seat: string | null): Doubts {
  return goods?.doubts[seat ?? SPECTATOR] ?? NO_DOUBTS
}

/** Lets each seat draw its conclusions from a move that is about to be made. */
export function witnessMove(state: GameState, move: GoodsMove): GameState {
  const { bundle, audience } = move
  if (audience === 'public' && move.from === undefined) return state
  const endAt = (holder: Holder | undefined): End =>
    holder === undefined
      ? { row: OUTSIDE }
      : { row: String(indexOfHolder(state, holder)), holding: holdingOf(state, holder) }
  const [from, to] = [endAt(move.from), endAt(move.to)]
  return reviseDoubts(state, (doubts, seat) => {
    const sees =
      isInAudience(audience, seat, state.visibility.teams) ||
      [move.from, move.to].some((end) => end !== undefined && seesKinds(state, end, seat))
    if (sees) return afterSeenMove(doubts, bundle, from)
    const kinds = Object.keys(from.holding ?? to.holding ?? {}).filter(
      (kind) => !to.holding || Object.hasOwn(to.holding, kind),
    )
    return afterUnseenMove(doubts, bundle, kinds, from, to)
  })
}

/** Tells an audience that a holder has at least a bundle, or exactly how many it has of some kinds. */
export function witnessShown(
  state: GameState,
  holder: Holder,
  shown: Bundle | readonly string[],
  audience: Audience,
): GameState {
  const end = { row: String(indexOfHolder(state, holder)), holding: holdingOf(state, holder) }
  return reviseDoubts(state, (doubts, seat) => {
    if (!isInAudience(audience, seat, state.visibility.teams)) return doubts
    return isKindList(shown)
      ? afterCounting(doubts, end.row, shown)
      : afterSeenMove(doubts, shown, end)
  })
}

/** Whether kinds are listed, and not counted. */
export function isKindList(shown: Bundle | readonly string[]): shown is readonly string[] {
  return Array.isArray(shown)
}

/** Settles the doubts about a holder, for those who now see its kinds. */
export function witnessHolder(state: GameState, holder: Holder): GameState {
  const row = indexOfHolder(state, holder)
  return reviseDoubts(state, (doubts, seat) =>
    doubts[row] && seesKinds(state, holder, seat) ? tighten({ ...doubts, [row]: {} }) : doubts,
  )
}

/** Leaves seats with only the totals of these holders, and what follows from the supply. */
export function forgetKinds(state: GameState, holders: readonly Holder[]): GameState {
  return reviseDoubts(state, (doubts, seat) => {
    const forgotten = holders
      .filter((holder) => !seesKinds(state, holder, seat))
      .map((holder) => [indexOfHolder(state, holder), widestDoubts(holdingOf(state, holder))])
    return tighten({ ...doubts, ...Object.fromEntries(forgotten) })
  })
}

/** The state with each seat's doubts as `change` returns them. */
export function reviseDoubts(
  state: GameState,
  change: (doubts: Doubts, seat: string | null) => Doubts,
): GameState {
  if (!state.goods) return state
  const doubts: Record<string, Doubts> = {}
  let hasChanged = false
  for (const seat of [null, ...state.players.map(({ id }) => id)]) {
    const old = doubtsOf(state, seat)
    const now = change(old, seat)
    hasChanged ||= now !== old
    if (now !== NO_DOUBTS && Object.keys(now).length > 0) doubts[seat ?? SPECTATOR] = now
  }
  if (!hasChanged) return state
  const next = revise(state)
  next.goods = { holders: state.goods.holders, doubts }
  return next
}

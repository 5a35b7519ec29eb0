// Declaring goods, and what `ctx` does to them.
import {
  forgetKinds,
  type GoodsMove,
  isKindList,
  witnessHolder,
  witnessMove,
  witnessShown,
} from '../knowledge/goods-memory.ts'
import { type Audience, expandTeams } from '../state/audience.ts'
import { type Bundle, covers, entriesOf, totalOf } from '../state/bundle.ts'
import type { GameState } from '../state/game-state.ts'
import {
  describeHolder,
  holdingOf,
  indexOfHolder,
  isCount,
  isSameHolder,
  problemWithBundle,
  valueAt,
  withValueAt,
} from '../state/goods.ts'
import type { Holder, Holding } from '../state/holder.ts'
import { revise } from '../state/revise.ts'
import { assertOwnName, jsonEqual } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'

/** What `goods` returns: the declaration of a value that holds goods. */
export interface GoodsVariable<Kind extends string, Seen> {
  readonly initial: Record<Kind, number>
  readonly visibility: Seen
  readonly isGoods: true
}

/** Declares a player's goods, with every kind. Everyone sees the total, and the owner the kinds. */
export function goods<Kind extends string>(initial: Holding<Kind>): GoodsVariable<Kind, 'owner'>
/** Declares goods whose kinds an audience sees: `'public'` for a bank, or `'secret'` for a bag. */
export function goods<Kind extends string, const Seen extends Audience | 'owner'>(
  initial: Holding<Kind>,
  visibility: Seen,
): GoodsVariable<Kind, Seen>
export function goods(initial: Holding, visibility: Audience | 'owner' = 'owner'): object {
  const problem = problemWithBundle(initial, initial ?? {})
  if (problem) throw new RangeError(`Cannot declare goods: ${problem}`)
  for (const kind in initial) assertOwnName(kind, 'a kind of goods')
  return { initial, visibility, isGoods: true }
}

/** Notes that goods were given their first value, or another audience. It throws for another value. */
export function afterSettingGoods(before: GameState, after: GameState, holder: Holder): GameState {
  if (indexOfHolder(before, holder) < 0) {
    const { holders = [], doubts = {} } = before.goods ?? {}
    const next = revise(after)
    next.goods = { holders: [...holders, holder], doubts }
    return next
  }
  const holding = valueAt(before, holder)
  if (jsonEqual(holding, valueAt(after, holder)))
    return witnessHolder(withValueAt(after, holder, holding), holder)
  throw new Error(
    `Cannot set ${describeHolder(holder)}: change goods with gain, pay or moveGoods, which say who sees it`,
  )
}

/** The state after a gain, a payment or a move. It throws for a bad bundle, or too large a one. */
export function moveGoods(state: GameState, move: GoodsMove, remembers: boolean): GameState {
  const { bundle, from, to } = move
  const audience = expandTeams(move.audience, state)
  for (const holder of [from, to]) {
    const problem = holder === undefined ? undefined : problemAt(state, holder, move)
    if (problem) throw new RangeError(`Cannot ${describeMove(move)}: ${problem}`)
  }
  if (totalOf(bundle) === 0 || (from !== undefined && to !== undefined && isSameHolder(from, to)))
    return state
  const seen = witnessMove(state, { ...move, audience })
  const moved = withAdded(withAdded(seen, from, bundle, -1), to, bundle, 1)
  return remembers ? moved : forgetKinds(moved, moved.goods?.holders ?? [])
}

/** The state after some of a holder's goods are shown. It throws if the holder does not have them. */
export function revealGoods(
  state: GameState,
  holder: Holder,
  shown: Bundle | readonly string[],
  audience: Audience,
): GameState {
  const holding = holdingOf(state, holder)
  const least = isKindList(shown) ? Object.fromEntries(shown.map((kind) => [kind, 0])) : shown
  const problem =
    problemWithBundle(least, holding) ??
    (covers(holding, least) ? undefined : 'there are not so many')
  if (problem) throw new RangeError(`Cannot reveal goods in ${describeHolder(holder)}: ${problem}`)
  return witnessShown(state, holder, shown, expandTeams(audience, state))
}

/** The bundles that chance has picked, which no script's journal may keep. */
export const randomBundles = new WeakSet<object>()

/** Picks up to `count` of a holder's goods for another, each single one as likely as the next. */
export function pickGoods(
  state: GameState,
  count: number,
  [from, to]: readonly [Holder, Holder],
  random: RandomProvider,
): Bundle {
  const left = { ...holdingOf(state, from) }
  const kinds = Object.keys(left)
  const problem = isCount(count)
    ? problemWithBundle(left, holdingOf(state, to))
    : `the count must be a whole number from 0 up, not ${count}`
  if (problem) throw new RangeError(`Cannot ${describeMove({ from, to })}: ${problem}`)
  const picked = Object.fromEntries(kinds.map((kind) => [kind, 0]))
  const total = totalOf(left)
  // How much chance this takes depends on the total alone, so later luck tells nothing of the kinds.
  for (let taken = 0; taken < Math.min(count, total); taken++) {
    let place = random.int(0, total - taken - 1)
    for (const kind of kinds) {
      place -= left[kind] ?? 0
      if (place >= 0) continue
      left[kind] = (left[kind] ?? 0) - 1
      picked[kind] = (picked[kind] ?? 0) + 1
      break
    }
  }
  const bundle = Object.fromEntries(entriesOf(picked))
  randomBundles.add(bundle)
  return bundle
}

function problemAt(state: GameState, holder: Holder, move: GoodsMove): string | undefined {
  const holding = holdingOf(state, holder)
  const problem = problemWithBundle(move.bundle, holding)
  if (problem) return problem
  for (const [kind, count] of entriesOf(move.bundle)) {
    const held = holding[kind] ?? 0
    if (holder === move.from && count > held)
      return `it takes ${count} ${kind} of ${held}, so refuse the move in validate`
    if (holder === move.to && !isCount(held + count)) return `that is too much ${kind} to count`
  }
  return undefined
}

function describeMove({ from, to }: Pick<GoodsMove, 'from' | 'to'>): string {
  const verb = from === undefined ? 'gain' : to === undefined ? 'pay' : 'move'
  const source = from === undefined ? '' : ` from ${describeHolder(from)}`
  const target = to === undefined ? '' : ` into ${describeHolder(to)}`
  return `${verb} goods${source}${target}`
}

function withAdded(
  state: GameState,
  holder: Holder | undefined,
  bundle: Bundle,
  sign: 1 | -1,
): GameState {
  if (holder === undefined) return state
  const holding = { ...holdingOf(state, holder) }
  for (const [kind, count] of entriesOf(bundle)) holding[kind] = (holding[kind] ?? 0) + sign * count
  return withValueAt(state, holder, holding)
}

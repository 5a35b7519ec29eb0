// Goods in a view: every total, and bounds on the kinds that the seat does not see.
import { totalOf } from '../state/bundle.ts'
import type { GameState, Player } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import { describeHolder, isSameHolder, seesKinds, valueAt } from '../state/goods.ts'
import type { Doubt, Holder, Holding, KindsAt } from '../state/holder.ts'
import { doubtOf, OUTSIDE } from './doubts.ts'
import { doubtsOf } from './goods-memory.ts'

/** What a seat knows of some goods: how many there are in all, and bounds on each kind. */
export interface KnownGoods<Kind extends string = string> {
  readonly total: number
  readonly atLeast: Holding<Kind>
  readonly atMost: Holding<Kind>
}

/** What a seat knows of a game's goods. `knownGoods` reads it for one holder. */
export interface GoodsView {
  /** `hidden` is absent where the seat sees the value itself. */
  readonly holdings: readonly { readonly holder: Holder; readonly hidden?: KnownGoods }[]
  /** All the hidden holdings together. It is absent if there are none. */
  readonly hidden?: KnownGoods
}

/** The parts of a view that show goods. */
interface ShownGoods {
  readonly variables: object
  readonly players: readonly Player<object>[]
  readonly goods?: GoodsView
}

/** The types of a view's values, with the hidden ones. */
interface TypesIn<Shown extends ShownGoods> extends GameTypes {
  readonly variables: Required<Shown['variables']>
  readonly playerData: Required<Shown['players'][number]['data']>
}

/**
 * What a view's seat knows of a holder's goods. Where it sees the kinds, both bounds are the counts.
 * It throws if the holder was not declared as goods.
 */
export function knownGoods<Shown extends ShownGoods, const At extends Holder<TypesIn<Shown>>>(
  view: Shown,
  holder: At,
): KnownGoods<KindsAt<TypesIn<Shown>, At>>
export function knownGoods(view: ShownGoods, holder: Holder): KnownGoods {
  const entry = view.goods?.holdings.find((each) => isSameHolder(each.holder, holder))
  if (!entry) throw new TypeError(`There are no goods in ${describeHolder(holder)}`)
  if (entry.hidden) return entry.hidden
  const [values, name] =
    typeof holder === 'string'
      ? [view.variables, holder]
      : [view.players.find(({ id }) => id === holder[0])?.data, holder[1]]
  const holding = (values as Record<string, Holding>)[name] as Holding
  return { total: totalOf(holding), atLeast: holding, atMost: holding }
}

/** What a player, or a spectator (`null`), knows of the goods of a state that has some. */
export function visibleGoods(state: GameState, seat: string | null): GoodsView {
  const doubts = doubtsOf(state, seat)
  const together: Record<string, number> = {}
  const holdings = (state.goods?.holders ?? []).map((holder, row) => {
    if (seesKinds(state, holder, seat)) return { holder }
    const holding = valueAt(state, holder) as Holding
    for (const [kind, count] of Object.entries(holding))
      together[kind] = (together[kind] ?? 0) + count
    return { holder, hidden: boundsOn(holding, (kind) => doubtOf(doubts, String(row), kind)) }
  })
  if (holdings.every(({ hidden }) => !hidden)) return { holdings }
  // The more of a kind is outside the game, the less of it is held.
  const hidden = boundsOn(together, (kind) => {
    const [below, above] = doubtOf(doubts, OUTSIDE, kind)
    return [above, below]
  })
  return { holdings, hidden }
}

function boundsOn(holding: Holding, doubtAbout: (kind: string) => Doubt): KnownGoods {
  const atLeast: Record<string, number> = {}
  const atMost: Record<string, number> = {}
  for (const [kind, count] of Object.entries(holding)) {
    const [below, above] = doubtAbout(kind)
    atLeast[kind] = count - below
    atMost[kind] = count + above
  }
  return { total: totalOf(holding), atLeast, atMost }
}

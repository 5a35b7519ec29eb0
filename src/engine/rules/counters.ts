// What `gain` and `pay` do, to a number or to goods.
import type { Audience } from '../state/audience.ts'
import type { Bundle } from '../state/bundle.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import { describeHolder, indexOfHolder, valueAt, withValueAt } from '../state/goods.ts'
import type { Holder, KindsOf } from '../state/holder.ts'
import { moveGoods } from './goods.ts'

type Amount = [amount: number | Bundle, audience?: Audience | undefined]

/** The arguments of `gain` and `pay`. */
export type CounterChange = [playerId: string, key: string, ...Amount] | [name: string, ...Amount]

type Named<Values, Before extends unknown[]> = {
  [Name in keyof Values & string]: [
    ...Before,
    name: Name,
    bundle: Bundle<KindsOf<Values[Name]>>,
    audience?: Audience,
  ]
}[keyof Values & string]

/** Those arguments for goods, with the kinds that the named value has. */
export type GoodsChange<T extends GameTypes> =
  Named<T['playerData'], [playerId: string]> | Named<T['variables'], []>

/** The state after a gain or a payment. It throws rather than go below zero, or count backwards. */
export function changeCounter(
  state: GameState,
  sign: 1 | -1,
  args: CounterChange,
  remembers: boolean,
): GameState {
  const holder: Holder = typeof args[1] === 'string' ? [args[0], args[1]] : args[0]
  const [amount, audience = 'public'] = args.slice(typeof holder === 'string' ? 1 : 2) as Amount
  if (typeof amount === 'object' || indexOfHolder(state, holder) >= 0) {
    const end = sign > 0 ? { to: holder } : { from: holder }
    return moveGoods(state, { bundle: amount as Bundle, ...end, audience }, remembers)
  }
  const count = valueAt(state, holder)
  const verb = sign > 0 ? 'gain' : 'pay'
  if (typeof count !== 'number')
    throw new TypeError(`Cannot ${verb} ${describeHolder(holder)}, which is not a number`)
  if (!(amount >= 0 && Number.isFinite(amount)))
    throw new RangeError(`Cannot ${verb} ${amount} of ${describeHolder(holder)}`)
  if (sign < 0 && amount > count) {
    throw new RangeError(
      `Cannot pay ${amount} of ${describeHolder(holder)}, which is ${count}: refuse the move in validate`,
    )
  }
  return withValueAt(state, holder, count + sign * amount)
}

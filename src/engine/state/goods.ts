// Goods in the state: counts by kind, kept among the variables and the players' data.
import { isRecord } from '../utils/json.ts'
import { isInAudience } from './audience.ts'
import type { Bundle } from './bundle.ts'
import { setVariable } from './game-changes.ts'
import type { GameState } from './game-state.ts'
import type { Holder, Holding } from './holder.ts'
import { getPlayer, setPlayerData } from './player-changes.ts'

/** A holder in a message, such as `bank` or `p1's goods`. */
export function describeHolder(holder: Holder): string {
  return typeof holder === 'string' ? holder : `${holder[0]}'s ${holder[1]}`
}

/** Whether two holders are the same one. */
export function isSameHolder(a: Holder, b: Holder): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : a[0] === b[0] && a[1] === b[1]
}

/** A holder's index in `state.goods.holders`, or -1 if it holds no goods. */
export function indexOfHolder({ goods }: GameState, holder: Holder): number {
  return goods?.holders.findIndex((other) => isSameHolder(other, holder)) ?? -1
}

/** What a variable or a player's key is set to, be it goods or not. */
export function valueAt(state: GameState, holder: Holder): unknown {
  return typeof holder === 'string'
    ? state.variables[holder]
    : getPlayer(state, holder[0]).data[holder[1]]
}

/** What a holder has. It throws unless that was declared as goods. */
export function holdingOf(state: GameState, holder: Holder): Holding {
  const holding = valueAt(state, holder)
  if (indexOfHolder(state, holder) >= 0) return holding as Holding
  throw new TypeError(`There are no goods in ${describeHolder(holder)}: declare it with goods()`)
}

/** The state with another value in a variable or a player's key. Who sees it stays as it was. */
export function withValueAt(state: GameState, holder: Holder, value: unknown): GameState {
  return typeof holder === 'string'
    ? setVariable(state, holder, value)
    : setPlayerData(state, holder[0], holder[1], value)
}

/** The state with the goods of another, and what seats know of them, which must stay together. */
export function withGoodsOf(state: GameState, donor: GameState): GameState {
  if (!donor.goods) return state
  return donor.goods.holders.reduce<GameState>(
    (next, holder) => withValueAt(next, holder, valueAt(donor, holder)),
    { ...state, goods: donor.goods },
  )
}

/** Whether a player, or a spectator (`null`), sees a holder's kinds. */
export function seesKinds({ visibility }: GameState, holder: Holder, seat: string | null): boolean {
  const audience =
    typeof holder === 'string'
      ? visibility.variables[holder]
      : visibility.playerData[holder[0]]?.[holder[1]]
  return isInAudience(audience, seat, visibility.teams)
}

/** What keeps a value from being a bundle of whole counts, with only the kinds of `like`. */
export function problemWithBundle(bundle: unknown, like: Bundle): string | undefined {
  const kinds = Object.keys(like)
  if (!isRecord(bundle)) return `goods come in a bundle, such as { ${kinds[0] ?? 'wood'}: 1 }`
  for (const [kind, count] of Object.entries(bundle)) {
    if (!kinds.includes(kind)) return `'${kind}' is not one of the kinds: ${kinds.join(', ')}`
    if (count !== undefined && !isCount(count))
      return `the count of ${kind} must be a whole number from 0 up, not ${String(count)}`
  }
  return undefined
}

/** Whether a value is a whole number from 0 up. */
export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0
}

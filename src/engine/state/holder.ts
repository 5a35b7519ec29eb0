// Who holds goods, and what the state keeps about them.
import type { GameTypes, Untyped } from './game-types.ts'

/** What one holder has of each of its kinds. */
export type Holding<Kind extends string = string> = Readonly<Record<Kind, number>>

/** Where goods lie: a variable, such as `'bank'`, or a player's key, such as `[playerId, 'goods']`. */
export type Holder<T extends GameTypes = Untyped> =
  (keyof T['variables'] & string) | readonly [playerId: string, key: keyof T['playerData'] & string]

/** The kinds of a value that holds goods, or any name if the value is not typed. */
export type KindsOf<Value> = unknown extends Value
  ? string
  : Value extends object
    ? keyof Value & string
    : never

/** The kinds that a holder has. */
export type KindsAt<T extends GameTypes, At> = KindsOf<
  At extends readonly [string, infer Key]
    ? T['playerData'][Key & keyof T['playerData']]
    : T['variables'][At & keyof T['variables']]
>

/** How far below and above a true count the bounds lie that a seat can put on it. */
export type Doubt = readonly [below: number, above: number]

/** One seat's doubts, by a holder's index and then by kind. It knows exactly what they leave out. */
export type Doubts = Readonly<Record<string, Readonly<Record<string, Doubt>>>>

/** Which values are goods, and how well each seat knows them. */
export interface GoodsState {
  readonly holders: readonly Holder[]
  /**
   * By player id, with `''` for spectators. They are kept relative to the true counts, so that a
   * gain which everyone sees changes nothing here.
   */
  readonly doubts: Readonly<Record<string, Doubts>>
}

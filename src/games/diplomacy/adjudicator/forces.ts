import { provinceOf } from '../map/board.ts'
import type { Order } from '../orders/order.ts'
import type { Situation } from '../orders/situation.ts'
import type { Unit } from '../position.ts'

/** A unit and its order, linked to the orders that bear on it. */
export interface Force {
  readonly unit: Unit
  readonly order: Order
  /** The province that it is ordered to move to. */
  readonly goal: string | undefined
  /** It goes by sea, and never falls back to the land. */
  isConvoyed: boolean
  /** Its support or convoy matches its target's order. */
  isMatched: boolean
  readonly supporters: Force[]
  readonly convoyers: Force[]
}

/** Every unit's force, by province. One with no order holds. */
export function forcesOf(situation: Situation, orders: readonly Order[]): Map<string, Force> {
  const ordered = new Map(orders.map((order) => [order.unit, order]))
  const forces = new Map<string, Force>()
  for (const unit of situation.units.values()) {
    const order = ordered.get(unit) ?? { kind: 'hold', unit }
    const goal = order.kind === 'move' ? provinceOf(order.to) : undefined
    const isConvoyed =
      order.kind === 'move' &&
      (order.viaConvoy === true ||
        !situation.board.neighbours(unit.type, unit.location).includes(order.to))
    forces.set(unit.province, {
      unit,
      order,
      goal,
      isConvoyed,
      isMatched: false,
      supporters: [],
      convoyers: [],
    })
  }
  for (const force of forces.values()) {
    const { order } = force
    if (order.kind !== 'support' && order.kind !== 'convoy') continue
    const target = forces.get(order.target.province)
    const isExact = target?.order.kind === 'move' && target.order.to === order.to
    if (!target || (order.to !== target.goal && !isExact)) continue
    force.isMatched = true
    if (order.kind === 'support') target.supporters.push(force)
    else target.convoyers.push(force)
    // A power that convoys its own army shows that it means to go by sea.
    if (order.kind === 'convoy' && force.unit.power === target.unit.power) target.isConvoyed = true
  }
  return forces
}

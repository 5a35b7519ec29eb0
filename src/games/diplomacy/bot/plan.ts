import type { RandomProvider } from '../../../index.ts'
import { provinceOf } from '../map/board.ts'
import { checkOrder } from '../orders/check-order.ts'
import { ordersOf } from '../orders/legal-orders.ts'
import { makeOrder, type Order } from '../orders/order.ts'
import { Situation } from '../orders/situation.ts'
import { type Position, surplusOf } from '../position.ts'
import { Outlook } from './outlook.ts'
import { planMovement } from './plan-movement.ts'

/** An army can reach centres that no fleet can, so it is the better build when all else is equal. */
const BUILD_WEIGHT = { A: 1.6, F: 1 }

/** A power's orders for this phase: the legal ones it has `saved`, then the rest, moves first. */
export function planOrders(
  position: Position,
  power: string,
  random: RandomProvider,
  saved: readonly string[] = [],
): string[] {
  const situation = new Situation(position)
  const outlook = new Outlook(situation, power)
  const kept = legalAmong(situation, power, saved)
  const planned =
    position.phase === 'movement'
      ? planMovement(outlook, random, kept)
      : pickBest(outlook, power, random, kept)
  return [...new Set([...kept, ...planned].map(makeOrder))]
}

/** Reads a power's orders, and leaves out those that are illegal. */
export function legalAmong(situation: Situation, power: string, texts: readonly string[]): Order[] {
  return texts.flatMap((text) => {
    const checked = checkOrder(situation, power, text)
    return 'problem' in checked ? [] : [checked]
  })
}

/** Retreats, builds and removals: the best that clashes with none before it, for as many as are due. */
function pickBest(
  outlook: Outlook,
  power: string,
  random: RandomProvider,
  kept: readonly Order[],
): Order[] {
  const { position } = outlook.situation
  const due = position.phase === 'retreat' ? Infinity : Math.abs(surplusOf(position, power))
  const legal = ordersOf(outlook.situation, power)
  const chosen = [...kept]
  while (chosen.length < due) {
    const [best] = legal
      .filter((order) => !chosen.some((other) => clashes(order, other)))
      .map((order) => ({ order, score: scoreOf(outlook, order, chosen) * (4 + random.next()) }))
      .sort((a, b) => b.score - a.score)
    if (!best) break
    chosen.push(best.order)
  }
  return chosen
}

function clashes(a: Order, b: Order): boolean {
  if (a.unit.province === b.unit.province) return true
  return a.kind === 'move' && b.kind === 'move' && provinceOf(a.to) === provinceOf(b.to)
}

function scoreOf(outlook: Outlook, order: Order, chosen: readonly Order[]): number {
  const { type, location } = order.unit
  if (order.kind === 'move') return outlook.worth(type, order.to)
  if (order.kind === 'remove') return -outlook.worth(type, location)
  if (order.kind !== 'build') return -1
  const units = [...outlook.own, ...chosen.map(({ unit }) => unit)]
  const alike = units.filter((unit) => unit.type === type).length
  return (BUILD_WEIGHT[type] * outlook.prospects(type, location)) / (1 + alike)
}

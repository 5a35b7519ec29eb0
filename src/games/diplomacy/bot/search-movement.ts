import type { RandomProvider } from '../../../index.ts'
import { provinceOf } from '../map/board.ts'
import { ordersOf } from '../orders/legal-orders.ts'
import { makeOrder, type Order } from '../orders/order.ts'
import { Situation } from '../orders/situation.ts'
import type { Position } from '../position.ts'
import { appraise } from './appraise.ts'
import { Outlook } from './outlook.ts'
import { legalAmong } from './plan.ts'
import { planMovement } from './plan-movement.ts'

/** How many guesses at the other powers' orders each plan is played against. */
const GUESSES = 8
/** How many plans are drawn afresh, and how many more are variations on the best so far. */
const DRAFTS = 6
const VARIATIONS = 80
const PLANS_PER_SLICE = 10
/** The chance that a variation keeps each order of the plan that it comes from. */
const KEEP_CHANCE = 0.75

/** The movement orders that do best against guesses at the others'. It keeps those that are `saved`. */
export function* searchMovement(
  position: Position,
  power: string,
  random: RandomProvider,
  saved: readonly string[] = [],
): Generator<void, string[], void> {
  const situation = new Situation(position)
  const outlook = new Outlook(situation, power)
  const kept = legalAmong(situation, power, saved)
  const isFree = ({ unit }: Order) => !kept.some((order) => order.unit === unit)
  const choices = ordersOf(situation, power).filter(isFree)
  if (choices.length === 0) return kept.map(makeOrder)

  const rivals = Object.keys(position.units)
    .filter((other) => other !== power)
    .map((other) => new Outlook(situation, other))
  const guesses = Array.from({ length: GUESSES }, () =>
    rivals.flatMap((rival) => planMovement(rival, random, [])),
  )
  const tried = new Set<string>()
  let best: readonly Order[] = []
  let bestScore = Number.NEGATIVE_INFINITY
  for (let count = 0; count < DRAFTS + VARIATIONS; count++) {
    if (count % PLANS_PER_SLICE === 0) yield
    const start = count < DRAFTS ? [] : vary(best, choices, random).filter(isFree)
    const plan = planMovement(outlook, random, [...kept, ...start])
    const key = plan.map(makeOrder).sort().join()
    if (tried.has(key)) continue
    tried.add(key)
    let score = 0
    for (const guess of guesses) score += appraise(outlook, power, [...plan, ...guess])
    if (score > bestScore) [best, bestScore] = [plan, score]
  }
  return best.map(makeOrder)
}

/** One new order, and most of the plan's orders that do not clash with it. */
function vary(plan: readonly Order[], choices: readonly Order[], random: RandomProvider): Order[] {
  const change = random.pick(choices.filter((order) => fits(order, plan)))
  const others = plan.filter(
    (order) =>
      order.unit !== change.unit && endOf(order) !== endOf(change) && random.next() < KEEP_CHANCE,
  )
  const varied = [change, ...others]
  return varied.filter((order) => order === change || fits(order, varied))
}

/** A support or convoy fits a plan only if the unit that it helps does as expected. */
function fits(order: Order, plan: readonly Order[]): boolean {
  if (order.kind !== 'support' && order.kind !== 'convoy') return true
  const expected = provinceOf(order.to ?? order.target.province)
  return plan.some((other) => other.unit === order.target && endOf(other) === expected)
}

function endOf(order: Order): string {
  return order.kind === 'move' ? provinceOf(order.to) : order.unit.province
}

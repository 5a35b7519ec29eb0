import type { RandomProvider } from '../../../index.ts'
import { provinceOf } from '../map/board.ts'
import type { Order } from '../orders/order.ts'
import type { Unit } from '../position.ts'
import { Draft } from './draft.ts'
import type { Outlook } from './outlook.ts'

/** The share of its worth that an attack keeps with no support, and the most that chance adds. */
const UNSUPPORTED = 0.35
const NOISE = 0.3
/** Staying on a centre is surer than moving to one. */
const STAYING_FACTOR = 1.5
/** What is gained by getting a stranded army ashore. */
const LANDING = 2.5

const SEQUENCE: readonly Order['kind'][] = ['move', 'convoy', 'support', 'hold']

/** A place where a unit might end the turn. */
interface Option {
  readonly unit: Unit
  readonly to: string
  readonly score: number
}

/** Orders for every unit. The best option still open is taken, with the help it needs, until none is left. */
export function planMovement(
  outlook: Outlook,
  random: RandomProvider,
  saved: readonly Order[],
): Order[] {
  const draft = new Draft(outlook.situation, outlook.own)
  for (const order of saved) draft.give(order)
  for (const order of saved) followSavedHelp(outlook, draft, order)
  const moves = [...draft.orders.values()].filter((order) => order.kind === 'move')
  // Convoys come first, so that no fleet is spent on a support while an army waits for it.
  for (const { unit, to, viaConvoy } of moves)
    if (viaConvoy || isOverseas(outlook, unit, to)) orderConvoy(draft, unit, to)
  for (const { unit, to } of moves) supportAttack(outlook, draft, unit, provinceOf(to))

  const options = outlook.own
    .filter((unit) => !draft.orders.has(unit))
    .flatMap((unit) => optionsOf(outlook, draft, unit, random))
    .sort((a, b) => b.score - a.score)
  const isOpen = ({ unit, to }: Option) =>
    !draft.orders.has(unit) &&
    draft.isOpen(unit, provinceOf(to)) &&
    (!isOverseas(outlook, unit, to) || draft.fleetsFor(unit, to) !== undefined)
  for (let best = options.find(isOpen); best; best = options.find(isOpen)) {
    const { unit, to } = best
    if (to === unit.location) {
      draft.rest(unit)
      continue
    }
    draft.give({ kind: 'move', unit, to })
    if (isOverseas(outlook, unit, to)) orderConvoy(draft, unit, to)
    supportAttack(outlook, draft, unit, provinceOf(to))
  }

  for (const unit of outlook.own) if (!draft.orders.has(unit)) draft.rest(unit)
  for (const unit of outlook.own) if (draft.isResting(unit)) lendSupport(outlook, draft, unit)
  return SEQUENCE.flatMap((kind) => [...draft.orders.values()].filter((each) => each.kind === kind))
}

function optionsOf(outlook: Outlook, draft: Draft, unit: Unit, random: RandomProvider): Option[] {
  const { situation } = outlook
  const steps = situation.board.neighbours(unit.type, unit.location)
  const places = new Set([unit.location, ...steps, ...situation.convoysFor(unit).keys()])
  return Array.from(places, (to) => {
    const province = provinceOf(to)
    let score = outlook.worth(unit.type, to)
    if (to === unit.location) score += (STAYING_FACTOR - 1) * outlook.stake(province)
    else if (!steps.includes(to)) score += convoyBonus(outlook, unit, to)
    if (outlook.isHostile(province) && draft.helpersOf(unit, province).length === 0)
      score *= UNSUPPORTED
    return { unit, to, score: score * (1 + NOISE * random.next()) }
  })
}

/** A convoy ties up fleets, so it has to bring the army nearer to its work. */
function convoyBonus(outlook: Outlook, army: Unit, to: string): number {
  const isNearer = outlook.worth('A', to) > 1.5 * outlook.worth('A', army.location)
  if (!isNearer) return -outlook.worth('A', to)
  return outlook.isStranded(army.province) ? LANDING : 0
}

function isOverseas({ situation }: Outlook, unit: Unit, to: string): boolean {
  return to !== unit.location && situation.stepsInto(unit, provinceOf(to)).length === 0
}

/** Has a unit do what a saved support or convoy expects of it. */
function followSavedHelp(outlook: Outlook, draft: Draft, order: Order): void {
  if (order.kind !== 'support' && order.kind !== 'convoy') return
  const { target: unit, to } = order
  if (unit.power !== order.unit.power || draft.orders.has(unit)) return
  if (to === undefined) draft.rest(unit)
  else if (!draft.isClaimed(provinceOf(to))) {
    const steps = outlook.situation.stepsInto(unit, provinceOf(to))
    const viaConvoy = order.kind === 'convoy' && steps.length > 0
    draft.give({ kind: 'move', unit, to: steps.includes(to) ? to : (steps[0] ?? to), viaConvoy })
  }
}

function orderConvoy(draft: Draft, target: Unit, to: string): void {
  for (const unit of draft.fleetsFor(target, to) ?? [])
    draft.give({ kind: 'convoy', unit, target, to })
}

/** Gives an attack one support, from the unit that has the least else to do. */
function supportAttack(outlook: Outlook, draft: Draft, target: Unit, to: string): void {
  const isBacking = (order: Order) => order.kind === 'support' && order.target === target
  if (!outlook.isHostile(to) || [...draft.orders.values()].some(isBacking)) return
  const cost = (unit: Unit) => {
    if (draft.isResting(unit)) return -1
    const reached = outlook.situation.board.neighbours(unit.type, unit.location).map(provinceOf)
    const empty = reached.filter((id) => !outlook.isHostile(id) && draft.isOpen(unit, id))
    return Math.max(0, ...empty.map((id) => outlook.stake(id) - outlook.stake(unit.province)))
  }
  const [unit] = draft.helpersOf(target, to).sort((a, b) => cost(a) - cost(b))
  if (unit && cost(unit) <= outlook.stake(to)) draft.give({ kind: 'support', unit, target, to })
}

/** Has a resting unit support the neighbour that has the most to lose. */
function lendSupport(outlook: Outlook, draft: Draft, unit: Unit): void {
  let greatest = 0
  for (const order of [...draft.orders.values()]) {
    const target = order.unit
    const to = order.kind === 'move' ? provinceOf(order.to) : target.province
    if (outlook.situation.stepsInto(unit, to).length === 0) continue
    const rivals = outlook.threatsTo(to) + (outlook.isHostile(to) ? 2 : 0)
    const need = rivals * (1 + outlook.stake(to))
    if (need <= greatest) continue
    greatest = need
    draft.give({ kind: 'support', unit, target, ...(order.kind === 'move' && { to }) })
  }
}

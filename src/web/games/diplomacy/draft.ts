// An order is put together in steps: a province, a verb, then whatever the verb needs.

import { type Board, provinceOf } from '../../../games/diplomacy/map/board.ts'
import type { Order } from '../../../games/diplomacy/orders/order.ts'

/** One step toward an order. If it has a `province`, tapping that on the map takes it. */
export interface Step {
  readonly label: string
  readonly province?: string
}

/** An order in the making: its province's legal orders, and the labels of the steps taken. */
export interface Draft {
  readonly province: string
  readonly routes: readonly { readonly order: Order; readonly steps: readonly Step[] }[]
  readonly taken: readonly string[]
}

const QUESTIONS: Readonly<Record<string, readonly string[]>> = {
  Move: ['Move where?', 'Which way?'],
  Retreat: ['Retreat where?', 'Which coast?'],
  Support: ['Support which unit?', 'Support it to where?'],
  Convoy: ['Convoy which army?', 'Convoy it to where?'],
}

/** Begins an order. Moving is chosen already, so that the commonest order takes two taps. */
export function startDraft(
  board: Board,
  orders: readonly Order[],
  isRetreat: boolean,
): Draft | undefined {
  const [first] = orders
  if (!first) return undefined
  const move = isRetreat ? 'Retreat' : 'Move'
  const routes = orders
    // A support that names no coast serves for either.
    .filter((order) => !(order.kind === 'support' && order.to?.includes('/')))
    .map((order) => ({ order, steps: stepsOf(board, order, move) }))
  const canMove = orders.some(({ kind }) => kind === 'move')
  return { province: first.unit.province, routes, taken: canMove ? [move] : [] }
}

/** The steps that can be taken next. */
export function nextSteps(draft: Draft): Step[] {
  const steps = openRoutes(draft).flatMap(({ steps }) => steps[draft.taken.length] ?? [])
  return [...new Map(steps.map((step) => [step.label, step])).values()]
}

/** What the player is being asked. */
export function questionOf({ taken }: Draft): string {
  return QUESTIONS[taken[0] ?? '']?.[taken.length - 1] ?? 'What is your order?'
}

/** The order, once the steps taken leave no place to pick and nothing in doubt. */
export function finishedOrder(draft: Draft): Order | undefined {
  const [only, other] = openRoutes(draft)
  const needsPlace = only?.steps.slice(draft.taken.length).some(({ province }) => province)
  return other || needsPlace ? undefined : only?.order
}

function openRoutes({ routes, taken }: Draft): Draft['routes'] {
  return routes.filter(({ steps }) => taken.every((label, at) => steps[at]?.label === label))
}

function stepsOf(board: Board, order: Order, move: string): Step[] {
  const place = (location: string) => {
    const province = provinceOf(location)
    return { label: board.nameOf(province), province }
  }
  switch (order.kind) {
    case 'move': {
      const way = coastOf(order.to) ?? (order.viaConvoy ? 'convoy' : 'land')
      return [{ label: move }, place(order.to), { label: `By ${way}` }]
    }
    case 'support':
    case 'convoy': {
      const { province } = order.target
      const goal = order.to ? place(order.to) : { label: 'To hold', province }
      return [{ label: order.kind === 'support' ? 'Support' : 'Convoy' }, place(province), goal]
    }
    case 'build': {
      const coast = coastOf(order.unit.location)
      const unit = order.unit.type === 'A' ? 'army' : 'fleet'
      return [{ label: `Build ${unit}${coast ? `, ${coast}` : ''}` }]
    }
    default:
      return [{ label: { hold: 'Hold', disband: 'Disband', remove: 'Remove' }[order.kind] }]
  }
}

function coastOf(location: string): string | undefined {
  const side = { nc: 'north', sc: 'south', ec: 'east' }[location.split('/')[1] ?? '']
  return side && `${side} coast`
}

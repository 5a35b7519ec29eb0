import { type Board, provinceOf } from '../map/board.ts'
import type { Order } from '../orders/order.ts'
import type { Situation } from '../orders/situation.ts'
import { Battle } from './battle.ts'
import { type Force, forcesOf } from './forces.ts'
import type { Verdict } from './result.ts'

interface Field {
  readonly board: Board
  readonly forces: ReadonlyMap<string, Force>
  readonly battle: Battle
}

/** The verdict on each order of a movement phase, and on the hold of a unit dislodged without one. */
export function resolveMovement(
  situation: Situation,
  orders: readonly Order[],
): Map<Order, Verdict> {
  const { board } = situation
  const forces = forcesOf(situation, orders)
  const field = { board, forces, battle: new Battle(board, forces) }
  const verdicts = new Map<Order, Verdict>()
  for (const force of forces.values()) {
    const dislodged = dislodgement(field, force)
    if (dislodged || orders.includes(force.order)) {
      verdicts.set(force.order, dislodged ?? outcome(field, force))
    }
  }
  return verdicts
}

function dislodgement(field: Field, force: Force): Verdict | undefined {
  const { board, battle } = field
  const attacker = battle.dislodger(force)
  if (!attacker) return undefined
  const origin = attacker.isConvoyed ? undefined : attacker.unit.province
  const retreats = board
    .neighbours(force.unit.type, force.unit.location)
    .filter((to) => provinceOf(to) !== origin && isOpen(field, provinceOf(to)))
  const fate = retreats.length === 0 ? ', and disbanded with nowhere to retreat' : ''
  const reason = `dislodged from ${board.nameOf(attacker.unit.province)}${fate}`
  return { status: 'DISLODGED', reason, retreats }
}

/** Whether a province ends the phase empty, and not through a standoff. */
function isOpen({ forces, battle }: Field, province: string): boolean {
  const occupant = forces.get(province)
  if (occupant && !battle.moves(occupant)) return false
  return battle.attackersOf(province).every((attacker) => battle.preventStrength(attacker) === 0)
}

function outcome(field: Field, force: Force): Verdict {
  const { board, forces, battle } = field
  const { order } = force
  if (order.kind === 'move') return moveOutcome(field, force)
  if (order.kind !== 'support' && order.kind !== 'convoy') return { status: 'SUCCESS' }
  const target = forces.get(order.target.province)
  if (!force.isMatched) {
    const deed = order.to ? `was not ordered to ${board.nameOf(order.to)}` : 'was ordered to move'
    return {
      status: 'INVALID',
      reason: `the unit in ${board.nameOf(order.target.province)} ${deed}`,
    }
  }
  if (order.kind === 'convoy' && target && battle.paradoxes.has(target)) {
    return { status: 'CUT', reason: 'the convoy is part of a paradox' }
  }
  const cutter = order.kind === 'support' && battle.cutter(force)
  if (!cutter) return { status: 'SATISFIED' }
  return { status: 'CUT', reason: `support cut from ${board.nameOf(cutter.unit.province)}` }
}

function moveOutcome({ board, battle }: Field, force: Force): Verdict {
  if (battle.moves(force)) return { status: 'SUCCESS' }
  const failure = (reason: string): Verdict => ({ status: 'FAILURE', reason })
  const from = ({ unit }: Force) => board.nameOf(unit.province)
  const goal = board.nameOf(force.goal ?? '')
  if (battle.paradoxes.has(force)) return failure('its convoy is part of a paradox')
  if (!battle.arrives(force)) {
    const sunk = force.convoyers.find((fleet) => battle.dislodger(fleet))
    return failure(
      sunk
        ? `its convoy was dislodged in ${from(sunk)}`
        : `no fleets convoyed it all the way to ${goal}`,
    )
  }
  const rivals = battle.attackersOf(force.goal ?? '').filter((rival) => rival !== force)
  const winner = rivals.find((rival) => battle.moves(rival))
  if (winner) return failure(`a stronger move from ${from(winner)} took ${goal}`)
  const attack = battle.attackStrength(force)
  const equals = rivals.filter((rival) => battle.preventStrength(rival) >= Math.max(1, attack))
  if (equals.length > 0) {
    return {
      status: 'STANDOFF',
      reason: `stood off in ${goal} by ${equals.map(from).join(' and ')}`,
    }
  }
  if (attack === 0) return failure(`a power cannot dislodge its own unit in ${goal}`)
  const odds = `${attack} against ${battle.resistance(force)}`
  return failure(
    battle.opponentOf(force) ? `met head-on from ${goal}, ${odds}` : `${goal} held, ${odds}`,
  )
}

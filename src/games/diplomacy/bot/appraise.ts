import { Battle } from '../adjudicator/battle.ts'
import { forcesOf } from '../adjudicator/forces.ts'
import { provinceOf } from '../map/board.ts'
import type { Order } from '../orders/order.ts'
import type { Outlook } from './outlook.ts'

/** What it is worth to stand on another's centre, and what it costs to have another on one's own. */
const CENTRE = { spring: 2.5, fall: 6 }
const OWN_DISLODGED = -1.5
const RIVAL_DISLODGED = 0.3

/** Adjudicates all the powers' movement orders, and says how well one power comes out. */
export function appraise(outlook: Outlook, power: string, orders: readonly Order[]): number {
  const { situation } = outlook
  const { board, position } = situation
  const forces = forcesOf(situation, orders)
  const battle = new Battle(board, forces)
  const centre = CENTRE[position.season === 'fall' ? 'fall' : 'spring']
  const owned = position.centres[power] ?? []
  let score = 0
  for (const force of forces.values()) {
    const { unit, order } = force
    const isOwn = unit.power === power
    const dislodger = battle.dislodger(force)
    if (dislodger) {
      if (isOwn) score += OWN_DISLODGED
      else if (dislodger.unit.power === power) score += RIVAL_DISLODGED
      continue
    }
    const location = order.kind === 'move' && battle.moves(force) ? order.to : unit.location
    const province = provinceOf(location)
    if (isOwn) score += outlook.prospects(unit.type, location)
    if (owned.includes(province)) score -= isOwn ? 0 : centre
    else if (isOwn && board.provinces.get(province)?.centre) score += centre
  }
  return score
}

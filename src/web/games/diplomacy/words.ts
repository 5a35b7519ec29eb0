import type { OrderStatus } from '../../../games/diplomacy/adjudicator/result.ts'
import type { Board } from '../../../games/diplomacy/map/board.ts'
import type { Position, Unit } from '../../../games/diplomacy/position.ts'
import { capitalize } from '../../text/phrases.ts'

const PHASES = { movement: '', retreat: ' retreats', adjustment: ' builds' }

/** What became of an order, in a word. */
export const OUTCOMES: Readonly<Record<OrderStatus, string>> = {
  UNEXECUTED: 'saved',
  INVALID: 'void',
  SUCCESS: 'done',
  SATISFIED: 'given',
  FAILURE: 'failed',
  CUT: 'cut',
  STANDOFF: 'bounced',
  DISLODGED: 'dislodged',
  CONFLICT: 'collided',
  DISBANDED: 'disbanded',
}

/** Whether an order with this status did not work. */
export function hasFailed(status: OrderStatus): boolean {
  return !['UNEXECUTED', 'SUCCESS', 'SATISFIED', 'DISBANDED'].includes(status)
}

/** "Spring 1901" or "Fall 1902 retreats". No two phases of a game share a name. */
export function phaseName({ season, year, phase }: Position): string {
  return `${capitalize(season)} ${year}${PHASES[phase]}`
}

/** "Army Paris". */
export function unitName(board: Board, { type, location }: Unit): string {
  return `${type === 'A' ? 'Army' : 'Fleet'} ${board.nameOf(location)}`
}

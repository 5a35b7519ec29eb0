import { boardOf, byPower, type Position, surplusOf, unitsIn } from '../position.ts'
import type { OrderResult } from './result.ts'

/** Moves the units as the results say, and returns the position at the next phase. */
export function applyResults(position: Position, results: readonly OrderResult[]): Position {
  const unjudged = results.find(({ status }) => status === 'UNEXECUTED')
  if (unjudged)
    throw new TypeError(`'${unjudged.order}' has not been judged: call resolveOrders first`)
  const board = boardOf(position)
  const left = new Map<string, string>()
  // By unit, since an order that was given twice has two results.
  const arrived = new Map<string, readonly [string, string]>()
  const dislodged = new Map<string, readonly [string, string]>()
  const retreats: Record<string, readonly string[]> = {}
  for (const { power, unit, to, status, retreats: open = [] } of results) {
    if (unit === undefined) continue
    const hasMoved = status === 'SUCCESS' && to !== undefined
    if (hasMoved) arrived.set(unit, [power, `${unit[0]} ${to}`])
    if (status === 'SUCCESS' && position.phase === 'adjustment') arrived.set(unit, [power, unit])
    if (hasMoved || status === 'DISLODGED' || status === 'DISBANDED') left.set(unit, power)
    if (status === 'DISLODGED' && open.length > 0) {
      dislodged.set(unit, [power, unit])
      retreats[unit] = open
    }
  }
  const stayed: (readonly [string, string])[] = []
  for (const [power, list] of Object.entries(position.units)) {
    for (const unit of list) if (left.get(unit) !== power) stayed.push([power, unit])
  }
  return nextPhase({
    ...position,
    units: byPower(board, [...stayed, ...arrived.values()]),
    dislodged: byPower(board, [...dislodged.values()]),
    retreats: Object.fromEntries(Object.entries(retreats).sort(([a], [b]) => (a < b ? -1 : 1))),
  })
}

function nextPhase(position: Position): Position {
  if (Object.keys(position.dislodged).length > 0) return { ...position, phase: 'retreat' }
  if (position.season === 'spring') return { ...position, season: 'fall', phase: 'movement' }
  if (position.season === 'fall') {
    const winter = captureCentres(position)
    const isDue = boardOf(position).powers.some((power) => surplusOf(winter, power) !== 0)
    // A game that is won stays in the year of its win.
    return isDue || winter.winner ? winter : nextPhase(winter)
  }
  return { ...position, year: position.year + 1, season: 'spring', phase: 'movement' }
}

/** Once the autumn's retreats are done, each occupied centre belongs to its occupier. */
function captureCentres(position: Position): Position {
  const board = boardOf(position)
  const owners = new Map<string, string>()
  for (const [power, list] of Object.entries(position.centres))
    for (const id of list) owners.set(id, power)
  for (const [id, { power }] of unitsIn(position.units)) {
    if (board.provinces.get(id)?.centre) owners.set(id, power)
  }
  const centres = byPower(
    board,
    Array.from(owners, ([id, power]) => [power, id]),
  )
  const winner = board.powers.find(
    (power) => (centres[power]?.length ?? 0) >= board.map.centresToWin,
  )
  return { ...position, season: 'winter', phase: 'adjustment', centres, ...(winner && { winner }) }
}

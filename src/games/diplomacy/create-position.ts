import { type Board, provinceOf } from './map/board.ts'
import { findPower } from './orders/read-sheet.ts'
import { type ByPower, boardOf, byPower, type Position, parseUnit, unitsIn } from './position.ts'

const SEASONS = {
  movement: ['spring', 'fall'],
  retreat: ['spring', 'fall'],
  adjustment: ['winter'],
}

/** The first spring, or a position of your own. Given `units`, only the `centres` listed are owned. */
export function createPosition(given: Partial<Omit<Position, 'winner'>> = {}): Position {
  const isRetreat = Object.values(given.dislodged ?? {}).some((list) => list.length > 0)
  const usual = given.season === 'winter' ? 'adjustment' : 'movement'
  const { map, phase = isRetreat ? 'retreat' : usual } = given
  if (isRetreat && phase !== 'retreat') {
    throw new RangeError(`Units are dislodged only in a retreat phase, not in ${phase}`)
  }
  const { season = phase === 'adjustment' ? 'winter' : 'spring' } = given
  if (!Object.hasOwn(SEASONS, phase) || !SEASONS[phase].includes(season)) {
    throw new RangeError(
      `There is no ${phase} phase in ${season}: movement and retreat are in spring and fall, and adjustment in winter`,
    )
  }
  const board = boardOf(given)
  const atFirst = (list: (power: string) => readonly string[] | undefined) =>
    given.units ? {} : Object.fromEntries(board.powers.map((power) => [power, list(power) ?? []]))
  const units = checkUnits(board, given.units ?? atFirst((power) => board.map.powers[power]?.units))
  const centres = checkCentres(board, given.centres ?? atFirst((power) => board.homesOf(power)))
  const dislodged = checkUnits(board, given.dislodged ?? {})
  const occupied = unitsIn(units)
  const retreats = Object.values(dislodged).flatMap((list) =>
    list.map((text) => {
      const { type, location } = parseUnit('', text)
      const empty = board.neighbours(type, location).filter((to) => !occupied.has(provinceOf(to)))
      const open = given.retreats?.[text] ?? empty
      const closed = open.find((to) => !empty.includes(to))
      if (closed !== undefined) throw new RangeError(`${text} could not retreat to '${closed}'`)
      return [text, open]
    }),
  )
  const { year = board.map.firstYear } = given
  if (!Number.isInteger(year)) throw new RangeError(`The year must be a whole number, not ${year}`)
  const position = { year, season, phase, units, dislodged, centres, ...(map && { map }) }
  return { ...position, retreats: Object.fromEntries(retreats) }
}

function checkUnits(board: Board, lists: ByPower): ByPower {
  const taken = new Set<string>()
  return checkLists(board, lists, (given) => {
    const text = given.charAt(0).toUpperCase() + given.slice(1).toLowerCase()
    const { type, location, province } = parseUnit('', text)
    if (!/^[AF] /.test(text) || !board.holds(type, location)) {
      throw new RangeError(
        `'${given}' is no unit on this map: write one like 'A par' or 'F spa/nc'`,
      )
    }
    if (taken.has(province)) throw new RangeError(`Two units are in ${board.nameOf(province)}`)
    taken.add(province)
    return text
  })
}

function checkCentres(board: Board, lists: ByPower): ByPower {
  const taken = new Set<string>()
  return checkLists(board, lists, (given) => {
    const id = given.toLowerCase()
    if (!board.provinces.get(id)?.centre) throw new RangeError(`'${given}' is no supply centre`)
    if (taken.has(id)) throw new RangeError(`${board.nameOf(id)} has two owners`)
    taken.add(id)
    return id
  })
}

function checkLists(board: Board, lists: ByPower, check: (item: string) => string): ByPower {
  const items = Object.entries(lists).flatMap(([name, list]) => {
    const power = findPower(board, name)
    return list.map((item) => [power, check(item.trim())] as const)
  })
  return byPower(board, items)
}

import { type Board, boardFor, type MapDefinition, provinceOf, type UnitType } from './map/board.ts'
import { STANDARD_MAP } from './map/standard-map.ts'

/** Lists of units or centres, by the name of their power. A power with none is left out. */
export type ByPower = Readonly<Record<string, readonly string[]>>

/** A phase of Diplomacy, which says what kind of orders are due. */
export type Phase = 'movement' | 'retreat' | 'adjustment'

/** All that decides what orders do, as JSON. Units are written like `A par` and `F spa/nc`. */
export interface Position {
  readonly year: number
  readonly season: 'spring' | 'fall' | 'winter'
  readonly phase: Phase
  readonly units: ByPower
  /** The units that must retreat, where they were dislodged. One with nowhere to go is gone. */
  readonly dislodged: ByPower
  /** Where each of them may go, which is how standoffs and the attacker's origin are remembered. */
  readonly retreats: Readonly<Record<string, readonly string[]>>
  readonly centres: ByPower
  /** The power that has enough centres to win. */
  readonly winner?: string
  /** The map, unless it is the standard one. */
  readonly map?: MapDefinition
}

/** A unit on the board. */
export interface Unit {
  readonly power: string
  readonly type: UnitType
  /** With its coast, where the province has several. */
  readonly location: string
  readonly province: string
}

/** The board that a position is played on. */
export function boardOf({ map = STANDARD_MAP }: Pick<Position, 'map'>): Board {
  return boardFor(map)
}

/** A unit as a position lists it. */
export function makeUnit({ type, location }: Pick<Unit, 'type' | 'location'>): string {
  return `${type} ${location}`
}

/** Reads a unit as a position lists it. */
export function parseUnit(power: string, text: string): Unit {
  const location = text.slice(2)
  return { power, type: text[0] === 'F' ? 'F' : 'A', location, province: provinceOf(location) }
}

/** The units of some lists, by province. */
export function unitsIn(lists: ByPower): Map<string, Unit> {
  const units = new Map<string, Unit>()
  for (const power in lists) {
    for (const text of lists[power] ?? []) {
      const unit = parseUnit(power, text)
      units.set(unit.province, unit)
    }
  }
  return units
}

/** Lists by power, in the order of the map's powers and then of the alphabet. */
export function byPower(
  board: Board,
  items: readonly (readonly [power: string, item: string])[],
): ByPower {
  const lists: Record<string, string[]> = {}
  for (const power of board.powers) {
    const own = items.filter((pair) => pair[0] === power).map((pair) => pair[1])
    if (own.length > 0) lists[power] = own.sort()
  }
  return lists
}

/** How many units a power may build or, below 0, must remove. */
export function surplusOf({ centres, units }: Position, power: string): number {
  return (centres[power]?.length ?? 0) - (units[power]?.length ?? 0)
}

/** A space on the map. Armies stand on `land` and `coast`, and fleets on `coast` and `sea`. */
export interface Province {
  readonly name: string
  readonly kind: 'land' | 'coast' | 'sea'
  /** It is a supply centre. */
  readonly centre?: boolean
  /** Other ways that people write it. */
  readonly aliases?: readonly string[]
}

/** A power, with its first units, such as `F stp/sc`. By default they stand on its home centres. */
export interface PowerDefinition {
  readonly units: readonly string[]
  readonly homes?: readonly string[]
  readonly adjective?: string
  /** Other names that people call it by. */
  readonly aliases?: readonly string[]
}

/** A map, as JSON. Each border is listed once, from either side: `{ par: 'bre bur gas pic' }`. */
export interface MapDefinition {
  readonly firstYear: number
  readonly centresToWin: number
  readonly powers: Readonly<Record<string, PowerDefinition>>
  /** By id, in lower case. */
  readonly provinces: Readonly<Record<string, Province>>
  readonly armyBorders: Readonly<Record<string, string>>
  /** A province with several coasts is always named with one, as in `spa/nc`. */
  readonly fleetBorders: Readonly<Record<string, string>>
}

/** An army or a fleet. */
export type UnitType = 'A' | 'F'

/** The province of a location, which may name a coast. */
export function provinceOf(location: string): string {
  const slash = location.indexOf('/')
  return slash < 0 ? location : location.slice(0, slash)
}

/** A map, indexed for the questions that the rules ask. */
export class Board {
  readonly map: MapDefinition
  readonly powers: readonly string[]
  readonly provinces: ReadonlyMap<string, Province>
  readonly #borders = { A: new Map<string, string[]>(), F: new Map<string, string[]>() }
  readonly #around = new Map<string, string[]>()
  readonly #coasts = new Map<string, string[]>()

  constructor(map: MapDefinition) {
    this.map = map
    this.powers = Object.keys(map.powers)
    this.provinces = new Map(Object.entries(map.provinces))
    this.#connect('A', map.armyBorders)
    this.#connect('F', map.fleetBorders)
  }

  /** All that a power is called: its name, its adjective and its aliases. */
  namesOfPower(power: string): string[] {
    const { adjective = power, aliases = [] } = this.map.powers[power] ?? {}
    return [power, adjective, ...aliases]
  }

  /** The locations that a unit can reach in one step. */
  neighbours(type: UnitType, location: string): readonly string[] {
    return this.#borders[type].get(location) ?? []
  }

  /** The provinces that border one, by land or by sea. */
  around(province: string): readonly string[] {
    return this.#around.get(province) ?? []
  }

  /** The locations of a province that has several coasts. Any other has none. */
  coastsOf(province: string): readonly string[] {
    return this.#coasts.get(province) ?? []
  }

  /** Whether a unit of this type may stand here. */
  holds(type: UnitType, location: string): boolean {
    const province = provinceOf(location)
    const kind = this.provinces.get(province)?.kind
    if (!kind || kind === (type === 'A' ? 'sea' : 'land')) return false
    const coasts = type === 'F' ? this.coastsOf(province) : []
    return coasts.length > 0 ? coasts.includes(location) : location === province
  }

  homesOf(power: string): readonly string[] {
    const { homes, units = [] } = this.map.powers[power] ?? {}
    return homes ?? units.map((unit) => provinceOf(unit.slice(2)))
  }

  /** A location as a player reads it, such as "Spain (nc)". */
  nameOf(location: string): string {
    const province = provinceOf(location)
    const name = this.provinces.get(province)?.name ?? province
    return province === location ? name : `${name} (${location.slice(province.length + 1)})`
  }

  #connect(type: UnitType, borders: MapDefinition['armyBorders']): void {
    const link = (from: string, to: string) => {
      const province = provinceOf(from)
      if (!this.provinces.has(province))
        throw new Error(`The map has a border with '${from}', but no such province`)
      addOnce(this.#borders[type], from, to)
      addOnce(this.#around, province, provinceOf(to))
      if (from !== province) addOnce(this.#coasts, province, from)
    }
    for (const [from, list] of Object.entries(borders)) {
      for (const to of list.split(' ')) {
        link(from, to)
        link(to, from)
      }
    }
  }
}

const boards = new WeakMap<MapDefinition, Board>()

/** A map's board. It is made on first use, so a Worker pays nothing for it at start-up. */
export function boardFor(map: MapDefinition): Board {
  const board = boards.get(map) ?? new Board(map)
  boards.set(map, board)
  return board
}

function addOnce(lists: Map<string, string[]>, key: string, item: string): void {
  const list = lists.get(key) ?? []
  if (!list.includes(item)) lists.set(key, [...list, item].sort())
}

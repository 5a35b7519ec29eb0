// The 72 tiles. A tile's rim is read as a clock face: 12 is the middle of its north side, with 11
// and 1 to either side of it, 3 is the middle of its east side, and so on.

/** What a tile may show, and a follower claim. */
export type Kind = 'road' | 'city' | 'abbey' | 'field'

/** One road, city, abbey or field, as far as it lies on one tile. */
export interface Part {
  readonly kind: Kind
  /** Its name on the tile, such as `field-2`. */
  readonly spot: string
  /** Where it runs on into the next tile. */
  readonly hours: readonly number[]
  readonly hasShield?: boolean
  /** Of a field: it borders each city on its tile. */
  readonly isByCity?: boolean
}

/** A kind of tile, and how many the game has. */
export interface Tile {
  readonly count: number
  readonly parts: readonly Part[]
  /** The part at each hour, from 0. The middle of a side that is all field has none. */
  readonly rim: readonly (Part | undefined)[]
}

type Unnamed = Omit<Part, 'spot'>

const abbey: Unnamed = { kind: 'abbey', hours: [] }
const road = (...hours: number[]): Unnamed => ({ kind: 'road', hours })
const city = (...hours: number[]): Unnamed => ({ kind: 'city', hours })
const shielded = (...hours: number[]): Unnamed => ({ kind: 'city', hours, hasShield: true })
const field = (...hours: number[]): Unnamed => ({ kind: 'field', hours })
const cityField = (...hours: number[]): Unnamed => ({ kind: 'field', hours, isByCity: true })

function tile(count: number, ...parts: Unnamed[]): Tile {
  const named = parts.map((part) => {
    const alike = parts.filter(({ kind }) => kind === part.kind)
    const spot = alike.length > 1 ? `${part.kind}-${alike.indexOf(part) + 1}` : part.kind
    return { hasShield: false, isByCity: false, ...part, spot }
  })
  const rim = Array.from({ length: 12 }, (_, hour) =>
    named.find(({ hours }) => hours.includes(hour || 12)),
  )
  return { count, parts: named, rim }
}

/** The 24 kinds of tile. One `wayside` is the tile that the game starts from. */
// biome-ignore format: a tile to a line
export const TILES = {
  abbey: tile(4, abbey, field(1, 2, 4, 5, 7, 8, 10, 11)),
  abbeyLane: tile(2, abbey, road(6), field(1, 2, 4, 5, 7, 8, 10, 11)),
  straight: tile(8, road(3, 9), field(10, 11, 1, 2), field(4, 5, 7, 8)),
  bend: tile(9, road(6, 9), field(10, 11, 1, 2, 4, 5), field(7, 8)),
  fork: tile(4, road(3), road(6), road(9), field(10, 11, 1, 2), field(4, 5), field(7, 8)),
  crossroads: tile(1, road(12), road(3), road(6), road(9), field(1, 2), field(4, 5), field(7, 8), field(10, 11)),
  wall: tile(5, city(12), cityField(2, 4, 5, 7, 8, 10)),
  wayside: tile(4, city(12), road(3, 9), cityField(10, 2), field(4, 5, 7, 8)),
  wallLeft: tile(3, city(12), road(6, 9), cityField(10, 2, 4, 5), field(7, 8)),
  wallRight: tile(3, city(12), road(3, 6), cityField(7, 8, 10, 2), field(4, 5)),
  wallFork: tile(3, city(12), road(3), road(6), road(9), cityField(10, 2), field(4, 5), field(7, 8)),
  facingWalls: tile(3, city(12), city(6), cityField(2, 4, 8, 10)),
  meetingWalls: tile(2, city(12), city(9), cityField(2, 4, 5, 7)),
  corner: tile(3, city(9, 12), cityField(2, 4, 5, 7)),
  cornerShield: tile(2, shielded(9, 12), cityField(2, 4, 5, 7)),
  cornerBend: tile(3, city(9, 12), road(3, 6), cityField(2, 7), field(4, 5)),
  cornerBendShield: tile(2, shielded(9, 12), road(3, 6), cityField(2, 7), field(4, 5)),
  street: tile(1, city(3, 9), cityField(11, 1), cityField(5, 7)),
  streetShield: tile(2, shielded(3, 9), cityField(11, 1), cityField(5, 7)),
  quarter: tile(3, city(9, 12, 3), cityField(5, 7)),
  quarterShield: tile(1, shielded(9, 12, 3), cityField(5, 7)),
  gate: tile(1, city(9, 12, 3), road(6), cityField(5), cityField(7)),
  gateShield: tile(2, shielded(9, 12, 3), road(6), cityField(5), cityField(7)),
  market: tile(1, shielded(12, 3, 6, 9)),
}

/** The name of a kind of tile. */
export type TileType = keyof typeof TILES

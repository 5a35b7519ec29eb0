import { own } from '../utils/json.ts'
import { Board, type BoardSettings, type Point } from './board.ts'

type Place = readonly [x: number, y: number]

/** Where a graph's spaces are drawn. `x` grows to the east and `y` to the north, in any unit. */
export interface GraphSettings extends BoardSettings {
  /** Where each space's pieces stand. By default that is the middle of its outline, or on a circle. */
  readonly points?: Readonly<Record<string, Place>>
  /** The corners of each space that is a region of a map. */
  readonly outlines?: Readonly<Record<string, readonly Place[]>>
}

/** Makes a board of spaces joined by links, as on a map. A link needs naming from one end only. */
export function graph(
  links: Readonly<Record<string, readonly string[]>>,
  settings: GraphSettings = {},
): Board<never> {
  const { prefix = '', points, outlines } = settings
  const names = [...new Set([...Object.keys(links), ...Object.values(links).flat()])]
  if (names.length === 0) throw new RangeError('A graph needs a space')
  const neighbours = new Map(names.map((name) => [prefix + name, new Set<string>()]))
  for (const [from, others] of Object.entries(links)) {
    for (const to of others) {
      if (to === from) throw new RangeError(`'${from}' is linked to itself`)
      neighbours.get(prefix + from)?.add(prefix + to)
      neighbours.get(prefix + to)?.add(prefix + from)
    }
  }
  const borders = new Map(
    Object.entries(outlines ?? {}).map(([name, corners]) => {
      if (!names.includes(name)) throw new RangeError(`outlines has '${name}', which is no space`)
      if (corners.length < 3) throw new RangeError(`The outline of '${name}' needs three corners`)
      return [prefix + name, corners.map(([x, y]) => ({ x, y }))]
    }),
  )
  const places = new Map(
    names.map((name, index) => [
      prefix + name,
      points || outlines
        ? givenPoint(name, own(points ?? {}, name), borders.get(prefix + name))
        : inCircle(index, names.length),
    ]),
  )

  function distance(from: string, to: string): number {
    const steps = new Map([[from, 0]])
    for (const [space, count] of steps) {
      if (space === to) return count
      for (const next of neighbours.get(space) ?? [])
        if (!steps.has(next)) steps.set(next, count + 1)
    }
    return Number.POSITIVE_INFINITY
  }

  return new Board<never>(
    {
      kind: 'graph',
      spaces: [...places.keys()],
      pointOf: (space) => places.get(space),
      outlineOf: (space) => borders.get(space),
      next() {
        throw new RangeError('A graph has no directions: use neighbours')
      },
      neighbours: (space) => [...(neighbours.get(space) ?? [])],
      distance,
    },
    settings,
  )
}

function givenPoint(name: string, point?: Place, outline?: readonly Point[]): Point {
  if (point) return { x: point[0], y: point[1] }
  if (!outline) throw new RangeError(`points has no place for '${name}'`)
  // The centre of its area, by the shoelace formula.
  let [area, x, y] = [0, 0, 0]
  outline.forEach((from, at) => {
    const to = outline[(at + 1) % outline.length] ?? from
    const cross = from.x * to.y - to.x * from.y
    area += cross
    x += (from.x + to.x) * cross
    y += (from.y + to.y) * cross
  })
  if (!area) throw new RangeError(`The outline of '${name}' encloses nothing`)
  return { x: x / (3 * area), y: y / (3 * area) }
}

function inCircle(index: number, count: number): Point {
  const radius = Math.max(1, count / 4)
  const angle = (2 * Math.PI * index) / count
  return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) }
}

import { Board, type BoardSettings, type Point } from './board.ts'

/**
 * Makes a board of spaces joined by links, as on a map. A link needs naming from one end only.
 * `points` says where each space is drawn; by default they stand in a circle.
 */
export function graph(
  links: Readonly<Record<string, readonly string[]>>,
  settings: BoardSettings & {
    readonly points?: Readonly<Record<string, readonly [x: number, y: number]>>
  } = {},
): Board<never> {
  const { prefix = '', points } = settings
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
  const places = new Map(
    names.map((name, index) => [
      prefix + name,
      points ? givenPoint(points, name) : inCircle(index, names.length),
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
      next() {
        throw new RangeError('A graph has no directions: use neighbours')
      },
      neighbours: (space) => [...(neighbours.get(space) ?? [])],
      distance,
    },
    settings,
  )
}

function givenPoint(
  points: Readonly<Record<string, readonly [number, number]>>,
  name: string,
): Point {
  const point = Object.hasOwn(points, name) ? points[name] : undefined
  if (!point) throw new RangeError(`points has no place for '${name}'`)
  return { x: point[0], y: point[1] }
}

function inCircle(index: number, count: number): Point {
  const radius = Math.max(1, count / 4)
  const angle = (2 * Math.PI * index) / count
  return { x: radius * Math.sin(angle), y: radius * Math.cos(angle) }
}

import { Board, type BoardSettings, checkSize } from './board.ts'

/**
 * Makes a board that is a row of spaces, named `1` to `length`. With `loop`, the last leads on to
 * the first.
 */
export function track(
  settings: BoardSettings & { readonly length: number; readonly loop?: boolean },
): Board<'forward' | 'back'> {
  const { length, loop = false, prefix = '' } = settings
  checkSize('length', length)
  const spaces = Array.from({ length }, (_, index) => `${prefix}${index + 1}`)
  const indexes = new Map(spaces.map((space, index) => [space, index]))
  const shifted = (space: string, by: number) => {
    const index = (indexes.get(space) ?? 0) + by
    return spaces[loop ? (index + length) % length : index]
  }
  return new Board<'forward' | 'back'>(
    {
      kind: 'track',
      spaces,
      pointOf(space) {
        const index = indexes.get(space)
        return index === undefined
          ? undefined
          : loop
            ? roundTheEdge(index, length)
            : { x: index, y: 0 }
      },
      next(space, direction) {
        if (direction === 'forward' || direction === 'back')
          return shifted(space, direction === 'back' ? -1 : 1)
        throw new RangeError(`There is no direction '${direction}'; there are forward, back`)
      },
      neighbours: (space) =>
        [...new Set([shifted(space, 1), shifted(space, -1)])].flatMap((each) =>
          each === undefined || each === space ? [] : each,
        ),
      distance(from, to) {
        const apart = Math.abs((indexes.get(from) ?? 0) - (indexes.get(to) ?? 0))
        return loop ? Math.min(apart, length - apart) : apart
      },
    },
    settings,
  )
}

/** Clockwise round a rectangle, from its south-west corner. */
function roundTheEdge(index: number, length: number): { x: number; y: number } {
  const half = Math.ceil(length / 2)
  const height = Math.ceil(half / 2)
  const along = index % half
  const [x, y] = [Math.max(0, along - height), Math.min(along, height)]
  return index < half ? { x, y } : { x: half - height - x, y: height - y }
}

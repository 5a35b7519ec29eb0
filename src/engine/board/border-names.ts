/** A corner or an edge of a grid, by a cell that it touches and where it lies from that. */
export interface Border {
  readonly cell: string
  readonly direction: string
  readonly sort: 'corner' | 'edge'
}

/** The name of a corner or an edge, such as `c3-north-east-edge`. */
export function makeBorder({ cell, direction, sort }: Border): string {
  return `${cell}-${direction}-${sort}`
}

/** The parts of such a name, if it is one. */
export function parseBorder(name: string): Border | undefined {
  const [, cell, direction, sort] = /^(.*\d)-([a-z-]{4,10})-(corner|edge)$/.exec(name) ?? []
  return cell && direction && (sort === 'corner' || sort === 'edge')
    ? { cell, direction, sort }
    : undefined
}

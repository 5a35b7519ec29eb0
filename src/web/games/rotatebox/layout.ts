import type { Rotation } from '../../../games/rotatebox/index.ts'
import { listed } from '../../text/phrases.ts'

/** A rectangle of cells, from the top left of the box. */
export interface Area {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** Where everything in a box is. */
interface Layout {
  readonly size: number
  /** Those inside the outer wall. */
  readonly walls: readonly Area[]
  readonly bars: ReadonlyMap<string, Area>
  readonly exit: Area & { readonly side: 'top' | 'right' | 'bottom' | 'left' }
}

/** Reads a grid. The exit is the gap in the outer wall, since the winning bar hides its `x`. */
export function layOut(grid: readonly string[]): Layout {
  const last = grid.length - 1
  const cells = grid.flatMap((row, y) =>
    [...row].map((mark, x) => ({ mark, x, y, width: 1, height: 1 })),
  )
  const isOuter = ({ x, y }: Area) => x % last === 0 || y % last === 0
  const bars = new Map<string, Area>()
  for (const cell of cells.filter(({ mark }) => /\d/.test(mark))) {
    const { x, y } = bars.get(cell.mark) ?? cell
    bars.set(cell.mark, { x, y, width: cell.x - x + 1, height: cell.y - y + 1 })
  }
  const { x = 0, y = 0 } = cells.find((cell) => isOuter(cell) && cell.mark !== '#') ?? {}
  const side = y === 0 ? 'top' : y === last ? 'bottom' : x === 0 ? 'left' : 'right'
  const walls = cells.filter((cell) => cell.mark === '#' && !isOuter(cell))
  return { size: grid.length, walls, bars, exit: { x, y, width: 1, height: 1, side } }
}

/** Where an area is once the box has turned, before anything falls. */
export function turned({ x, y, width, height }: Area, size: number, rotation: Rotation): Area {
  const corner = rotation === 'R' ? { x: size - y - height, y: x } : { x: y, y: size - x - width }
  return { ...corner, width: height, height: width }
}

function describeArea({ x, y, width, height }: Area): string {
  const span = (noun: string, first: number, count: number) =>
    count === 1 ? `${noun} ${first}` : `${noun}s ${first} to ${first + count - 1}`
  return `${span('row', y, height)}, ${span('column', x, width)}`
}

/** The box in sentences. Rows and columns count from 1, inside the outer wall. */
export function describeLayout({ size, walls, bars, exit }: Layout): string[] {
  const along = exit.side === 'top' || exit.side === 'bottom' ? `column ${exit.x}` : `row ${exit.y}`
  return [
    `The box has ${size - 2} rows and ${size - 2} columns, counted from the top left.`,
    `The exit is in the ${exit.side} wall, at ${along}.`,
    ...(walls.length > 0 ? [`Fixed blocks: ${listed(walls.map(describeArea))}.`] : []),
    ...[...bars].map(([digit, bar]) => `Bar ${Number(digit) + 1}: ${describeArea(bar)}.`),
  ]
}

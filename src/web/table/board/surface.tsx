import type { JSX } from 'preact'
import type { Point } from '../../../engine/board/board.ts'
import type { BoardLayout, PlacedSpace } from './layout.ts'

/** The outline of a space, as the data of a path. */
export function outlineOf({ corners }: BoardLayout, spot: PlacedSpace): string {
  const { x, y, width, height, grows } = spot
  if (grows) return `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`
  if (corners.length === 0) return `M${x - 0.55} ${y}a.55 .55 0 0 0 1.1 0a.55 .55 0 0 0-1.1 0z`
  return `${pathThrough(corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })))}z`
}

/** The outline of a tile that fills a hex, in a piece's box of 100 by 100. */
export function hexTileOf({ corners }: BoardLayout): string {
  return `${pathThrough(corners.map(({ x, y }) => ({ x: 50 + 100 * x, y: 50 + 100 * y })))}z`
}

/** The empty board. `colors` are the seats'. */
export function Surface({
  layout,
  colors,
}: {
  layout: BoardLayout
  colors: readonly string[]
}): JSX.Element {
  const { width, height, spots, labels, sides, links } = layout
  const outlines = (test: (spot: PlacedSpace) => unknown) =>
    spots
      .filter(test)
      .map((spot) => outlineOf(layout, spot))
      .join('')
  const points = (isDark: boolean) =>
    spots
      .filter((spot) => spot.grows && spot.isDark === isDark)
      .map(triangleOf)
      .join('')
  return (
    <>
      <rect class="board-rim" width={width} height={height} rx={0.16} />
      {[0, 1].map((seat) => (
        <path
          key={seat}
          class="board-side"
          style={{ stroke: colors[seat] }}
          d={sides.map((side) => (side.seat === seat ? pathThrough(side.line) : '')).join('')}
        />
      ))}
      <path class="board-links" d={links.map(pathThrough).join('')} />
      <path class="board-cells" d={outlines(({ aside }) => !aside)} />
      <path class="board-dark" d={outlines(({ isDark, grows }) => isDark && !grows)} />
      <path class="board-tray" d={outlines(({ aside }) => aside === 'tray')} />
      <path class="board-point" d={points(false)} />
      <path class="board-point dark" d={points(true)} />
      {labels.map(({ text, x, y }) => (
        <text key={text} class="board-label" x={x} y={y}>
          {text}
        </text>
      ))}
    </>
  )
}

function triangleOf({ x, y, height, grows = 1 }: PlacedSpace): string {
  return `M${x - 0.48} ${y - (grows * height) / 2}h.96l-.48 ${grows * height * 0.88}z`
}

function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`
}

import type { JSX } from 'preact'
import { artUrl } from '../cards/face.ts'
import { moved, pathThrough, turned } from './geometry.ts'
import type { BoardLayout, PlacedSpace } from './layout.ts'

/** Colours for the regions of a map that has no picture. */
const TINTS = ['#e6d5a8', '#cdd9a5', '#e5c3a1', '#d9cfbd', '#bfd3b8']

/** The outline of a space, as the data of a path. With `share`, it is so much smaller. */
export function outlineOf({ corners }: BoardLayout, space: PlacedSpace, share = 1): string {
  const { x, y, width, height, grows, outline, ends, sort } = space
  const disc = (r: number) =>
    `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`
  if (outline) return `${pathThrough(outline)}z`
  if (ends) {
    const along = moved(ends[1], space, -1)
    const across = turned(along, 90)
    const thickness = (0.12 * share) / Math.hypot(along.x, along.y)
    const corner = (a: number, b: number) =>
      moved(moved(space, along, a * share), across, b * thickness)
    return `${pathThrough([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)])}z`
  }
  if (sort) return disc(0.24 * share)
  if (grows) return `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`
  if (corners.length === 0) return disc(0.55)
  return `${pathThrough(corners.map((corner) => moved(space, corner, share)))}z`
}

interface SurfaceProps {
  readonly layout: BoardLayout
  /** The seats' colours. */
  readonly colors: readonly string[]
  /** The address of the picture that lies beneath. */
  readonly art: string | undefined
}

/** The empty board. */
export function Surface({ layout, colors, art }: SurfaceProps): JSX.Element {
  const { width, height, labels, sides, links, picture, angle } = layout
  const spaces = layout.spaces.filter(({ sort }) => !sort)
  const outlines = (test: (space: PlacedSpace) => unknown) =>
    spaces
      .filter(test)
      .map((space) => outlineOf(layout, space))
      .join('')
  const points = (isDark: boolean) =>
    spaces
      .filter((space) => space.grows && space.isDark === isDark)
      .map(triangleOf)
      .join('')
  return (
    <>
      <rect class="board-rim" width={width} height={height} rx={0.16} />
      {art && picture && (
        <image
          href={artUrl(art)}
          x={picture.x - picture.width / 2}
          y={picture.y - picture.height / 2}
          width={picture.width}
          height={picture.height}
          preserveAspectRatio="none"
          transform={`rotate(${angle} ${picture.x} ${picture.y})`}
        />
      )}
      {[0, 1].map((seat) => (
        <path
          key={seat}
          class="board-side"
          style={{ stroke: colors[seat] }}
          d={sides.map((side) => (side.seat === seat ? pathThrough(side.line) : '')).join('')}
        />
      ))}
      {art && spaces[0]?.outline && (
        <path class="board-links-rim" d={links.map(pathThrough).join('')} />
      )}
      <path class="board-links" d={links.map(pathThrough).join('')} />
      {spaces
        .filter(({ outline }) => outline)
        .map((region, at) => (
          <path
            key={region.id}
            class="board-region"
            d={outlineOf(layout, region)}
            style={{ fill: art ? 'none' : TINTS[at % TINTS.length] }}
          />
        ))}
      <path class="board-cells" d={outlines(({ aside, outline }) => !aside && !outline)} />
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

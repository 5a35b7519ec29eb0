// Groups of spaces that the rules point out, such as what has just scored.
import type { JSX } from 'preact'
import type { Point } from '../../../engine/board/board.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { grouped } from '../moves/grouped.ts'
import type { Scene } from '../scene.ts'
import { moved, pathThrough } from './geometry.ts'
import type { BoardLayout, PlacedSpace } from './layout.ts'
import { PLAIN, seatColor } from './piece.tsx'
import { outlineOf } from './surface.tsx'

interface CalloutsProps {
  readonly scene: Scene
  readonly layout: BoardLayout
  /** A callout or a list of them, as the rules wrote it. */
  readonly value: unknown
  /** The pixels to a space, as the board is now zoomed. */
  readonly scale: number
  /** Only the labels are drawn. */
  readonly isBare?: boolean
}

/** Draws a line round each group in its player's colour, and its label on its first space. */
export function Callouts({ scene, layout, value, scale, isBare }: CalloutsProps): JSX.Element {
  const { players } = scene.doc.view
  const callouts = [value]
    .flat()
    .filter(isRecord)
    .flatMap(({ spaces: ids, label, playerId }) => {
      const spaces = [ids].flat().flatMap((id) => layout.spaces.find((at) => at.id === id) ?? [])
      const seat = players.findIndex(({ id }) => id === playerId)
      const color = seat < 0 ? PLAIN : seatColor(scene, seat)
      return spaces[0] ? { first: spaces[0], spaces, label: String(label ?? ''), color } : []
    })
  const size = Math.max(0.3, Math.min(0.5, 13 / scale), 8 / scale)
  const labelled = grouped(
    callouts.filter(({ label }) => label),
    ({ first }) => first.id,
  )
  return (
    <svg
      class="board-surface board-callouts"
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      aria-hidden="true"
    >
      {!isBare &&
        callouts.map(({ spaces, color }, at) => (
          <g key={at} style={{ '--piece': color }}>
            <path class="board-callout-rim" d={borderOf(layout, spaces)} />
            <path class="board-callout" d={borderOf(layout, spaces)} />
          </g>
        ))}
      {[...labelled.values()].flatMap((stack) =>
        stack.map(({ first: { id, x, y }, label, color }, at) => {
          const width = 0.6 * [...label].length + 0.7
          return (
            <g
              key={`${id} ${at}`}
              class="board-callout-label"
              style={{ '--piece': color }}
              transform={`translate(${x} ${y - 0.5 + 1.4 * size * at}) scale(${size})`}
            >
              <rect x={-width / 2} y={-0.65} width={width} height={1.3} rx={0.65} />
              <text>{label}</text>
            </g>
          )
        }),
      )}
    </svg>
  )
}

/** Cells that touch have no line between them. */
function borderOf(layout: BoardLayout, spaces: readonly PlacedSpace[]): string {
  const { corners } = layout
  const isCell = ({ sort, outline, grows }: PlacedSpace) =>
    corners[0] && !(sort || outline || grows)
  const sides = spaces
    .filter(isCell)
    .flatMap((cell) =>
      corners.map((from, at): [Point, Point] => [
        moved(cell, from),
        moved(cell, corners[(at + 1) % corners.length] ?? from),
      ]),
    )
  const byMiddle = grouped(sides, ([a, b]) => `${(a.x + b.x).toFixed(3)} ${(a.y + b.y).toFixed(3)}`)
  return [
    ...[...byMiddle.values()].flatMap((same) => (same.length === 1 ? same.map(pathThrough) : [])),
    ...spaces.filter((space) => !isCell(space)).map((space) => outlineOf(layout, space)),
  ].join('')
}

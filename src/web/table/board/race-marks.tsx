// What is drawn between the two rows of a board of points.
import type { JSX } from 'preact'
import type { BoardLook } from '../../../engine/board/board-look.ts'
import type { Scene } from '../scene.ts'
import type { BoardLayout } from './layout.ts'
import { seatColor } from './piece.tsx'

interface RaceMarksProps {
  readonly scene: Scene
  readonly layout: BoardLayout
  readonly look: BoardLook
}

/** An arrow along the way that the viewer's pieces go, and the cube at its holder's end of the bar. */
export function RaceMarks({ scene, layout, look }: RaceMarksProps): JSX.Element {
  const { you, view } = scene.doc
  const seatOf = (playerId: unknown) => view.players.findIndex(({ id }) => id === playerId)
  const seat = Math.max(0, seatOf(you))
  const points = layout.spaces.filter(({ aside }) => !aside)
  const ends = [points[0], points.at(-1)]
  const goesForward = (look.direction === 'forward') === (seat === 0)
  const [from, to] = goesForward ? ends : ends.toReversed()
  const middle = layout.height / 2
  const left = Math.min(...points.map(({ x }) => x)) + 0.3
  const lane = (grows = 1) => middle - 0.3 * grows
  const arrow =
    look.direction &&
    from &&
    to &&
    `M${from.x} ${lane(from.grows)}H${left}C${left - 0.5} ${lane(from.grows)} ${left - 0.5} ${lane(to.grows)} ${left} ${lane(to.grows)}H${to.x + 0.2}m-.34-.22l.34 .22l-.34 .22`

  const bar = layout.spaces.find(({ aside }) => aside === 'bar')
  const value = look.cube && view.variables[look.cube.value]
  const holder = seatOf(look.cube && view.variables[look.cube.holder])
  // The first seat's side is that of the first point.
  const side = holder < 0 ? 0 : (points[0]?.grows ?? 1) * (holder === 0 ? -1 : 1)
  return (
    <>
      {arrow && (
        <g style={{ '--piece': seatColor(scene, seat) }}>
          <path class="board-way-rim" d={arrow} />
          <path class="board-way" d={arrow} />
        </g>
      )}
      {bar && typeof value === 'number' && (
        <g class="board-cube" transform={`translate(${bar.x} ${middle + side * (middle - 0.6)})`}>
          <rect x={-0.44} y={-0.44} width={0.88} height={0.88} rx={0.16} />
          <text>{value}</text>
        </g>
      )}
    </>
  )
}

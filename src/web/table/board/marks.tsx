import type { JSX } from 'preact'
import type { Scene } from '../scene.ts'
import type { BoardLayout, PlacedSpace } from './layout.ts'
import { outlineOf } from './surface.tsx'

interface MarksProps {
  readonly scene: Scene
  readonly layout: BoardLayout
  /** The variable that names the spaces to mark in red. */
  readonly alert: string | undefined
}

/** What is painted under the pieces: the last move, the move being chosen, and where it may go. */
export function Marks({ scene, layout, alert = '' }: MarksProps): JSX.Element {
  const { lit, chosen, changed, doc } = scene
  const alerts: unknown[] = [doc.view.variables[alert]].flat()
  const isLit = ({ id }: PlacedSpace) => lit.has(`zone:${id}`) && !chosen.has(`zone:${id}`)
  const isEmpty = ({ id }: PlacedSpace) => !doc.view.zones[id]?.count
  const mark = (kind: string, test: (spot: PlacedSpace) => boolean) => (
    <path
      class={`board-mark ${kind}`}
      d={layout.spots
        .filter(test)
        .map((spot) => outlineOf(layout, spot))
        .join('')}
    />
  )
  const dots = layout.spots.filter((spot) => isLit(spot) && isEmpty(spot) && !spot.grows)
  // Where nearly every space would do, dots say little.
  const radius = dots.length > 30 && chosen.size === 0 ? 0.06 : 0.16
  return (
    <>
      {mark('changed', ({ id }) => changed.has(id))}
      {mark('alert', ({ id }) => alerts.includes(id))}
      {mark('chosen', ({ id }) => chosen.has(`zone:${id}`))}
      {chosen.size > 0 && mark('goal', (spot) => isLit(spot) && !dots.includes(spot))}
      {dots.map(({ id, x, y }) => (
        <circle key={id} class="board-dot" cx={x} cy={y} r={radius} />
      ))}
    </>
  )
}

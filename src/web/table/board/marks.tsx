import type { JSX } from 'preact'
import type { Scene } from '../scene.ts'
import { pathThrough } from './geometry.ts'
import type { BoardLayout, PlacedSpace } from './layout.ts'
import { seatColor } from './piece.tsx'
import type { PlacedPiece } from './stacks.ts'
import { outlineOf } from './surface.tsx'

interface MarksProps {
  readonly scene: Scene
  readonly layout: BoardLayout
  readonly pieces: readonly PlacedPiece[]
  /** The cells that a tile fills. Marks on them are drawn as a frame. */
  readonly covered: ReadonlySet<string>
  /** The spaces that the last move changed. */
  readonly changed: ReadonlySet<string>
  /** The variable that names the spaces to mark in red. */
  readonly alert: string | undefined
  /** The variable that holds the roll. */
  readonly rolled: string | undefined
}

/** What is painted on tiles and under other pieces: the last move, the move being chosen, and where it may go. */
export function Marks(props: MarksProps): JSX.Element {
  const { scene, layout, pieces, covered, changed, alert = '', rolled = '' } = props
  const { lit, chosen, doc } = scene
  const alerts: unknown[] = [doc.view.variables[alert]].flat()
  const dice = [doc.view.variables[rolled]].flat().filter((die) => typeof die === 'number')
  const roll = dice.reduce((sum, die) => sum + die, 0)
  const isRolled = ({ id }: PlacedSpace) =>
    dice.length > 0 && (doc.view.zones[id]?.cards ?? []).some(({ rank }) => rank === roll)
  const isLit = ({ id }: PlacedSpace) => lit.has(`zone:${id}`) && !chosen.has(`zone:${id}`)
  const isEmpty = ({ id }: PlacedSpace) => !doc.view.zones[id]?.count
  const isFramed = ({ id, outline }: PlacedSpace) => covered.has(id) || outline !== undefined
  const mark = (kind: string, test: (space: PlacedSpace) => boolean) =>
    [false, true].map((framed) => (
      <path
        key={`${kind} ${framed}`}
        class={`${framed ? 'board-frame-mark' : 'board-mark'} ${kind}`}
        d={layout.spaces
          .filter((space) => isFramed(space) === framed && test(space))
          .map((space) => outlineOf(layout, space, covered.has(space.id) ? 0.945 : 1))
          .join('')}
      />
    ))
  const cells = layout.spaces.filter(({ sort }) => !sort)
  const dots = cells.filter((cell) => isLit(cell) && isEmpty(cell) && !cell.grows && !cell.outline)
  // Where nearly every space would do, dots say little.
  const radius = dots.length > 30 && chosen.size === 0 ? 0.06 : covered.size > 0 ? 0.09 : 0.16
  const isGoal = (space: PlacedSpace) =>
    isLit(space) && !space.sort && !dots.includes(space) && (chosen.size > 0 || isFramed(space))
  const borders = layout.spaces.filter((space) => space.sort && isLit(space))
  // The mark on a corner must show from behind the piece that stands there.
  const siteShare = (space: PlacedSpace) => (space.sort === 'corner' && !isEmpty(space) ? 1.2 : 0.5)
  const [from, to] = [...chosen].flatMap(
    (target) => cells.find(({ id, outline }) => outline && target === `zone:${id}`) ?? [],
  )
  const piers = pieces.flatMap((piece) =>
    (piece.moorings ?? []).map((to) => pathThrough([piece, to])),
  )
  return (
    <>
      {cells.map((cell) => {
        const color = cell.outline && holderColor(scene, cell.id)
        return (
          color && (
            <path
              key={cell.id}
              class="board-held"
              d={outlineOf(layout, cell)}
              style={{ fill: color }}
            />
          )
        )
      })}
      <path class="board-piers" d={piers.join('')} />
      {mark('rolled', isRolled)}
      {cells.filter(isRolled).map(({ id, x, y }) => (
        <circle key={id} class="board-rolled" cx={x} cy={y} r={0.27} />
      ))}
      {mark('changed', ({ id }) => changed.has(id))}
      {mark('alert', ({ id }) => alerts.includes(id))}
      {mark('chosen', ({ id }) => chosen.has(`zone:${id}`))}
      {mark('goal', isGoal)}
      <path
        class="board-mark open"
        d={dots.map((cell) => outlineOf(layout, cell, 0.86)).join('')}
      />
      <path
        class="board-site"
        d={borders.map((space) => outlineOf(layout, space, siteShare(space))).join('')}
      />
      {from && to && <Arrow from={from} to={to} />}
      {dots.map(({ id, x, y }) => (
        <circle key={id} class="board-dot" cx={x} cy={y} r={radius} />
      ))}
    </>
  )
}

/** Halfway between two regions, it points from the first to the second. */
function Arrow({ from, to }: { from: PlacedSpace; to: PlacedSpace }): JSX.Element {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return (
    <path
      class="board-arrow"
      d="M-.3 -.09h.3v-.15l.32 .24l-.32 .24v-.15h-.3z"
      transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees})`}
    />
  )
}

/** The colour of the only player who has pieces on a space. */
function holderColor(scene: Scene, id: string): string | undefined {
  const { zones, players } = scene.doc.view
  const seats = players.flatMap((player, seat) =>
    zones[id]?.cards.some(({ ownerId }) => ownerId === player.id) ? seat : [],
  )
  return seats.length === 1 ? seatColor(scene, seats[0] ?? 0) : undefined
}

import type { JSX } from 'preact'
import { Zone } from '../cards/zone.tsx'
import { PiecePart } from '../own/pictures.tsx'
import { isNeeded, type Scene } from '../scene.ts'
import { type Cells, degreesOf } from './spots.ts'
import { tileAmong } from './stacks.ts'
import { Tile } from './tile.tsx'

interface BesideProps {
  readonly scene: Scene
  readonly id: string
  readonly cells: Cells
}

/** A zone beside a board. A tile that lies alone in it is drawn as on the board, and turns with its ghost. */
export function Beside({ scene, id, cells }: BesideProps): JSX.Element | null {
  const { doc, table, wording, ghost } = scene
  const { cards = [], count = 0 } = doc.view.zones[id] ?? {}
  if (count === 0 && !isNeeded(scene, id)) return null
  const tile = count === 1 && !isNeeded(scene, id) ? tileAmong(table, cards) : undefined
  if (!tile || (cells.kind !== 'square' && cells.kind !== 'hex'))
    return <Zone scene={scene} id={id} look={count > 0 && !cards[0] ? 'count' : 'row'} />
  const angle = cells.angle + degreesOf(cells, ghost?.card.id === tile.id ? ghost.card : tile)
  return (
    <figure class="board-ready">
      <span role="img" aria-label={wording.card(tile)} title={wording.card(tile)}>
        <PiecePart card={tile} spaceId={id}>
          <Tile scene={scene} card={tile} kind={cells.kind} angle={angle} />
        </PiecePart>
      </span>
      <figcaption>{wording.zone(id)}</figcaption>
    </figure>
  )
}

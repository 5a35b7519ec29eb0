import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import { Board } from '../table/board/board.tsx'
import type { Scene } from '../table/scene.ts'

const NONE = new Set<never>()

/** The game's boards as one seat sees them, small. They are only pictures: moves are made on the table. */
export function SeatBoards({ doc }: { doc: SeatDocument }): VNode | null {
  const details = detailsOf(doc.room.game)
  if (!details || !doc.view) return null
  const scene: Scene = {
    shown: { ...doc, view: doc.view },
    events: [],
    doc: { ...doc, view: doc.view },
    table: details.table,
    boards: details.boards,
    wording: wordingOf(doc),
    lit: NONE,
    chosen: NONE,
    changed: NONE,
    tap() {},
  }
  return (
    <>
      {Object.keys(details.boards).map((name) => (
        <div key={name} class="inspector-board" inert>
          <Board scene={scene} name={name} />
        </div>
      ))}
    </>
  )
}

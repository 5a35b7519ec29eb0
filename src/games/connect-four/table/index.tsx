import type { JSX } from 'preact'
import type { BoardProps } from '../../../web/index.ts'
import { COLUMNS } from '../board.ts'
import type { connectFour } from '../index.ts'
import { Disc } from './disc.tsx'
import { Rack } from './rack.tsx'
import './connect-four.css'

/** The rack, with a button over each column. */
export function Board({ view, words, button }: BoardProps<typeof connectFour>): JSX.Element | null {
  const { board } = view.variables
  if (!board) return null
  return (
    <div class="c4-board">
      <Rack board={board} />
      {Array.from({ length: COLUMNS }, (_, move) => {
        const owners = board.rows.flatMap((row) => row[move] || []).reverse()
        const discs = owners.map((owner) => (owner === 1 ? 'ring' : 'star'))
        return (
          <button
            key={move}
            type="button"
            class="c4-column"
            {...button({ type: 'MOVE', payload: { move } })}
            aria-description={discs[0] && words.message('term', 'stack', { discs })}
          >
            <svg class="c4-preview" viewBox="0 0 1 1" aria-hidden="true">
              <Disc player={board.currentPlayer} />
            </svg>
          </button>
        )
      })}
    </div>
  )
}

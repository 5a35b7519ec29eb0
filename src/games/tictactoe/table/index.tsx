import type { JSX } from 'preact'
import type { BoardProps } from '../../../web/index.ts'
import type { tictactoe } from '../index.ts'
import { Mark } from './mark.tsx'
import './tictactoe.css'

/** Each line by its middle square, and the step from there to either end. */
const LINES = [
  ...[1, 4, 7].map((middle) => ({ middle, dx: 1, dy: 0 })),
  ...[3, 4, 5].map((middle) => ({ middle, dx: 0, dy: 1 })),
  ...[1, -1].map((dx) => ({ middle: 4, dx, dy: 1 })),
]

/** Nine squares, and a stroke through three in a row. */
export function Board({ view, words, button }: BoardProps<typeof tictactoe>): JSX.Element {
  const { cells = [], currentPlayer = 1 } = view.variables.board ?? {}
  return (
    <div class="ttt-board">
      {cells.map((owner, move) => (
        <button
          type="button"
          key={move}
          class="ttt-square"
          {...button({ type: 'MOVE', payload: { move } })}
          aria-label={words.message('term', 'square', { move, owner })}
        >
          <Mark
            key={owner}
            player={owner || currentPlayer}
            kind={owner ? 'ttt-drawn' : 'ttt-preview'}
          />
        </button>
      ))}
      <svg class="ttt-lines" viewBox="0 0 3 3" aria-hidden="true">
        <path class="ttt-grid" d="M1 .1v2.8M2 .1v2.8M.1 1h2.8M.1 2h2.8" />
        {winningStrokes(cells).map((stroke) => (
          <path key={stroke} class="ttt-win" d={stroke} pathLength={1} />
        ))}
      </svg>
    </div>
  )
}

/** A path through each three in a row, on a board three units wide. One move can make two. */
function winningStrokes(cells: readonly number[]): string[] {
  return LINES.flatMap(({ middle, dx, dy }) => {
    const ends = [middle - dx - 3 * dy, middle + dx + 3 * dy]
    if (!cells[middle] || ends.some((end) => cells[end] !== cells[middle])) return []
    const x = (middle % 3) + 0.5 - 1.35 * dx
    const y = Math.floor(middle / 3) + 0.5 - 1.35 * dy
    return `M${x} ${y}l${2.7 * dx} ${2.7 * dy}`
  })
}

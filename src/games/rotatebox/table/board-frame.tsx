import type { ComponentChildren, JSX } from 'preact'
import type { TableDocument } from '../../../web/site/game-page.ts'
import { Felt, Seat } from '../../../web/table/parts/seat.tsx'
import './board-frame.css'

interface BoardFrameProps {
  readonly doc: TableDocument
  /** A line under the board, which screen readers announce when it changes. */
  readonly note: string
  readonly controls: ComponentChildren
  /** The board. It can size itself to the room that is left, in `cqw` and `cqh`. */
  readonly children: ComponentChildren
}

/** The seat, the box, a note and the buttons. */
export function BoardFrame({ doc, note, controls, children }: BoardFrameProps): JSX.Element {
  return (
    <Felt>
      <div class="board-frame">
        <div class="board-seats">
          {doc.view.players.map(({ id }) => (
            <Seat key={id} doc={doc} playerId={id} />
          ))}
        </div>
        <div class="board-area">{children}</div>
        <p class="board-note" aria-live="polite">
          {note}
        </p>
        <div class="buttons board-controls">{controls}</div>
      </div>
    </Felt>
  )
}

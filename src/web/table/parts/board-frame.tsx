import type { ComponentChildren, JSX } from 'preact'
import type { RoomEvent, SeatDocument } from '../../../client/index.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { isolatedName } from '../../text/names.ts'
import { Felt, Seat } from './seat.tsx'
import './board-frame.css'

interface BoardFrameProps {
  readonly doc: TableDocument
  /** What stands by the name of player 1 or 2. */
  readonly badge?: (player: number) => ComponentChildren
  /** A line under the board, which screen readers announce when it changes. */
  readonly note: string
  readonly controls: ComponentChildren
  /** The board. It can size itself to the room that is left, in `cqw` and `cqh`. */
  readonly children: ComponentChildren
}

/** What every board game has: the seats, the board, a note and the buttons. */
export function BoardFrame({ doc, badge, note, controls, children }: BoardFrameProps): JSX.Element {
  return (
    <Felt>
      <div class="board-frame">
        <div class="board-seats">
          {doc.view.players.map(({ id }, index) => (
            <Seat key={id} doc={doc} playerId={id}>
              {badge?.(index + 1)}
            </Seat>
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

/** Who made a move, and what it was. There is nothing for other events, which keep the page's own words. */
export function readMovedEvent(
  doc: SeatDocument,
  { type, payload: { playerId, move } }: RoomEvent,
): { name: string; isYours: boolean; move: unknown } | undefined {
  if (type !== 'MOVED' || typeof playerId !== 'string') return undefined
  return { name: isolatedName(doc, playerId), isYours: playerId === doc.you, move }
}

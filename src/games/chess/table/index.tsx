import type { ComponentChildren } from 'preact'
import type { AreaProps } from '../../../web/index.ts'
import type { game } from '../game.ts'
import { lostSince } from './captures.ts'
import './captures.css'

const FIGURES = { queen: '♛', rook: '♜', bishop: '♝', knight: '♞', pawn: '♟\ufe0e' }

/** Under the board, the pieces that each player has taken. */
export function Area({
  name,
  doc,
  view,
  words,
  children,
}: AreaProps<typeof game>): ComponentChildren {
  if (name !== 'captures') return children
  const pieces = Object.values(view.zones).flatMap(({ cards }) => cards)
  return (
    <div class="chess-captures">
      {view.players.map(({ id: playerId }, seat) => {
        const left = pieces.filter(({ ownerId }) => ownerId !== playerId).map(({ type }) => type)
        const taken = lostSince(doc.room.options.fen, seat === 1, left)
        return (
          taken.length > 0 && (
            <p key={playerId} data-color={seat === 0 ? 'black' : 'white'}>
              <span>{words.message('term', 'captures', { playerId })}</span>
              <b role="img" aria-label={words.value(taken)}>
                {taken.map((type) => FIGURES[type]).join('')}
              </b>
            </p>
          )
        )
      })}
    </div>
  )
}

// The example in docs/own-table.md at 936c1b8, unchanged.
import { Felt, Seat, type TableProps, useAct } from 'decklet/web'
import type { game } from './game.ts'

export function Table({ doc, act }: TableProps<typeof game>) {
  const { play, isBusy } = useAct(act)
  return (
    <Felt>
      {doc.view.players.map(({ id, data }) => (
        <Seat key={id} doc={doc} playerId={id}>
          {data.dice?.join(' ') ?? `${data.diceLeft} hidden`}
        </Seat>
      ))}
      <div class="buttons">
        {doc.legal.map((move) => (
          <button type="button" disabled={isBusy} onClick={() => play(move)}>
            {move.type === 'BID' ? `${move.payload.count} × ${move.payload.face}` : 'Liar!'}
          </button>
        ))}
      </div>
    </Felt>
  )
}

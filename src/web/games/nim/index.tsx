import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { RoomEvent } from '../../../client/index.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import type { NimMove, nim } from '../../../games/nim/index.ts'
import type { TableDocument, TableProps } from '../../site/game-page.ts'
import { BoardFrame, describeMove } from '../../table/parts/board-frame.tsx'
import { useHint } from '../../table/parts/hint.tsx'
import { useAct } from '../../table/parts/use-act.ts'
import { Heap } from './heap.tsx'
import './nim.css'

type Game = typeof nim

// A number beside a heap would be taken for its size.
const letterOf = (pile: number): string => 'ABCDEFGH'.charAt(pile)
const inWords = ({ pile, count }: NimMove): string => `${count} from heap ${letterOf(pile)}`

/** The table for Nim. */
export function Table({ doc, act, hint }: TableProps<Game>): JSX.Element {
  const { play, isBusy } = useAct(act)
  const advice = useHint(hint, doc.seq)
  const [pointed, setPointed] = useState<{ seq: number; move: NimMove }>()
  const heaps = doc.view.variables.board?.heaps ?? []
  const places = doc.room.options.heaps
  const canTake = doc.legal.length > 0
  const aim = canTake && pointed?.seq === doc.seq && pointed.move.count ? pointed.move : undefined
  const hinted = advice.move?.payload.move
  const take = (move: NimMove) => isBusy || play({ type: 'MOVE', payload: { move } })
  const help = hinted ? `Try taking ${inWords(hinted)}` : 'Take a match and all to its right'
  return (
    <BoardFrame
      doc={doc}
      note={canTake ? help : ''}
      controls={
        canTake && (
          <>
            <button type="button" class="nim-take" disabled={!aim} onClick={() => aim && take(aim)}>
              {aim ? `Take ${inWords(aim)}` : 'Take'}
            </button>
            {advice.button}
          </>
        )
      }
    >
      <div class="nim-heaps" style={{ '--rows': heaps.length, '--places': Math.max(...places) }}>
        {heaps.map((size, pile) => (
          <Heap
            key={pile}
            letter={letterOf(pile)}
            size={size}
            places={places[pile] ?? size}
            canTake={canTake}
            aimed={aim?.pile === pile ? aim.count : 0}
            hinted={hinted?.pile === pile ? hinted.count : 0}
            onAim={(count) => setPointed({ seq: doc.seq, move: { pile, count } })}
            onTake={(count) => take({ pile, count })}
          />
        ))}
      </div>
    </BoardFrame>
  )
}

/** A move as a line of the log. */
export function describeEvent(doc: TableDocument<Game>, event: RoomEvent): string | undefined {
  return describeMove(doc, event, (move) => {
    const { pile, count } = isRecord(move) ? move : {}
    return `took ${inWords({ pile: Number(pile), count: Number(count) })}`
  })
}

import type { JSX } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { BoardProps } from '../../../web/index.ts'
import type { NimMove, nim } from '../index.ts'
import { LETTERS } from '../words/heap.ts'
import './nim.css'

/** A row of matches for each heap. Choosing a match takes it, and all to its right. */
export function Board({
  doc,
  view,
  words,
  lit,
  choose,
  button,
}: BoardProps<typeof nim>): JSX.Element {
  const heaps = view.variables.board?.heaps ?? []
  // Taken matches keep their places, so that they can be seen to leave.
  const places = doc.room.options.heaps
  const isTouched = useRef(false)
  const [pointed, setPointed] = useState<{ seq: number; move: NimMove }>()
  const aim = pointed?.seq === doc.seq ? pointed.move : undefined

  function drawMatch(move: NimMove): JSX.Element {
    const take = { type: 'MOVE', payload: { move } } as const
    const isAimed = aim?.pile === move.pile && aim.count === move.count
    return (
      <button
        type="button"
        {...button(take)}
        data-aimed={isAimed || undefined}
        onPointerDown={({ pointerType }) => {
          isTouched.current = pointerType !== 'mouse'
        }}
        onBlur={() => isAimed && setPointed(undefined)}
        onClick={({ detail }) => {
          // A finger cannot hover, and is wider than a match, so its first tap only points.
          const isPointing = detail > 0 && isTouched.current && !isAimed && lit.has(take)
          if (isPointing) setPointed({ seq: doc.seq, move })
          else choose(take)
        }}
      />
    )
  }

  return (
    <div class="nim-heaps" style={{ '--rows': heaps.length, '--places': Math.max(...places) }}>
      {heaps.map((size, pile) => (
        <fieldset
          key={pile}
          class="nim-heap"
          aria-label={words.message('term', 'heap', { letter: LETTERS[pile], count: size })}
        >
          <b aria-hidden="true">{LETTERS[pile]}</b>
          {Array.from({ length: places[pile] ?? size }, (_, place) => (
            <span key={place} class="nim-place">
              <span class="nim-match" data-taken={place >= size || undefined} />
              {place < size && drawMatch({ pile, count: size - place })}
            </span>
          ))}
        </fieldset>
      ))}
      <p class="nim-again">{aim && words.message('term', 'again', { count: aim.count })}</p>
    </div>
  )
}

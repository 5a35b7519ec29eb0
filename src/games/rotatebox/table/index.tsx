import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import type { RoomEvent } from '../../../client/index.ts'
import type { TableDocument, TableProps } from '../../../web/site/game-page.ts'
import { useHint } from '../../../web/table/parts/hint.tsx'
import { useAct } from '../../../web/table/parts/use-act.ts'
import { playerArguments } from '../../../web/text/table-text.ts'
import type { Rotation, rotatebox } from '../index.ts'
import { BoardFrame } from './board-frame.tsx'
import { Box } from './box.tsx'
import { isSolvable } from './is-solvable.ts'
import { LevelButtons } from './level-buttons.tsx'
import { t } from './text.ts'
import './rotatebox.css'

type Game = typeof rotatebox

const TURNS = [
  { rotation: 'L', key: 'ArrowLeft' },
  { rotation: 'R', key: 'ArrowRight' },
] as const

/** Whether a key is meant for something else: a field, a dialog, or the browser. */
function belongsElsewhere({ target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || shiftKey) return true
  const owners = 'input, textarea, select, dialog, [role="tablist"]'
  return target instanceof Element && target.closest(owners) !== null
}

function Arrow({ rotation }: { rotation: Rotation }): JSX.Element {
  return (
    <svg class="rb-arrow" data-rotation={rotation} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M19.5 14a8 8 0 1 1-1.7-7.2L20 9m0-5.5V9h-5.5" />
    </svg>
  )
}

/** The table for RotateBox. */
export function Table({ doc, act, hint }: TableProps<Game>): JSX.Element | null {
  const { play, isBusy } = useAct(act)
  const advice = useHint(hint, doc.seq)
  const canTurn = doc.legal.length > 0
  const turn = (move: Rotation) => isBusy || play({ type: 'MOVE', payload: { move } })

  useLayoutEffect(() => {
    if (!canTurn) return
    function onKeyDown(event: KeyboardEvent): void {
      const pressed = TURNS.find(({ key }) => key === event.key)
      if (!pressed || belongsElsewhere(event)) return
      event.preventDefault()
      if (!event.repeat) turn(pressed.rotation)
    }
    document.addEventListener('keydown', onKeyDown)
    return () => document.removeEventListener('keydown', onKeyDown)
  })

  const { board } = doc.view.variables
  const { result } = doc.view
  const isLost = useMemo(
    () => (result ? result.winners.length === 0 : board !== undefined && !isSolvable(board)),
    [board, result],
  )
  if (!board) return null
  // The bot has to move even in a lost position, so its move alone promises nothing.
  const hinted = isLost ? undefined : advice.move?.payload.move
  const left = board.maxMoves - board.moves
  const { level } = doc.room.options
  const given = { level, used: board.moves, left }
  const progress = isLost ? 'lost' : result ? 'solved' : board.moves > 0 ? 'open' : 'untouched'
  const count = t(
    'Level {level} · {used, plural, one {# move} other {# moves}} used · {left} left',
    given,
  )
  const notes = {
    untouched: count,
    open: count,
    solved: t('Level {level} solved in {used, plural, one {# move} other {# moves}}', given),
    lost: result
      ? t('Level {level} lost after {used, plural, one {# move} other {# moves}}', given)
      : t('Lost: no solution in the {left, plural, one {# move} other {# moves}} left', given),
  }
  const isEndedBySite = result !== null && doc.room.endReason !== undefined
  const note = isEndedBySite
    ? t('Level {level} ended after {used, plural, one {# move} other {# moves}}', given)
    : notes[progress]
  const tip = hinted === 'L' ? t('Try left') : t('Try right')
  const buttons = TURNS.map(({ rotation, key }) => (
    <button
      key={rotation}
      type="button"
      class="rb-turn"
      aria-keyshortcuts={key}
      aria-disabled={isBusy}
      data-repeats
      data-hinted={rotation === hinted}
      onClick={() => turn(rotation)}
    >
      <Arrow rotation={rotation} />
      {rotation === 'L' ? t('Turn left') : t('Turn right')}
    </button>
  ))
  return (
    <BoardFrame
      doc={doc}
      note={hinted ? `${note} · ${tip}` : note}
      controls={
        <>
          {canTurn && <p class="rb-goal">{t('Turn the box until a bar falls out.')}</p>}
          {canTurn && <div class="rb-turns">{buttons}</div>}
          {canTurn && !isLost && advice.button}
          <LevelButtons level={level} progress={progress} />
        </>
      }
    >
      <Box board={board} />
      {hinted && <Arrow rotation={hinted} />}
    </BoardFrame>
  )
}

/** A move as a line of the log. */
export function describeEvent(doc: TableDocument<Game>, event: RoomEvent): string | undefined {
  if (event.type !== 'MOVED') return undefined
  const who = playerArguments(doc, { who: event.payload.playerId })
  return event.payload.move === 'L'
    ? t('{who} turned the box left', who)
    : t('{who} turned the box right', who)
}

import type { ComponentChildren } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { ControlsProps } from '../../../web/index.ts'
import { categoryOf } from '../category.ts'
import type { doudizhu } from '../index.ts'
import { judge, weakestFirst } from './picks.ts'

/** In play, names the picked cards before they are sent, and steps through the legal plays. */
export function Controls(props: ControlsProps<typeof doudizhu>): ComponentChildren {
  const { doc, view, words, chosen, hint, choose, cancel, play, isBusy, children } = props
  const hand = view.zones[`hand:${doc.you}`]?.cards ?? []
  const plays = useMemo(
    () =>
      weakestFirst(
        doc.legal.flatMap((move) => (move.type === 'PLAY_CARDS' ? [move.payload.cardIds] : [])),
        hand,
      ),
    [doc.legal],
  )
  function pick(cardIds: readonly string[] = []): void {
    cancel()
    for (const id of cardIds) choose(id)
  }
  useEffect(() => {
    if (hint.move) pick(hint.move.type === 'PLAY_CARDS' ? hint.move.payload.cardIds : [])
  }, [hint.move])
  if (view.phase !== 'play') return children

  const { trick } = view.variables
  const picked = hand.filter(({ id }) => chosen.has(id))
  const cardIds = picked.map(({ id }) => id)
  const verdict = judge(picked, trick)
  const shown = plays.findIndex(
    (ids) => ids.length === cardIds.length && ids.every((id) => cardIds.includes(id)),
  )
  const toBeat = trick ? categoryOf(trick.shape) : undefined
  const status =
    picked.length > 0
      ? words.message('term', 'picked', { ...verdict, toBeat })
      : plays.length === 0 && words.message('term', 'beaten')
  const can = (type: string) => doc.legal.some((move) => move.type === type)
  return (
    <div class="ddz-controls">
      <p role="status">{doc.legal.length > 0 && !isBusy && status}</p>
      <div class="move-controls" aria-busy={isBusy}>
        {can('PASS') && (
          <button
            type="button"
            data-hinted={hint.move?.type === 'PASS' || undefined}
            onClick={() => {
              cancel()
              play({ type: 'PASS' })
            }}
          >
            {words.message('action', 'PASS')}
          </button>
        )}
        {can('PLAY_CARDS') && (
          <>
            <button type="button" onClick={() => pick(plays[(shown + 1) % plays.length])}>
              {words.value('nextPlay')}
            </button>
            <button
              type="button"
              class="primary"
              disabled={verdict.verdict !== 'playable'}
              onClick={() => play({ type: 'PLAY_CARDS', payload: { cardIds } })}
            >
              {words.message('action', 'PLAY_CARDS')}
            </button>
          </>
        )}
        {hint.button}
      </div>
      {picked.length > 0 && !isBusy && (
        <button type="button" class="link" onClick={cancel}>
          {words.value('clear')}
        </button>
      )}
    </div>
  )
}

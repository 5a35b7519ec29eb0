import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { t } from '../../text/language.ts'
import type { Placing } from './placing.ts'

interface PlacingButtonsProps {
  readonly placing: Placing
  onTurn(): void
  onConfirm(): void
}

/** Turns a ghost, where it fits in several ways, and confirms it. */
export function PlacingButtons({ placing, onTurn, onConfirm }: PlacingButtonsProps): JSX.Element {
  const { turns, shown, ghost } = placing
  const confirm = useRef<HTMLButtonElement>(null)
  // The keyboard goes on from the space that it chose.
  useEffect(() => {
    if (document.activeElement?.matches('.board-space:focus-visible')) confirm.current?.focus()
  }, [ghost.spaceId])
  return (
    <>
      {turns.length > 1 && (
        <button type="button" onClick={onTurn}>
          <span aria-hidden="true">↻ </span>
          {t('Rotate')}{' '}
          <small aria-live="polite">
            {turns.indexOf(shown) + 1}/{turns.length}
          </small>
        </button>
      )}
      <button type="button" class="primary" ref={confirm} data-next-move onClick={onConfirm}>
        {t('Place it here')}
      </button>
    </>
  )
}

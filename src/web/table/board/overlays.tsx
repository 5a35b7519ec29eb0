// What lies over a board or beside it, at a size that the zoom does not change.
import type { JSX } from 'preact'
import type { Point } from '../../../engine/board/board.ts'
import { t } from '../../text/language.ts'
import type { Size } from './layout.ts'
import type { Camera } from './use-camera.ts'

/** In pixels: how far the button stands from the aimed space, which leaves its neighbours free. */
const CLEARANCE = 62
const HALF_BUTTON = 64

/** Zooms in and out. A board that is zoomed in can be shown whole, and says how many lit spaces are out of sight. */
export function ZoomButtons({ camera, unseen }: { camera: Camera; unseen?: number }): JSX.Element {
  return (
    <div class="board-zoom">
      {camera.viewport.scale > camera.whole && (
        <button
          type="button"
          aria-label={t('Show the whole board')}
          data-unseen={unseen || undefined}
          onClick={camera.showAll}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5" />
          </svg>
        </button>
      )}
      <button type="button" aria-label={t('Zoom in')} onClick={() => camera.zoom(1)}>
        +
      </button>
      <button type="button" aria-label={t('Zoom out')} onClick={() => camera.zoom(-1)}>
        −
      </button>
    </div>
  )
}

interface AimedSpaceProps {
  /** The aimed space, in pixels from the window's corner. */
  readonly at: Point
  readonly window: Size
  onConfirm(): void
}

/** Rings the space that a finger has aimed at, and offers to play there. */
export function AimedSpace({ at, window, onConfirm }: AimedSpaceProps): JSX.Element {
  const x = Math.max(HALF_BUTTON, Math.min(window.width - HALF_BUTTON, at.x))
  const y = at.y + (at.y > 1.4 * CLEARANCE ? -CLEARANCE : CLEARANCE)
  return (
    <>
      <span class="board-aim" style={{ left: `${at.x}px`, top: `${at.y}px` }} />
      <button
        type="button"
        class="board-confirm"
        style={{ left: `${x}px`, top: `${y}px` }}
        onClick={onConfirm}
      >
        <span aria-hidden="true">✓ </span>
        {t('Play here')}
      </button>
    </>
  )
}

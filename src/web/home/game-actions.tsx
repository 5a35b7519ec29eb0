import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { t } from '../text/language.ts'

/** The ways to start a game. */
export interface StartActions {
  play(game: GameInfo): void
  setUp(game: GameInfo): void
  match(game: GameInfo): void
}

/** A button for each way to start one game. */
export function GameActions({ game, starts }: { game: GameInfo; starts: StartActions }): VNode {
  const isSolo = game.seats.max === 1
  const canPlayNow = isSolo || game.bots !== false
  const action = (label: string, start: (game: GameInfo) => void, look?: string) => (
    <button
      type="button"
      class={look}
      aria-label={`${label}: ${game.name}`}
      onClick={() => start(game)}
    >
      {label}
    </button>
  )
  return (
    <div class="home-tile-actions">
      {canPlayNow && action(isSolo ? t('Play') : t('Play against bots'), starts.play, 'primary')}
      {action(
        isSolo ? t('Choose options') : t('Set up a room'),
        starts.setUp,
        canPlayNow ? undefined : 'primary',
      )}
      {!isSolo && action(t('Quick match'), starts.match)}
    </div>
  )
}

import type { ComponentChildren, VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { pageTitle } from '../site/brand.ts'
import { t } from '../text/language.ts'

interface HeadingProps {
  gameId: string | undefined
  games: readonly GameInfo[]
  children: ComponentChildren
}

/** Names the screen and the tab, beside the screen's buttons. */
export function Heading({ gameId, games, children }: HeadingProps): VNode {
  const name = games.find(({ id }) => id === gameId)?.name
  const text = name ? t('Replay of {game}', { game: name }) : t('Replay')
  useEffect(() => {
    document.title = pageTitle(text)
  }, [text])
  return (
    <div class="replay-heading">
      <h1>{text}</h1>
      <div class="replay-buttons">{children}</div>
    </div>
  )
}

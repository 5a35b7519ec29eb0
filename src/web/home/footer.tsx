import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { useMe } from '../session/me.ts'
import { siteTitle } from '../site/brand.ts'
import { ownLinks } from '../site/own-pages.ts'
import { t } from '../text/language.ts'
import { listed } from '../text/phrases.ts'

const TRADEMARKED = ['uno', 'diplomacy', 'connect-four']

/** The site's links and tools, and a note on any hosted game whose name is a trademark. */
export function Footer({ games }: { games: readonly GameInfo[] }): VNode {
  const hasRatings = useMe()?.hasRatings && games.some(({ seats }) => seats.max > 1)
  const marks = games.filter(({ id }) => TRADEMARKED.includes(id)).map(({ name }) => name)
  return (
    <footer class="home-footer">
      <nav aria-label={t('Tools')}>
        <strong>{siteTitle()}</strong>
        {ownLinks().map(({ label, href }) => (
          <a key={href} href={href}>
            {typeof label === 'function' ? label() : label}
          </a>
        ))}
        {hasRatings && <a href="/ratings">{t('Leaderboard')}</a>}
        <a href="/replay">{t('Open a replay file')}</a>
        <a href="/inspect">{t('Inspect a game')}</a>
      </nav>
      {marks.length > 0 && (
        <small>
          {t(
            '{count, plural, one {{names} is a trademark of its owner. This is an unaffiliated implementation of the rules.} other {{names} are trademarks of their owners. These are unaffiliated implementations of the rules.}}',
            { count: marks.length, names: listed(marks) },
          )}
        </small>
      )}
    </footer>
  )
}

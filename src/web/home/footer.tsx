import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { listed } from '../text/phrases.ts'

const TRADEMARKED = ['uno', 'diplomacy', 'connect-four']

/** Links to the tools, and a note on any hosted game whose name is a trademark. */
export function Footer({ games }: { games: readonly GameInfo[] }): VNode {
  const marks = games.filter(({ id }) => TRADEMARKED.includes(id)).map(({ name }) => name)
  return (
    <footer class="home-footer">
      <nav aria-label="Tools">
        <a href="/replay">Open a replay file</a>
        <a href="/inspect">Inspect a game</a>
      </nav>
      {marks.length > 0 && (
        <small>
          {listed(marks)}{' '}
          {marks.length === 1
            ? 'is a trademark of its owner. This is an unaffiliated implementation of the rules.'
            : 'are trademarks of their owners. These are unaffiliated implementations of the rules.'}
        </small>
      )}
    </footer>
  )
}

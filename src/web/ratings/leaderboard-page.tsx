import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import type { RatingAnswer } from '../../protocol/rating-schemas.ts'
import { gameName } from '../home/room-row.tsx'
import { useTitle } from '../site/brand.ts'
import { redirect } from '../site/router.ts'
import { t } from '../text/language.ts'
import { More, Rating } from './parts.tsx'
import { usePages } from './use-pages.ts'

interface LeaderboardProps {
  gameId?: string
  games: readonly GameInfo[]
}

/** The best players of one game, with a menu of the others. */
export function LeaderboardPage({ games, gameId: named }: LeaderboardProps): VNode {
  const rated = games.filter(({ seats }) => seats.max > 1)
  const gameId = named ?? rated[0]?.id
  useTitle(t('Leaderboard'), gameId && gameName(games, gameId))
  return (
    <main class="panel ratings">
      <h1>{t('Leaderboard')}</h1>
      {rated.length > 1 && (
        <select
          aria-label={t('Game')}
          value={gameId}
          onChange={({ currentTarget }) => redirect(`/ratings/${currentTarget.value}`)}
        >
          {rated.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {gameId && <Leaders key={gameId} gameId={gameId} />}
      <small>
        {t('A game is rated when all of its players are signed in, and none is a bot.')}
      </small>
    </main>
  )
}

function Leaders({ gameId }: { gameId: string }): VNode {
  const list = usePages<RatingAnswer<'leaderboard'>>(`/leaderboards/${gameId}`)
  const players = list.pages.flatMap((page) => page.players)
  return (
    <>
      {list.pages.length > 0 && players.length === 0 && <p>{t('Nobody has a rating yet.')}</p>}
      <ol class="ratings-list">
        {players.map((player) => (
          <li key={player.handle} aria-current={player.isYou}>
            <span class="ratings-rank">{player.rank}</span>
            <a href={`/players/${player.handle}`}>
              <bdi>{player.name}</bdi>
            </a>
            <small>
              {t('{count, plural, one {# game} other {# games}}', { count: player.games })}
            </small>
            <Rating {...player} />
          </li>
        ))}
      </ol>
      <More {...list} />
    </>
  )
}

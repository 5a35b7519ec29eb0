import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import type { MyRoomPage } from '../../protocol/http.ts'
import type { Outcome, RatingAnswer } from '../../protocol/rating-schemas.ts'
import { SignInLink } from '../account/sign-in-link.tsx'
import { gameName } from '../home/room-row.tsx'
import { useTitle } from '../site/brand.ts'
import { roomLink } from '../site/router.ts'
import { language, t } from '../text/language.ts'
import { isolated, listed } from '../text/phrases.ts'
import { Change, More, Rating } from './parts.tsx'
import { usePages } from './use-pages.ts'

interface ProfileProps {
  /** A player's handle, or `me`. */
  handle: string
  games: readonly GameInfo[]
}

const OUTCOMES: Record<Outcome, () => string> = {
  won: () => t('Won'),
  lost: () => t('Lost'),
  drew: () => t('Drew'),
  left: () => t('Gave up'),
}

/** A player's ratings and rated games. Their own page has their other games too. */
export function ProfilePage({ handle, games }: ProfileProps): VNode {
  const list = usePages<RatingAnswer<'profile'>>(`/players/${handle}`)
  const [profile] = list.pages
  const played = list.pages.flatMap((page) => page.games)
  useTitle(profile?.name)
  return (
    <main class="panel ratings">
      <h1>
        <bdi>{profile?.name ?? t('Profile')}</bdi>
      </h1>
      <ul class="ratings-list" aria-label={t('Ratings')}>
        {profile?.ratings.map((each) => (
          <li key={each.game}>
            <a href={`/ratings/${each.game}`}>{gameName(games, each.game)}</a>
            <small>
              {t('{count, plural, one {# game} other {# games}}', { count: each.games })}
            </small>
            <Rating {...each} />
          </li>
        ))}
      </ul>
      {profile && <h2>{t('Rated games')}</h2>}
      {profile && played.length === 0 && (
        <p>{t('A game is rated when all of its players are signed in, and none is a bot.')}</p>
      )}
      <ul class="ratings-list" aria-label={t('Rated games')}>
        {played.map((each, index) => (
          <li key={index}>
            <PastGame {...each} name={gameName(games, each.game)} at={each.finishedAt} />
            <span>{OUTCOMES[each.outcome]()}</span>
            <Change {...each} />
          </li>
        ))}
      </ul>
      <More {...list} />
      {handle === 'me' &&
        (profile ? <AllGames games={games} /> : list.error && <SignInLink class="button" />)}
    </main>
  )
}

function AllGames({ games }: Pick<ProfileProps, 'games'>): VNode {
  const list = usePages<MyRoomPage>('/my/rooms')
  const rooms = list.pages.flatMap((page) => page.rooms).filter(({ result }) => result)
  return (
    <>
      {rooms.length > 0 && <h2>{t('All your past games')}</h2>}
      <ul class="ratings-list" aria-label={t('All your past games')}>
        {rooms.map(({ roomId, game, seats, playerId, result, createdAt }) => (
          <li key={roomId}>
            <PastGame
              roomId={roomId}
              name={gameName(games, game)}
              others={seats.filter((seat) => seat.playerId !== playerId)}
              at={createdAt}
            />
            {result?.winners.includes(playerId) && result.winners.length < seats.length && (
              <span>{t('Won')}</span>
            )}
          </li>
        ))}
      </ul>
      <More {...list} />
    </>
  )
}

interface PastGameProps {
  name: string
  /** Absent if its replay is not the reader's to see. */
  roomId?: string | undefined
  others: readonly { readonly name: string }[]
  at: number
}

function PastGame({ name, roomId, others, at }: PastGameProps): VNode {
  const names = listed(others.map((other) => isolated(other.name)))
  const date = new Date(at).toLocaleDateString(language(), { dateStyle: 'medium' })
  return (
    <div>
      {roomId ? <a href={`${roomLink(roomId)}/replay`}>{name}</a> : name}
      <small>{others.length > 0 ? `${t('With {names}', { names })} · ${date}` : date}</small>
    </div>
  )
}

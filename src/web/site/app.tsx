import type { ComponentType, VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { AccountLink } from '../account/sign-in-link.tsx'
import { Home } from '../home/home.tsx'
import { client } from '../session/api.ts'
import { browserKey } from '../session/seats.ts'
import { language, loadMoreMessages, t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { LanguageSwitch } from '../ui/language-switch.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { useTask } from '../ui/use-task.ts'
import { siteLogo, siteTitle } from './brand.ts'
import { routeOf, usePath } from './router.ts'

const RETRY_MS = 5000

const Room = onDemand(async () => (await import('../room/room-page.tsx')).RoomPage)
const Replay = onDemand(async () => (await import('../replay/replay-page.tsx')).ReplayPage)
const Inspector = onDemand(
  async () => (await import('../inspector/inspector-page.tsx')).InspectorPage,
)
const Shared = onDemand(async () => (await import('../screen/screen-page.tsx')).ScreenPage)
const Account = onDemand<object>(
  async () => (await import('../account/account-page.tsx')).AccountPage,
)
const Leaderboard = onDemand(
  async () => (await import('../ratings/leaderboard-page.tsx')).LeaderboardPage,
)
const Profile = onDemand(async () => (await import('../ratings/profile-page.tsx')).ProfilePage)
const Admin = onDemand(async () => (await import('../admin/admin-page.tsx')).AdminPage)

/** The whole page: the screen that the address names. */
export function App(): VNode {
  const path = usePath()
  const route = routeOf(path)
  const isAtDoor = !route || ['home', 'own', 'leaderboard', 'profile'].includes(route.screen)
  const [games, setGames] = useState<readonly GameInfo[]>([])
  const loading = useTask()
  const loadGames = () => loading.run(() => client.games({ language: language() }).then(setGames))
  useEffect(loadGames, [])
  // A room has no button for this, and needs the games for its rules and terms.
  useEffect(() => {
    const timer = loading.error ? setTimeout(loadGames, RETRY_MS) : undefined
    return () => clearTimeout(timer)
  }, [loading.error])
  // Made long before any join, so that two tabs which join at one instant have agreed on it.
  useEffect(() => void browserKey(), [])

  // The link that was followed has gone, so the keyboard starts again from the top.
  const masthead = useRef<HTMLElement>(null)
  useEffect(() => () => masthead.current?.focus({ preventScroll: true }), [path])

  return (
    <>
      <header class="masthead" ref={masthead} tabIndex={-1}>
        <a class="brand" href="/">
          <img src={siteLogo()} alt="" width="30" height="30" />
          <span>{siteTitle()}</span>
        </a>
        {isAtDoor && <AccountLink />}
        {(isAtDoor || route?.screen === 'account') && <LanguageSwitch />}
      </header>
      {route?.screen === 'home' && <Home games={games} error={loading.error} onRetry={loadGames} />}
      {route?.screen === 'room' && <Room key={path} {...route} games={games} />}
      {route?.screen === 'replay' && <Replay key={path} {...route} games={games} />}
      {route?.screen === 'inspector' && <Inspector key={path} {...route} games={games} />}
      {route?.screen === 'admin' && <Admin {...route} games={games} />}
      {route?.screen === 'shared' && <Shared key={path} {...route} games={games} />}
      {route?.screen === 'account' && <Account />}
      {route?.screen === 'leaderboard' && <Leaderboard {...route} games={games} />}
      {route?.screen === 'profile' && <Profile key={path} {...route} games={games} />}
      {route?.screen === 'own' && (
        <main class="panel own-page" key={path}>
          <route.Page />
        </main>
      )}
      {!route && (
        <main class="panel dead-end">
          <h1>{t('There is no such page')}</h1>
          <a class="button primary" href="/">
            {t('See the games')}
          </a>
        </main>
      )}
    </>
  )
}

/** A screen whose code is fetched when it is first shown. */
function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Screen: ComponentType<Props> | undefined
  return function OnDemand(props: Props): VNode {
    const loading = useLoaded(async () => {
      Screen ??= (await Promise.all([load(), loadMoreMessages()]))[0]
    }, [])
    if (Screen) return <Screen {...props} />
    if (!loading.error) return <main aria-busy="true" />
    // A browser remembers a failed import, and a new release renames the files: only a reload helps.
    return (
      <main class="panel dead-end">
        <h1>{t('This page did not load')}</h1>
        <Problem text={loading.error} />
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t('Try again')}
        </button>
      </main>
    )
  }
}

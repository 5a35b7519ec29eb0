import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import { SignInLink } from '../account/sign-in-link.tsx'
import { client } from '../session/api.ts'
import { useMe } from '../session/me.ts'
import { isSeatGone, takeAnySeat, takeSeat } from '../session/seats.ts'
import { useName } from '../session/use-name.ts'
import { navigate, roomLink } from '../site/router.ts'
import { t } from '../text/language.ts'
import { NameField, Problem } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { useTask } from '../ui/use-task.ts'
import { Footer } from './footer.tsx'
import { GameActions, type StartActions } from './game-actions.tsx'
import { GameList } from './game-list.tsx'
import { JoinForm } from './join-form.tsx'
import { LevelField } from './level-field.tsx'
import { HowToPlay, OnlyGame } from './only-game.tsx'
import { OpenRooms } from './open-rooms.tsx'
import { type NewRoom, useBotLevel, usualSeats } from './settings.ts'
import { YourGames } from './your-games.tsx'
import './home.css'

interface HomeProps {
  games: readonly GameInfo[]
  error: string | undefined
  onRetry(): void
}

/** The first screen: every way into a game. */
export function Home({ games, error, onRetry }: HomeProps): VNode {
  const [name, setName] = useName()
  const me = useMe()
  const [botLevel, setBotLevel] = useBotLevel()
  const [settingUp, setSettingUp] = useState<GameInfo>()
  // Most visits never open the form, so its code waits until one does.
  const form = useLoaded(async () => settingUp && import('./room-form.tsx'), [settingUp])
  const RoomForm = form.value?.RoomForm
  const opening = useTask()

  // If the join is refused, as for a bad name, the next try with the same settings reuses the room.
  const unused = useRef(new Map<string, string>()).current
  const open = async (request: NewRoom) => {
    const settings = JSON.stringify(request)
    const roomId = unused.get(settings) ?? (await client.createRoom(request)).roomId
    unused.set(settings, roomId)
    await takeSeat(roomId, name).catch((error: unknown) => {
      if (isSeatGone(error)) unused.delete(settings)
      throw error
    })
    navigate(roomLink(roomId))
  }
  const playBots = (game: GameInfo) => {
    const seats = usualSeats(game)
    return open({ game: game.id, seats, bots: seats - 1, botLevel })
  }
  const match = async (game: GameInfo) =>
    navigate(roomLink((await takeAnySeat(game.id, name)).roomId))

  const starts: StartActions = {
    play: (game) => opening.run(() => playBots(game)),
    setUp: setSettingUp,
    match: (game) => opening.run(() => match(game)),
  }
  const only = games.length === 1 ? games[0] : undefined
  const isLoading = games.length === 0 && !error
  const isSolo = only?.seats.max === 1
  const player = (
    <div class="home-player">
      {me?.needsAccount && me.kind === 'nobody' && me.signIn ? (
        <SignInLink class="button primary" />
      ) : (
        <NameField name={name} onChange={setName} />
      )}
      {!isSolo && only?.bots !== false && <LevelField level={botLevel} onChange={setBotLevel} />}
    </div>
  )

  return (
    <div class="home">
      <main class={isLoading ? 'home-loading' : undefined}>
        {only ? (
          <OnlyGame game={only}>
            {player}
            <div aria-busy={opening.isBusy}>
              <GameActions game={only} starts={starts} />
            </div>
          </OnlyGame>
        ) : (
          <section class="home-hero">
            <div>
              <h1>{t('Pull up a chair.')}</h1>
              <p class="home-lead">
                {t('Play bots right now, or friends from one link.')}{' '}
                {me?.kind === 'guest' && t('No account needed.')}
              </p>
            </div>
            <JoinForm />
          </section>
        )}
        <YourGames games={games} />
        {only ? (
          <HowToPlay game={only} />
        ) : (
          <section class="home-section" aria-label={t('Games')}>
            <header>
              <h2>{t('Pick a game')}</h2>
              {player}
            </header>
            <Problem text={error} />
            {error && (
              <button type="button" onClick={onRetry}>
                {t('Try again')}
              </button>
            )}
            <GameList games={games} starts={starts} isBusy={opening.isBusy || isLoading} />
          </section>
        )}
        {!isSolo && <OpenRooms games={games} />}
        {settingUp && RoomForm && (
          <RoomForm
            game={settingUp}
            botLevel={botLevel}
            onBotLevel={setBotLevel}
            onCreate={open}
            onClose={() => setSettingUp(undefined)}
          />
        )}
        <div class="toasts">
          <Problem text={opening.error ?? form.error} />
        </div>
      </main>
      <Footer games={games} />
    </div>
  )
}

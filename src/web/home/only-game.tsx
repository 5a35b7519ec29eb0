import type { ComponentChildren, VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { t } from '../text/language.ts'
import { GameArt } from './game-art.tsx'
import { JoinForm } from './join-form.tsx'
import { playerCount } from './settings.ts'

/** The top of a site that has one game. Its children are the ways to start. */
export function OnlyGame(props: { game: GameInfo; children: ComponentChildren }): VNode {
  const { game, children } = props
  return (
    <section class="home-only">
      <div class="home-only-cover">
        <GameArt gameId={game.id} />
        <div>
          <h1>{game.name}</h1>
          {game.summary && <p class="home-lead">{game.summary}</p>}
          <p>{playerCount(game)}</p>
        </div>
      </div>
      <div class="home-only-start">
        {children}
        {game.seats.max > 1 && <JoinForm />}
      </div>
    </section>
  )
}

/** A game's rules in brief, if it gives them. */
export function HowToPlay({ game }: { game: GameInfo }): VNode | null {
  if (!game.howToPlay?.length) return null
  return (
    <section class="home-section">
      <h2>{t('How to play')}</h2>
      <ul class="home-rules">
        {game.howToPlay.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </section>
  )
}

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { GameDefinition } from '../../engine/index.ts'
import { pageTitle } from '../site/brand.ts'
import { useGamePage } from '../site/page-context.ts'
import { navigate } from '../site/router.ts'
import { t } from '../text/language.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import {
  type Course,
  type Deal,
  loadCourse,
  playersUpTo,
  readCourse,
  saveCourse,
} from './course.ts'
import { DealForm } from './deal-form.tsx'
import { Fault } from './fault.tsx'
import { playCourse } from './session.ts'
import type { Played } from './use-history.ts'
import { Workbench } from './workbench.tsx'
import './inspector.css'

interface InspectorPageProps {
  gameId?: string | undefined
  games: readonly GameInfo[]
}

/** A game on an engine in the page, with nothing hidden from its author. */
export function InspectorPage({ games, gameId = games[0]?.id }: InspectorPageProps): VNode {
  useEffect(() => {
    document.title = pageTitle(t('Inspector'))
  }, [])
  return (
    <main class="inspector">
      <div class="inspector-row">
        <h1>{t('Inspector')}</h1>
        <select
          aria-label={t('Game')}
          value={gameId}
          onChange={(event) => navigate(`/inspect/${event.currentTarget.value}`)}
        >
          {games.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {gameId && <Rules key={gameId} gameId={gameId} />}
    </main>
  )
}

function Rules({ gameId }: { gameId: string }): VNode {
  const page = useGamePage(gameId)
  const { value } = useLoaded(async () => {
    const missing = new Error(t('This page does not have the rules of “{game}”.', { game: gameId }))
    if (!page?.rules) return { error: missing }
    return page.rules().then(
      (game) => ({ game }),
      (error: unknown) => ({ error }),
    )
  }, [])
  return value && 'game' in value ? <Dealer game={value.game} /> : <Fault error={value?.error} />
}

function Dealer({ game }: { game: GameDefinition }): VNode {
  const open = (course: Course): Played => ({ course, ...playCourse(game, course) })
  const dealt = (start: Deal) => open({ game: game.id, start, steps: [], at: 0 })
  const firstDeal = { players: playersUpTo(game.seats.min), seed: '1', options: {} }
  const [played, setPlayed] = useState(() => {
    const saved = loadCourse(game.id)
    return saved ? open(saved) : dealt(firstDeal)
  })
  const [failure, setFailure] = useState<unknown>()
  const [first] = played.entries
  const { start } = played.course

  /** A deal or a file that fails leaves the game in hand as it is. */
  async function switchTo(make: () => Played | Promise<Played | undefined>): Promise<void> {
    try {
      const next = await make()
      if (next?.entries.length === 0) throw next.error
      setFailure(undefined)
      if (next) setPlayed(next)
    } catch (error) {
      setFailure(error)
    }
  }
  async function openFile(file: File): Promise<Played | undefined> {
    const course = await readCourse(file)
    if (course.game === game.id) return open(course)
    saveCourse(course)
    navigate(`/inspect/${encodeURIComponent(course.game)}`)
    return undefined
  }

  return (
    <>
      <DealForm
        key={played}
        game={game}
        deal={'state' in start ? firstDeal : start}
        onDeal={(read) => switchTo(() => dealt(read()))}
        onFile={(file) => switchTo(() => openFile(file))}
        error={failure ?? (first ? undefined : played.error)}
      />
      {first && <Workbench key={first} game={game} first={first} played={played} />}
    </>
  )
}

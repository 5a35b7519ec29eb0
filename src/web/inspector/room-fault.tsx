import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { RoomInfo } from '../../client/index.ts'
import { useGamePage } from '../site/page-context.ts'
import { t } from '../text/language.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import { type Course, type Step, saveCourse } from './course.ts'
import { Fault } from './fault.tsx'
import { engineAt, playCourse } from './session.ts'

/** What a room's rules threw under `npm start`. The server knows no source lines, so it is thrown again here. */
export function RoomFault({ room }: { room: RoomInfo }): VNode | null {
  const page = useGamePage(room.game)
  const [isOpen, setOpen] = useState(true)
  const { error: message, snapshot, move } = room.fault ?? {}
  const deal = {
    players: room.seats.map(({ playerId }) => playerId),
    seed: 1,
    options: room.options,
  }
  const steps = move ? [move as Step] : []
  const course: Course = {
    game: room.game,
    start: (snapshot as Course['start']) ?? deal,
    steps,
    at: steps.length,
  }
  const { value: thrown } = useLoaded(async () => {
    try {
      const game = await page?.rules?.()
      const { entries: [first] = [], error } = game ? playCourse(game, course) : {}
      if (game && first) for (const id of deal.players) engineAt(game, first).legalActions(id)
      return error
    } catch (error) {
      return error
    }
  }, [])
  if (!isOpen) return null
  return (
    <section class="panel room-fault">
      <Fault
        lead={t('The rules failed')}
        error={thrown ?? Object.assign(new Error(message), { name: t('Server'), stack: '' })}
      />
      <div class="buttons">
        {thrown !== undefined && (
          <a class="button" href={`/inspect/${room.game}`} onClick={() => saveCourse(course)}>
            {t('Open in the inspector')}
          </a>
        )}
        <button type="button" onClick={() => setOpen(false)}>
          {t('Close')}
        </button>
      </div>
    </section>
  )
}

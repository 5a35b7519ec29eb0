import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { describeLineUpProblem } from './line-up.tsx'
import type { Visit } from './visit.ts'

interface StartProps {
  visit: Visit
  game: GameInfo | undefined
  /** Nobody seems to be coming, so bots are the way to a game. */
  offersBots: boolean
}

/** The host's ways to start a game. */
export function Start({ visit: { doc, connection }, game, offersBots }: StartProps): VNode {
  const { room } = doc
  const starting = useTask()
  const start = (bots: boolean) => () => starting.run(() => connection.start({ bots }))
  const areEnough = game !== undefined && room.seats.length >= game.seats.min
  const lack = areEnough && room.hostStarts && describeLineUpProblem(doc, game)
  const hasBots = room.bots !== false && room.seats.length < room.capacity
  return (
    <>
      <div class="buttons">
        {room.hostStarts && (
          <button type="button" onClick={() => starting.run(connection.shuffle)}>
            {t('Shuffle')}
          </button>
        )}
        {hasBots && (
          <button
            type="button"
            class={offersBots ? 'primary' : undefined}
            disabled={starting.isBusy}
            onClick={start(true)}
          >
            {offersBots ? t('Play bots instead') : t('Fill with bots')}
          </button>
        )}
        {(areEnough || !offersBots || !hasBots) && (
          <button
            type="button"
            class={hasBots ? undefined : 'primary'}
            disabled={starting.isBusy || !areEnough || Boolean(lack)}
            onClick={start(false)}
          >
            {t('Start now')}
          </button>
        )}
      </div>
      {lack && <small role="status">{lack}</small>}
      <Problem text={starting.error} />
    </>
  )
}

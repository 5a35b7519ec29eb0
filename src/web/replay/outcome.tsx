import type { VNode } from 'preact'
import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { describeEnd, headline } from '../text/ending.ts'
import { language, t } from '../text/language.ts'
import { isolatedName, nameOf } from '../text/names.ts'
import { listed } from '../text/phrases.ts'
import { describeResignations } from '../text/resigning.ts'
import { standings } from '../text/standings.ts'

interface OutcomeProps {
  doc: SeatDocument
  result: unknown
  events: readonly RoomEvent[]
  /** Whether anything but the replay itself says so. */
  isConfirmed: boolean
}

/** Who won, and the scores. The result may come from a file, and so be of any shape. */
export function Outcome({ doc, result, events, isConfirmed }: OutcomeProps): VNode | null {
  if (!isRecord(result) || !Array.isArray(result.winners)) return null
  const winners = result.winners.filter((id) => typeof id === 'string')
  const given = Object.entries(isRecord(result.scores) ? result.scores : {})
  const numbers = given.filter((entry): entry is [string, number] => typeof entry[1] === 'number')
  const scores = standings({ winners, scores: Object.fromEntries(numbers) })
  const view = doc.view && { ...doc.view, result: { winners } }
  const names = listed(winners.map((id) => isolatedName(doc, id)))
  const said = view
    ? headline({ ...doc, you: null, view })
    : winners.length > 1
      ? t('{names} share the win', { names })
      : names
        ? t('{name} wins', { name: names })
        : t('Nobody wins')
  const { endReason } = doc.room
  const resignations = describeResignations(doc, events)
  return (
    <section class="panel replay-result" aria-label={t('Result')}>
      <h2>{said}</h2>
      {endReason !== undefined && <p>{describeEnd(endReason)}</p>}
      {resignations && <p>{resignations}</p>}
      {!isConfirmed && <small>{t('So this replay says. This browser cannot confirm it.')}</small>}
      {scores.length > 0 && (
        <dl>
          {scores.map(([playerId, score]) => (
            <div key={playerId}>
              <dt>
                <bdi>{nameOf(doc, playerId)}</bdi>
              </dt>
              <dd>{score.toLocaleString(language())}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  )
}

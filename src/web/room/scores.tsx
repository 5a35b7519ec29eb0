import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import type { GameResult } from '../../engine/state/game-state.ts'
import { own } from '../../engine/utils/json.ts'
import { wordingOf } from '../site/game-details.ts'
import { language, t } from '../text/language.ts'
import { standings } from '../text/standings.ts'
import { SeatName } from './seat-list.tsx'
import './scores.css'

const MOST_ACROSS = 6

interface ScoresProps {
  doc: SeatDocument
  result: GameResult
}

/** Each player's score, best first, with its parts if the result has a breakdown. */
export function Scores({ doc, result }: ScoresProps): VNode | null {
  const { resigned = [], eliminated = [] } = doc.view ?? {}
  const scores = new Map(standings(result, [...resigned, ...eliminated]))
  const { breakdown = {} } = result
  const parts = [...new Set(Object.values(breakdown).flatMap((each) => Object.keys(each)))]
  const shown = (points: number | undefined) => points?.toLocaleString(language()) ?? '–'
  const named = (playerId: string) => (
    <SeatName doc={doc} playerId={playerId} name={playerId === doc.you ? t('You') : undefined} />
  )
  if (parts.length === 0) {
    return scores.size === 0 ? null : (
      <dl class="scores">
        {[...scores].map(([playerId, score]) => (
          <div key={playerId} data-won={result.winners.includes(playerId) || undefined}>
            <dt>{named(playerId)}</dt>
            <dd>{shown(score)}</dd>
          </div>
        ))}
      </dl>
    )
  }
  const wording = wordingOf(doc)
  const playerIds = [...new Set([...scores.keys(), ...Object.keys(breakdown)])]
  const lines = parts.map((part) => ({
    label: wording.label(part),
    points: (id: string) => own(own(breakdown, id) ?? {}, part),
  }))
  if (scores.size > 0) lines.push({ label: t('Total'), points: (id) => scores.get(id) })
  const players = playerIds.map((id) => ({
    heading: named(id),
    mark: result.winners.includes(id) ? 'breakdown-winner' : '',
  }))
  const labels = lines.map(({ label }, at) => ({
    heading: label,
    mark: at === parts.length ? 'breakdown-total' : '',
  }))
  // As on a score pad, players go across, unless they are too many for a phone.
  const isAcross = playerIds.length <= Math.max(MOST_ACROSS, lines.length)
  const [rows, columns] = isAcross ? [labels, players] : [players, labels]
  const cell = (line: number, player: number) => shown(lines[line]?.points(playerIds[player] ?? ''))
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="breakdown" aria-label={t('Scores')} tabIndex={0}>
      <table style={{ '--across': columns.length }}>
        <thead>
          <tr>
            <td />
            {columns.map(({ heading, mark }, x) => (
              <th key={x} scope="col" class={mark}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ heading, mark }, y) => (
            <tr key={y} class={mark}>
              <th scope="row">{heading}</th>
              {columns.map((column, x) => (
                <td key={x} class={column.mark}>
                  {isAcross ? cell(y, x) : cell(x, y)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  )
}

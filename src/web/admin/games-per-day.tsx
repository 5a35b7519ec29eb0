import type { VNode } from 'preact'
import type { DayCount } from '../../protocol/admin.ts'
import { gameName } from '../home/room-row.tsx'
import { counted } from '../text/phrases.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import type { ConsoleProps } from './console-props.ts'
import { Panel } from './controls.tsx'

const DAYS = 30
const DAY_MS = 86_400_000
const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' })
const COUNT = new Intl.NumberFormat('en', { notation: 'compact' })
const PLOT = { left: 36, right: 296, top: 10, bottom: 150 }

interface Day {
  readonly label: string
  readonly games: number
}

/** How many games started on each recent day, as a plot and as a table. */
export function GamesPerDay(props: ConsoleProps & { game: string | undefined }): VNode {
  const { admin, games, revision, game } = props
  const { value, error } = useLoaded(() => admin.gamesPerDay({ days: DAYS }), [revision])
  const days = value && everyDay(value.filter((count) => !game || count.game === game))
  const total = days?.reduce((sum, day) => sum + day.games, 0) ?? 0
  const kind = game ? ` of ${gameName(games, game)}` : ''
  const summary = `${counted(total, 'game')}${kind} started in the last ${DAYS} days (UTC).`
  return (
    <Panel title="Games a day">
      <p class="admin-note">{days ? summary : error ? 'They could not be counted.' : 'Loading…'}</p>
      {days && <Plot days={days} />}
      {days && <Figures days={days} />}
    </Panel>
  )
}

function everyDay(counts: readonly DayCount[]): Day[] {
  // This browser's clock may be behind the server's.
  const today = Math.max(Date.now(), ...counts.map(({ day }) => Date.parse(day)))
  return Array.from({ length: DAYS }, (_, index) => {
    const date = new Date(today - (DAYS - 1 - index) * DAY_MS)
    const ofDay = counts.filter(({ day }) => date.toISOString().startsWith(day))
    return { label: DATE.format(date), games: ofDay.reduce((sum, { games }) => sum + games, 0) }
  })
}

function Plot({ days }: { days: readonly Day[] }): VNode {
  const { left, right, top, bottom } = PLOT
  const most = Math.max(...days.map(({ games }) => games))
  const step = roundStep(most / 4)
  const steps = Math.max(1, Math.ceil(most / step))
  const ticks = Array.from({ length: steps + 1 }, (_, index) => index * step)
  const yOf = (games: number) => bottom - (games / (steps * step)) * (bottom - top)
  const width = (right - left) / days.length
  const label = `Games a day, from ${days[0]?.label} to ${days.at(-1)?.label}. The most is ${most}.`
  return (
    <svg class="admin-plot" viewBox="0 0 316 174" role="img" aria-label={label}>
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${yOf(tick)})`}>
          <line x1={left} x2={right} />
          <text x={left - 6} y="4" text-anchor="end">
            {COUNT.format(tick)}
          </text>
        </g>
      ))}
      {days.map(({ label, games }, index) => {
        // A quiet day beside a busy one must not look like a day with no game.
        const height = games && Math.max(1.5, bottom - yOf(games))
        return (
          <g key={label} transform={`translate(${left + (index + 0.5) * width} ${bottom})`}>
            <rect x={1 - width / 2} y={-height} width={width - 2} height={height} rx="1">
              <title>{`${label}: ${counted(games, 'game')}`}</title>
            </rect>
            {(days.length - 1 - index) % 7 === 0 && (
              <>
                <line y2="5" />
                <text y="19" text-anchor="middle">
                  {label}
                </text>
              </>
            )}
          </g>
        )
      })}
    </svg>
  )
}

/** The first of 1, 2, 5, 10, 20 and so on that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)))
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10)
}

function Figures({ days }: { days: readonly Day[] }): VNode {
  return (
    <details class="admin-figures">
      <summary>Show as a table</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">Day</th>
            <th scope="col">Games</th>
          </tr>
        </thead>
        <tbody>
          {[...days].reverse().map(({ label, games }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}

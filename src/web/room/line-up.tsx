// The teams and roles of a waiting room.
import type { VNode } from 'preact'
import type { GameInfo, SeatDocument } from '../../client/index.ts'
import { lineUpProblem, type Place } from '../../engine/run/line-up.ts'
import { own } from '../../engine/utils/json.ts'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import { asColor } from '../table/cards/face.ts'
import { t } from '../text/language.ts'
import './line-up.css'

interface LineUpProps {
  doc: SeatDocument
  game: GameInfo
  /** Absent for someone who only watches. */
  onChoose?: ((place: Place) => void) | undefined
}

/** Each team with its roles and who has chosen them. Choosing one's own place again gives it up. */
export function LineUp({ doc, game, onChoose }: LineUpProps): VNode {
  const { seats } = doc.room
  const wording = wordingOf(doc)
  const terms = detailsOf(game.id)?.table?.terms ?? {}
  const roles = game.roles ? Object.keys(game.roles) : [undefined]

  function post(team: string | undefined, role: string | undefined): VNode {
    const place = { ...(team !== undefined && { team }), ...(role !== undefined && { role }) }
    const holders = seats.filter((seat) => seat.team === team && seat.role === role)
    const isOwn = holders.some(({ playerId }) => playerId === doc.you)
    const chosen = seats.map((seat) => (seat.playerId === doc.you ? place : seat))
    const isFull = !isOwn && lineUpProblem(game, chosen)?.code === 'TOO_MANY'
    const label = role === undefined ? t('Join') : wording.label(role)
    return (
      <div key={role} class="line-up-post">
        {onChoose ? (
          <button
            type="button"
            aria-label={team === undefined ? label : `${wording.label(team)}: ${label}`}
            aria-pressed={isOwn}
            disabled={isFull}
            // The second half of a double tap would give the place up again.
            onClick={({ detail: taps }) => taps < 2 && onChoose(isOwn ? {} : place)}
          >
            {label}
          </button>
        ) : (
          role !== undefined && <small>{label}</small>
        )}
        <ul>
          {holders.map(({ playerId, name }) => (
            <li key={playerId}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    )
  }

  return (
    <section class="line-up" aria-label={t('Teams and roles')}>
      {(game.teams ?? [undefined]).map((team) => (
        <div key={team} style={{ '--team': asColor(own(terms, team ?? '')?.color) }}>
          {team !== undefined && <h3>{wording.label(team)}</h3>}
          {roles.map((role) => post(team, role))}
        </div>
      ))}
    </section>
  )
}

/** What the line-up lacks, if a game could not start with it. */
export function describeLineUpProblem(doc: SeatDocument, game: GameInfo): string | undefined {
  const { code, team, role, count = 0 } = lineUpProblem(game, doc.room.seats) ?? {}
  if (code !== 'TOO_FEW') return undefined
  const place = [team, role].flatMap((name) => (name ? wordingOf(doc).label(name) : [])).join(': ')
  return t('“{place}” needs at least {count, plural, one {# player} other {# players}}.', {
    place,
    count,
  })
}

import type { VNode } from 'preact'
import { own } from '../../../engine/utils/json.ts'
import { describePresence } from '../../text/describe.ts'
import { t } from '../../text/language.ts'
import { nameOf } from '../../text/names.ts'
import { isEliminated, outBadge } from '../../text/resigning.ts'
import { SeatMark } from '../board/piece.tsx'
import { asColor } from '../cards/face.ts'
import { isActive } from '../cards/slots.ts'
import { targetProps, Zone } from '../cards/zone.tsx'
import { Part } from '../own/part.tsx'
import { Avatar } from '../parts/avatar.tsx'
import { Bank } from '../parts/bank.tsx'
import type { Scene, Target } from '../scene.ts'
import { type PlacedZone, planPlace } from './plan.ts'
import { roleOf, teamOf, usualRole } from './sides.ts'
import { Term, Values } from './values.tsx'

interface PlaceProps {
  scene: Scene
  playerId: string
  /** Which of the reader's neighbours they are, if that is to be marked. */
  side?: 'left' | 'right' | undefined
}

/** A player's place: who they are, what is known of them, and their cards. */
export function Place({ scene, playerId, side }: PlaceProps): VNode {
  const { doc, wording } = scene
  const { waitingFor, teams = {}, question } = doc.view
  const seat = doc.room.seats.find((taken) => taken.playerId === playerId)
  const name = nameOf(doc, playerId)
  const target: Target = `player:${playerId}`
  const { zones, values } = planPlace(scene, playerId)
  const isOut = isEliminated(doc.view, playerId)
  const isOtherPerson = !seat?.bot && playerId !== doc.you
  const presence =
    seat && (isOut ? outBadge(doc.view, seat) : isOtherPerson && describePresence(seat, doc.room))
  const hasPieces = scene.table.colors !== undefined || Object.keys(scene.boards).length > 0
  const at = doc.view.players.findIndex(({ id }) => id === playerId)
  const isAwaited = waitingFor.includes(playerId)
  // A role's badge says more than that of its team.
  const hasBadge = values.some(
    ([name, value]) => !wording.isTyped(name) && own(scene.table.terms ?? {}, String(value)),
  )
  const team = teamOf(scene, playerId)
  const role = roleOf(scene, playerId)
  const otherTeams = Object.keys(teams).filter(
    (name) => name !== team && !hasBadge && teams[name]?.includes(playerId),
  )
  // The open question marks those whom it is about, if the game has a word for their part in it.
  const parts = Object.entries(question?.about ?? {}).flatMap(([field, value]) =>
    !wording.isTyped(field) && [value].flat().includes(playerId)
      ? (wording.message('term', field) ?? [])
      : [],
  )
  const titles = Object.entries(scene.table.values ?? {}).filter(
    ([name, look]) => look?.as === 'title' && [doc.view.variables[name]].flat().includes(playerId),
  )
  const draw = ({ id, look }: PlacedZone) => (
    <Zone key={id} scene={scene} id={id} look={look} holder={playerId} />
  )
  const open = zones.filter(({ look }) => look !== 'count')

  return (
    <div
      class="place"
      data-team={team}
      style={team && { '--team': asColor(own(scene.table.terms ?? {}, team)?.color) }}
      data-resigned={seat?.resigned}
      data-eliminated={isOut || undefined}
      aria-current={isAwaited || undefined}
    >
      <Part of={({ Place }) => Place} props={{ playerId }}>
        <div class="place-plate">
          {isActive(scene, target) && (
            <button class="place-target" aria-label={name} {...targetProps(scene, target)} />
          )}
          <h2 class="place-name" data-moves={target}>
            <Avatar playerId={playerId} name={name} />
            <bdi title={name}>{playerId === doc.you ? t('You') : name}</bdi>
            {hasPieces && <SeatMark scene={scene} seat={at} />}
            {isAwaited && <span class="part-spoken"> {t('(to move)')}</span>}
          </h2>
          <span class="place-marks">
            {side && (
              <span class="place-mark" data-side={side}>
                {side === 'left' ? t('Your left') : t('Your right')}
              </span>
            )}
            {titles.map(([name, look]) => (
              <span key={name} class="place-mark" data-title data-icon={look?.icon}>
                <span>{wording.label(name)}</span>
              </span>
            ))}
            {[...parts, ...(presence ? [presence] : [])].map((mark) => (
              <span key={mark} class="place-mark" data-part={mark !== presence || undefined}>
                {mark}
              </span>
            ))}
            {!isOut && <Bank seat={seat} />}
          </span>
          <div class="place-facts">
            <Values context={scene} values={values} />
            {team && <Term context={scene} term={team} text={wording.label(team)} data-team />}
            {role && (
              <Term
                context={scene}
                term={role}
                text={wording.label(role)}
                data-role
                data-usual={role === usualRole(scene) || undefined}
              />
            )}
            {otherTeams.map((name) => (
              <Term key={name} context={scene} term={name} />
            ))}
            {zones.filter(({ look }) => look === 'count').map(draw)}
          </div>
        </div>
        {open.length > 0 && <div class="place-zones">{open.map(draw)}</div>}
      </Part>
    </div>
  )
}

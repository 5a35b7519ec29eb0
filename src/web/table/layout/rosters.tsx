// Players who hold nothing are lists of names, one for each team.
import type { VNode } from 'preact'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { useArrowKeys } from '../../ui/use-arrow-keys.ts'
import { asColor } from '../cards/face.ts'
import type { Scene } from '../scene.ts'
import { Place } from './place.tsx'
import { type Contents, planPlace } from './plan.ts'
import { byTeam, isByTeam, roleOf, teamOf } from './sides.ts'
import { Term } from './values.tsx'
import './rosters.css'

/** Whether everyone is in a team, and has no cards or values at their place. */
export function hasRosters(scene: Scene): boolean {
  return scene.doc.view.players.every(({ id }) => {
    if (teamOf(scene, id) === undefined) return false
    const { zones, values } = planPlace(scene, id)
    return zones.length + values.length === 0
  })
}

/** Each team with its players, and its share of the `values` that are kept by team. */
export function Rosters({ scene, values }: { scene: Scene; values: Contents['values'] }): VNode {
  const { doc, table, wording, teams = [] } = scene
  const ids = byTeam(
    scene,
    doc.view.players.map(({ id }) => id),
  )
  return (
    <section class="rosters" aria-label={t('Players')} ref={useArrowKeys<HTMLElement>()}>
      {teams.map((team) => {
        const members = ids.filter((id) => teamOf(scene, id) === team)
        const { color, icon } = own(table.terms ?? {}, team) ?? {}
        const shares = values.map(([name, value]) => ({
          name,
          share: isByTeam(scene, value) && value[team],
        }))
        return (
          <section
            key={team}
            class="roster"
            aria-label={wording.label(team)}
            style={{ '--team': asColor(color) }}
            data-awaited={members.some((id) => doc.view.waitingFor.includes(id)) || undefined}
          >
            <p class="roster-head">
              <b data-icon={icon}>{wording.label(team)}</b>
              {shares.map(
                ({ name, share }) =>
                  typeof share === 'number' && (
                    <span key={name}>
                      <small>{wording.label(name)}</small> <b>{wording.value(share)}</b>
                    </span>
                  ),
              )}
            </p>
            <div class="roster-places">
              {members.map((id) => (
                <Place key={id} scene={scene} playerId={id} />
              ))}
            </div>
            {shares.map(
              ({ name, share }) =>
                Array.isArray(share) &&
                share.length > 0 && (
                  <ul key={name} class="roster-list" aria-label={wording.label(name)}>
                    {share.map((item, at) => (
                      <li key={at}>{wording.value(item, name)}</li>
                    ))}
                  </ul>
                ),
            )}
          </section>
        )
      })}
    </section>
  )
}

/** The reader's team and role. */
export function OwnSide({ scene, playerId }: { scene: Scene; playerId: string }): VNode {
  const names = [teamOf(scene, playerId), roleOf(scene, playerId)].flatMap((name) => name ?? [])
  return (
    <p class="own-side">
      {t('You')}
      {names.map((name) => (
        <Term key={name} context={scene} term={name} text={scene.wording.label(name)} />
      ))}
    </p>
  )
}

import type { VNode } from 'preact'
import { t } from '../../text/language.ts'
import { useArrowKeys } from '../../ui/use-arrow-keys.ts'
import { seatsAround } from '../parts/seats-around.ts'
import type { Scene } from '../scene.ts'
import { Recap } from '../story/recap.tsx'
import { AreaView, type LayoutProps } from './layout.tsx'
import { Place } from './place.tsx'
import { planMiddle } from './plan.ts'
import './ring.css'

/** By the number of players, where they sit on a clock's face, from the reader onward. */
const HOURS: Readonly<Record<number, readonly number[]>> = {
  2: [6, 12],
  3: [6, 10, 2],
  4: [6, 9, 12, 3],
  5: [6, 9, 11, 1, 3],
  6: [6, 8, 10, 12, 2, 4],
  7: [6, 8, 10, 11, 1, 2, 4],
  8: [6, 8, 9, 10, 12, 2, 3, 4],
  9: [6, 8, 9, 10, 11, 1, 2, 3, 4],
}

/** Whether the game asks for a ring, and has room in one. */
export function isRing({ doc, table, boards }: Scene): boolean {
  return (
    table.seating === 'ring' && doc.view.players.length in HOURS && Object.keys(boards).length === 0
  )
}

/** The players around an oval, with the middle inside it. It takes the room that the moves leave. */
export function Ring({ scene, latest, children }: LayoutProps): VNode {
  const { doc } = scene
  const ids = [...(doc.you === null ? [] : [doc.you]), ...seatsAround(doc)]
  const isAwaited = doc.legal.some(({ optional }) => !optional)
  return (
    <div class="layout-ring">
      <div class="ring" ref={useArrowKeys<HTMLDivElement>()}>
        <section class="ring-middle" aria-label={t('Table')}>
          <Recap scene={scene} />
          {planMiddle(scene).map((area) => (
            <AreaView key={area.name} scene={scene} area={area} boards={[]} />
          ))}
        </section>
        <ul aria-label={t('Players')}>
          {ids.map((id, at) => (
            <li key={id} class="ring-seat" data-hour={HOURS[ids.length]?.[at]}>
              <Place scene={scene} playerId={id} />
            </li>
          ))}
        </ul>
      </div>
      <section class={isAwaited ? 'ring-moves awaited' : 'ring-moves'} aria-label={t('Your moves')}>
        <p class="latest" aria-live="polite">
          <span>{latest.at(-1)}</span>
        </p>
        {children}
      </section>
    </div>
  )
}

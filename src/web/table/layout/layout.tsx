import type { ComponentChildren, VNode } from 'preact'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { useArrowKeys } from '../../ui/use-arrow-keys.ts'
import { Board } from '../board/board.tsx'
import { Zone } from '../cards/zone.tsx'
import { BoardPart } from '../own/own-board.tsx'
import { Part, useHasPart } from '../own/part.tsx'
import { seatsAround } from '../parts/seats-around.ts'
import type { Scene } from '../scene.ts'
import { Place } from './place.tsx'
import { type PlacedArea, planMiddle } from './plan.ts'
import { useFit } from './use-fit.ts'
import { Values } from './values.tsx'

/** From this many piles in the middle, they are drawn as low tiles. */
const MARKET_PILES = 10
/** As many characters as fit two lines on a phone. */
const MAX_LATEST_LENGTH = 90

interface LayoutProps {
  scene: Scene
  /** What has just happened. */
  latest: readonly string[]
  /** The controls. */
  children: ComponentChildren
}

/** The other players, the middle, and the reader's own place, at the largest size that fits. */
export function Layout({ scene, latest, children }: LayoutProps): VNode {
  const { doc } = scene
  const others = seatsAround(doc)
  const areas = planMiddle(scene, useHasPart('Board'))
  const piles = areas.flatMap(({ zones }) => zones).filter(({ look }) => look === 'pile')
  const isAwaited = doc.legal.some(({ optional }) => !optional)
  return (
    <div
      class="layout"
      ref={useFit<HTMLDivElement>()}
      data-board={areas.some(({ board }) => board !== undefined) || undefined}
      data-market={piles.length >= MARKET_PILES || undefined}
    >
      <div class="far">
        <Group class="opponents" label={t('Players')} count={others.length}>
          {others.map((id) => (
            <Place key={id} scene={scene} playerId={id} />
          ))}
        </Group>
        <section class="middle" aria-label={t('Table')}>
          {areas.map((area) => (
            <AreaView key={area.name} scene={scene} area={area} />
          ))}
        </section>
      </div>
      {/* On a phone the log is out of sight. */}
      <p class="latest" aria-live="polite">
        <span>{latest.slice(latest.join('').length > MAX_LATEST_LENGTH ? -1 : 0).join(' · ')}</span>
      </p>
      <section class={isAwaited ? 'near awaited' : 'near'} aria-label={t('Your moves')}>
        {doc.you !== null && (
          <Group class="own">
            <Place scene={scene} playerId={doc.you} />
          </Group>
        )}
        {children}
      </section>
    </div>
  )
}

function AreaView({ scene, area }: { scene: Scene; area: PlacedArea }): VNode {
  const { board, zones, values } = area
  const zoneIds: readonly string[] = zones.map(({ id }) => id)
  const name = own(scene.table.areas ?? {}, area.name) ? area.name : ''
  return (
    <>
      {board !== undefined && (
        <div class="area-board">
          <BoardPart name={board}>
            <Board scene={scene} name={board} />
          </BoardPart>
        </div>
      )}
      <Part of={({ Area }) => Area} props={{ name, zoneIds }}>
        {zones.length + values.length > 0 && (
          <Group class="area" count={zones.length}>
            {zones.map(({ id, look }) => (
              <Zone key={id} scene={scene} id={id} look={look} />
            ))}
            <Values context={scene} values={values} />
          </Group>
        )}
      </Part>
    </>
  )
}

interface GroupProps {
  class: string
  label?: string
  count?: number
  children: ComponentChildren
}

/** Its buttons are one tab stop. */
function Group({ class: name, label, count = 0, children }: GroupProps): VNode {
  // On a phone, rows of equal length.
  const columns = count <= 3 ? count : count === 4 ? 2 : 3
  return (
    <section
      class={name}
      aria-label={label}
      ref={useArrowKeys<HTMLElement>()}
      data-count={count}
      style={{ '--count': count, '--columns': columns }}
    >
      {children}
    </section>
  )
}

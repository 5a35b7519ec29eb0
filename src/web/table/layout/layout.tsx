import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { useArrowKeys } from '../../ui/use-arrow-keys.ts'
import { Board } from '../board/board.tsx'
import { Zone } from '../cards/zone.tsx'
import { BoardPart } from '../own/own-board.tsx'
import { Part, useHasPart } from '../own/part.tsx'
import { seatsAround } from '../parts/seats-around.ts'
import type { Scene } from '../scene.ts'
import { Recap } from '../story/recap.tsx'
import { isTrick, Trick } from '../story/trick.tsx'
import { Place } from './place.tsx'
import { type PlacedArea, planMiddle } from './plan.ts'
import { Prices } from './prices.tsx'
import { hasRosters, OwnSide, Rosters } from './rosters.tsx'
import { byTeam, isByTeam } from './sides.ts'
import { Unfolded } from './unfolded.tsx'
import { useFit } from './use-fit.ts'
import { Values } from './values.tsx'

/** From this many piles in the middle, they are drawn as low tiles. */
const MARKET_PILES = 10
/** From this many other players, a folded table marks one's neighbours. */
const MARKED_FROM = 4
/** As many characters as fit two lines on a phone. */
const MAX_LATEST_LENGTH = 90
/** The buttons of a game's own `Area`. The default areas and the boards have keys of their own. */
const OWN_BUTTONS = '[role="button"]:not(.area *, .area-board *)'

/** What a layout draws. */
export interface LayoutProps {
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
  const hasOwnPlace = useHasPart('Place')
  const isListed = !hasOwnPlace && hasRosters(scene)
  const planned = planMiddle(scene, useHasPart('Board'))
  // A list of a team's players is headed by its share of what is counted by team.
  const shares = planned
    .flatMap(({ values }) => values)
    .filter(([, value]) => isListed && isByTeam(scene, value))
  const areas = planned.map((area) => ({
    ...area,
    values: area.values.filter((each) => !shares.includes(each)),
  }))
  const piles = areas.flatMap(({ zones }) => zones).filter(({ look }) => look === 'pile')
  const isAwaited = doc.legal.some(({ optional }) => !optional)
  const boards = areas.flatMap(({ board }) => board ?? [])
  const root = useFit<HTMLDivElement>(boards.length > 0, others.length, isListed)
  const middle = useArrowKeys<HTMLElement>(OWN_BUTTONS)
  const [open, setOpen] = useState<'players' | 'middle' | 'own'>()
  const hasTableaus = Object.values(scene.table.player?.zones ?? {}).includes('tableau')
  const sideOf = (at: number) => {
    if (doc.you === null || others.length < (hasTableaus ? 2 : MARKED_FROM)) return undefined
    return at === 0 ? 'left' : at === others.length - 1 ? 'right' : undefined
  }
  const drawOthers = () => (
    <Group class="opponents" label={t('Players')} count={others.length}>
      {byTeam(scene, others).map((id) => (
        <Place key={id} scene={scene} playerId={id} side={sideOf(others.indexOf(id))} />
      ))}
    </Group>
  )
  const drawOwn = (opener?: VNode) =>
    doc.you !== null && (
      <Group class="own">
        <Place scene={scene} playerId={doc.you} />
        {opener}
      </Group>
    )
  const drawArea = (area: PlacedArea) => (
    <AreaView key={area.name} scene={scene} area={area} boards={boards} />
  )
  const boardless = areas.map((area) => ({ ...area, board: undefined }))
  const labels = { players: t('Show all players'), middle: t('Show more'), own: t('Show more') }
  const opener = (part: NonNullable<typeof open>, hiding: string) => (
    <button
      type="button"
      class={`unfold unfold-${part}`}
      data-opens={hiding}
      aria-label={labels[part]}
      aria-haspopup="dialog"
      onClick={() => setOpen(part)}
    />
  )
  function openStrip({ target }: MouseEvent): void {
    const isFolded = root.current?.querySelector('.unfold-players')?.checkVisibility()
    if (isFolded && target instanceof Element && !target.closest('button')) setOpen('players')
  }
  return (
    <>
      <div
        class="layout"
        ref={root}
        data-board={boards.length > 0 || undefined}
        data-rosters={isListed ? scene.teams?.length : undefined}
        data-market={piles.length >= MARKET_PILES || undefined}
      >
        <div class="far">
          {isListed ? (
            <Rosters scene={scene} values={shares} />
          ) : (
            // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: it only widens the button, which takes keys
            <div class="others" onClick={openStrip}>
              {drawOthers()}
              {opener('players', '.opponents, .area[data-minor]')}
            </div>
          )}
          <section class="middle" aria-label={t('Table')} ref={middle}>
            <Recap scene={scene} />
            {areas.map(drawArea)}
            {opener('middle', '.area')}
          </section>
        </div>
        <p class="latest" aria-live="polite">
          <span>
            {latest.slice(latest.join('').length > MAX_LATEST_LENGTH ? -1 : 0).join(' · ')}
          </span>
        </p>
        <section class={isAwaited ? 'near awaited' : 'near'} aria-label={t('Your moves')}>
          {isListed && doc.you !== null ? (
            <OwnSide scene={scene} playerId={doc.you} />
          ) : (
            drawOwn(opener('own', '.own'))
          )}
          {children}
        </section>
      </div>
      {open && (
        <Unfolded label={t('Table')} onClose={() => setOpen(undefined)}>
          {open === 'players' && drawOthers()}
          {open === 'own'
            ? drawOwn()
            : boardless.filter(({ minor }) => minor || open === 'middle').map(drawArea)}
        </Unfolded>
      )}
    </>
  )
}

interface AreaViewProps {
  scene: Scene
  area: PlacedArea
  /** All the boards of the table, which share a wide screen. */
  boards: readonly string[]
}

/** One part of the middle. */
export function AreaView({ scene, area, boards }: AreaViewProps): VNode {
  const { board, zones, values, prices, minor } = area
  const zoneIds: readonly string[] = zones.map(({ id }) => id)
  const name = own(scene.table.areas ?? {}, area.name) ? area.name : ''
  return (
    <>
      {board !== undefined && (
        <div
          class="area-board"
          style={{ '--at': boards.indexOf(board), '--boards': boards.length }}
        >
          <BoardPart name={board} ghost={scene.ghost}>
            <Board scene={scene} name={board} />
          </BoardPart>
        </div>
      )}
      <Part of={({ Area }) => Area} props={{ name, zoneIds }}>
        {(zones.length + values.length > 0 || prices) && (
          <Group class="area" count={zones.length} isMinor={minor}>
            {zones.map(({ id, look }) =>
              isTrick(scene, id) ? (
                <Trick key={id} scene={scene} id={id} />
              ) : (
                <Zone key={id} scene={scene} id={id} look={look} />
              ),
            )}
            <Values context={scene} values={values} />
            {prices && <Prices scene={scene} prices={prices} />}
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
  isMinor?: boolean | undefined
  children: ComponentChildren
}

/** Its buttons are one tab stop. */
function Group({ class: name, label, count = 0, isMinor, children }: GroupProps): VNode {
  // On a phone, rows of equal length.
  const columns = count <= 3 ? count : count === 4 ? 2 : 3
  return (
    <section
      class={name}
      aria-label={label}
      ref={useArrowKeys<HTMLElement>()}
      data-count={count}
      data-minor={isMinor || undefined}
      style={{ '--count': count, '--columns': columns }}
    >
      {children}
    </section>
  )
}

import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import type { ResolvedPhase } from '../game/state.ts'
import { boardOf, type Position } from '../position.ts'
import { Arrows, Badges } from './arrows.tsx'
import { GEOMETRY } from './geometry.ts'
import type { Mark } from './marks.ts'
import { placeName } from './names.ts'
import { middleOf, pointOf } from './places.ts'
import { describeReason } from './reasons.ts'
import { Terrain } from './terrain.tsx'
import { t } from './text.ts'
import { Units } from './units.tsx'
import { useMapCamera } from './use-map-camera.ts'
import { outcomeName, phaseName } from './words.ts'

interface MapProps {
  readonly position: Position
  readonly after: ResolvedPhase | undefined
  readonly marks: readonly Mark[]
  /** The power whose country a small screen starts at. */
  readonly power: string | undefined
  readonly selected: string | undefined
  readonly lit: readonly string[]
  onTap(province: string): void
}

/** The board, to pan, zoom and tap. */
export function BoardMap(props: MapProps): JSX.Element {
  const { position, after, marks, power, selected, lit, onTap } = props
  const board = boardOf(position)
  const camera = useMapCamera(power ? middleOf(board.homesOf(power).map(pointOf)) : undefined)
  const [pointed, setPointed] = useState<string>()
  // A finger never leaves, and its caption would go on covering the provinces to choose from.
  useEffect(() => setPointed(undefined), [selected, position])
  useEffect(() => {
    if (selected) camera.reveal(pointOf(selected))
  }, [selected])

  // Kept between renders, so that a drag changes nothing but the view box.
  const layers = useMemo(
    () => (
      <>
        <Terrain position={position} lit={lit} selected={selected} />
        <Arrows marks={marks} />
        <Units position={position} after={after} />
        <Badges marks={marks} />
      </>
    ),
    [position, after, marks, lit, selected],
  )

  const result = marks.find(({ order }) => order.unit.province === pointed)?.result
  return (
    <div class="dip-map">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the panel has a button for every tap */}
      <div
        class="dip-frame"
        role="application"
        aria-label={t('Map of Europe, {phase}. Arrow keys pan; plus and minus zoom.', {
          phase: phaseName(position),
        })}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that pan and zoom
        tabIndex={0}
        ref={camera.frame}
        {...camera.handlers}
        onPointerOver={(event) => setPointed(provinceAt(event))}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        onClick={(event) => {
          const province = provinceAt(event)
          if (province && !camera.wasDragged()) onTap(province)
        }}
      >
        <svg viewBox={camera.viewBox} aria-hidden="true">
          <rect class="dip-impassable" width={GEOMETRY.width} height={GEOMETRY.height} />
          {layers}
        </svg>
      </div>
      {pointed && (
        <p class="dip-caption">
          <b>{placeName(board, pointed)}</b>
          {result && ` · ${result.order}: ${describeReason(result) ?? outcomeName(result.status)}`}
        </p>
      )}
      <div class="dip-zoom">
        <button type="button" aria-label={t('Zoom in')} onClick={() => camera.zoom(1)}>
          +
        </button>
        <button type="button" aria-label={t('Zoom out')} onClick={() => camera.zoom(-1)}>
          −
        </button>
        <button type="button" aria-label={t('Show the whole map')} onClick={camera.showAll}>
          <svg class="dip-glyph" viewBox="0 0 16 16" aria-hidden="true">
            <path d="M2 6V2h4m4 0h4v4m0 4v4h-4m-4 0H2v-4" />
          </svg>
        </button>
      </div>
    </div>
  )
}

function provinceAt({ target }: Event): string | undefined {
  if (!(target instanceof Element)) return undefined
  return target.closest<SVGElement>('[data-province]')?.dataset.province
}

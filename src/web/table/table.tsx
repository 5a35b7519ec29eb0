import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { TableModule, TableProps } from '../site/game-page.ts'
import { EnlargeCardProvider } from './cards/enlarged-card.tsx'
import { Layout } from './layout/layout.tsx'
import { isRing, Ring } from './layout/ring.tsx'
import { Part, PartsContext } from './own/part.tsx'
import type { Parts } from './own/part-props.ts'
import { useScene } from './own/use-scene.tsx'
import { Felt } from './parts/seat.tsx'
import { useLatest } from './story/use-latest.ts'

/** The generic table: any game, drawn from its seat document, its `table` and `words`, and its own parts. */
export function Table(
  props: TableProps & { module?: Parts & Pick<TableModule, 'describeEvent'> },
): VNode {
  const { module = {} } = props
  const { scene, moves, picker } = useScene(props)
  const { doc } = scene
  const { prompt, controls, sheet } = moves
  // Parts rely on each other, as controls may on a board. So if one throws, all give way.
  const [hasFailed, setFailed] = useState(false)
  function onError(error: unknown): void {
    reportError(error)
    setFailed(true)
  }
  const latest = useLatest(module, scene)
  const Seating = isRing(scene) ? Ring : Layout
  const isPlaying = doc.you !== null && doc.room.status === 'playing'

  return (
    <PartsContext.Provider value={hasFailed ? undefined : { parts: module, picker, onError }}>
      <Felt class="generic">
        <EnlargeCardProvider context={scene}>
          <div class="layout-frame" inert={sheet !== undefined}>
            <Seating scene={scene} latest={latest}>
              {isPlaying && (
                <div class="actions">
                  <p class="next-step" aria-live="polite">
                    {doc.legal.length > 0 && prompt}
                  </p>
                  <Part of={({ Controls }) => Controls} props={{}}>
                    {controls}
                  </Part>
                </div>
              )}
            </Seating>
          </div>
          {sheet}
        </EnlargeCardProvider>
      </Felt>
    </PartsContext.Provider>
  )
}

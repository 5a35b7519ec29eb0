import type { VNode } from 'preact'
import type { TableProps } from '../site/game-page.ts'
import { detailsOf, wordingOf } from '../site/use-game-details.ts'
import { describeEvent } from '../text/describe-event.ts'
import { Reading } from './cards/reader.tsx'
import { Layout } from './layout/layout.tsx'
import { Felt } from './parts/seat.tsx'
import type { Scene } from './scene.ts'
import { useMoves } from './use-moves.tsx'

/** The generic table: any game, drawn from its seat document and from its `table` and `words`. */
export function Table(props: TableProps): VNode {
  const details = detailsOf(props.doc.room.game)
  const wording = wordingOf(props.doc)
  const { prompt, controls, ...moves } = useMoves(props, details, wording)
  const scene: Scene = {
    ...moves,
    table: details?.table ?? {},
    boards: details?.boards ?? {},
    wording,
  }
  const latest = props.events
    .slice(-6)
    .flatMap((event) => describeEvent(props.doc, event) || [])
    .slice(-2)
  const isPlaying = props.doc.you !== null && props.doc.room.status === 'playing'

  return (
    <Felt class="generic">
      <Reading looks={scene}>
        <div class="layout-frame">
          <Layout scene={scene} latest={latest}>
            {isPlaying && (
              <div class="actions">
                <p class="next-step" aria-live="polite">
                  {props.doc.legal.length > 0 && prompt}
                </p>
                {controls}
              </div>
            )}
          </Layout>
        </div>
      </Reading>
    </Felt>
  )
}

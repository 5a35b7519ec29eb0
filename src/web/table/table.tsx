import type { VNode } from 'preact'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import type { TableModule, TableProps } from '../site/game-page.ts'
import { eventText } from '../text/describe-event.ts'
import { EnlargeCardProvider } from './cards/enlarged-card.tsx'
import { Layout } from './layout/layout.tsx'
import { useMoves } from './moves/use-moves.tsx'
import { usePaced } from './moves/use-paced.ts'
import { Felt } from './parts/seat.tsx'
import type { Scene } from './scene.ts'

/** The generic table: any game, drawn from its seat document and from its `table` and `words`. */
export function Table(given: TableProps & Pick<TableModule, 'describeEvent'>): VNode {
  const props = { ...given, doc: usePaced(given.doc) }
  const details = detailsOf(props.doc.room.game)
  const wording = wordingOf(props.doc)
  const { prompt, controls, sheet, ...moves } = useMoves(props, details, wording)
  const scene: Scene = {
    ...moves,
    table: details?.table ?? {},
    boards: details?.boards ?? {},
    wording,
  }
  const latest = props.events
    .filter(({ seq }) => seq <= props.doc.seq)
    .slice(-6)
    .flatMap((event) => eventText(given, props.doc, event, wording) || [])
    .slice(-2)
  const isPlaying = props.doc.you !== null && props.doc.room.status === 'playing'

  return (
    <Felt class="generic">
      <EnlargeCardProvider context={scene}>
        <div class="layout-frame" inert={sheet !== undefined}>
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
        {sheet}
      </EnlargeCardProvider>
    </Felt>
  )
}

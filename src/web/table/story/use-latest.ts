import { useRef } from 'preact/hooks'
import type { RoomEvent } from '../../../client/index.ts'
import type { TableModule } from '../../site/game-page.ts'
import { eventText } from '../../text/describe-event.ts'
import { useChanges } from '../../text/use-changes.ts'
import type { Scene } from '../scene.ts'

const LOOKED_BACK = 8

/** The last two things that happened, in words. A move that announced nothing is told by what it changed. */
export function useLatest(
  module: Pick<TableModule, 'describeEvent'>,
  { shown: doc, events, wording }: Scene,
): string[] {
  const changes = useChanges(doc)
  // Each is worded once, while the cards that it names are in sight.
  const texts = useRef(new WeakMap<RoomEvent, string | undefined>()).current
  const textOf = (event: RoomEvent) => {
    if (!texts.has(event)) texts.set(event, eventText(module, doc, event, wording))
    return texts.get(event) || []
  }
  return Array.from({ length: LOOKED_BACK }, (_, at) => doc.seq + 1 - LOOKED_BACK + at)
    .flatMap((seq) => {
      const told = events.filter((event) => event.seq === seq && event.type !== 'GAME_FINISHED')
      const lines = told.flatMap(textOf)
      return lines.length > 0 ? lines : (changes.get(seq) ?? [])
    })
    .slice(-2)
}

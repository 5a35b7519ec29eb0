import type { Replay } from '../../engine/index.ts'
import type { EventPage } from '../../protocol/http.ts'
import { eventPage } from '../../room/documents.ts'
import type { Viewer } from '../../room/ports.ts'
import { isRevealed, replayHeader } from '../../room/replay.ts'
import type { HostedRoom } from './hosted-room.ts'

/**
 * A room's replay. A revealed one is JSON text that is read from the log as the client takes it, so
 * memory does not grow with the game. Any other has the viewer's events in place of the moves.
 */
export function replayOf(
  { room, store }: HostedRoom,
  viewer: Viewer,
): ReadableStream<Uint8Array> | (Replay & EventPage) {
  const header = replayHeader(room)
  if (!isRevealed(room)) return { ...header, actions: [], ...eventPage(room, store, viewer) }
  const encoder = new TextEncoder()
  let after = 0
  return new ReadableStream({
    type: 'bytes',
    start: (controller) =>
      controller.enqueue(encoder.encode(`${JSON.stringify(header).slice(0, -1)},"actions":[`)),
    pull(controller) {
      const actions = store.actions(after)
      const last = actions.at(-1)
      const items = JSON.stringify(actions).slice(1, -1)
      controller.enqueue(encoder.encode(last ? `${after > 0 ? ',' : ''}${items}` : ']}'))
      if (last) after = last.seq
      else controller.close()
    },
  })
}

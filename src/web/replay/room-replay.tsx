import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { Replay } from '../../engine/replay/replay.ts'
import { roomLink } from '../site/router.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { Heading } from './heading.tsx'
import { roomRecording } from './room-recording.ts'
import { Viewer } from './viewer.tsx'

/** The replay of a room, as far as this browser's seat may see it. */
export function RoomReplay({
  roomId,
  games,
}: {
  roomId: string
  games: readonly GameInfo[]
}): VNode {
  const { value: recording, error } = useLoaded(() => roomRecording(roomId), [])
  return (
    <main class="replay">
      <Heading gameId={recording?.room.game} games={games}>
        {recording && <Download replay={recording.replay} roomId={roomId} />}
        <a class="button" href={roomLink(roomId)}>
          {t('Back to the room')}
        </a>
      </Heading>
      <Problem text={error} />
      {recording && <Viewer recording={recording} roomId={roomId} />}
    </main>
  )
}

function Download({ replay, roomId }: { replay: Replay; roomId: string }): VNode {
  const href = useMemo(
    () =>
      URL.createObjectURL(
        new Blob([JSON.stringify(replay, null, 2)], { type: 'application/json' }),
      ),
    [replay],
  )
  useEffect(() => () => URL.revokeObjectURL(href), [href])
  return (
    <a class="button" href={href} download={`${replay.game}-${roomId}.json`}>
      {t('Download replay')}
    </a>
  )
}

import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import type { RoomInfo } from '../../client/index.ts'
import type { ReplayAction } from '../../engine/replay/replay.ts'
import { Log, logLine } from '../room/log.tsx'
import { useTable } from '../site/game-pages.ts'
import { noteOn } from './move-note.ts'
import { documentAt, type Frame } from './recording.ts'

interface ReplayLogProps {
  room: RoomInfo
  /** Empty until the room reveals them. */
  actions: readonly ReplayAction[]
  viewpoint: string
  frames: readonly Frame[]
  at: number
}

/** What has happened up to a move. Each line is worded from the view that its own move left. */
export function ReplayLog({ room, actions, viewpoint, frames, at }: ReplayLogProps): VNode {
  const table = useTable(room.game)
  const lines = useMemo(
    () =>
      frames.map(({ view, events }, seq) => {
        const doc = documentAt(room, viewpoint, seq, view)
        const note = noteOn(doc, actions, frames)
        return [
          note ? <p key={seq}>{note}</p> : null,
          ...events.map((event) => logLine(table, doc, event)),
        ]
      }),
    [frames, table],
  )
  return <Log lines={lines.slice(0, at + 1).flat()} />
}

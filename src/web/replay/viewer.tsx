import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { t } from '../text/language.ts'
import { nameOf } from '../text/names.ts'
import { Problem } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { compareWithSaved } from './compare.ts'
import { FairnessCheck } from './fairness-check.tsx'
import { Outcome } from './outcome.tsx'
import { phaseStops } from './phases.ts'
import { PlaybackControls } from './playback-controls.tsx'
import { documentAt, type Recording } from './recording.ts'
import { ReplayLog } from './replay-log.tsx'
import { Stage } from './stage.tsx'

const NO_SEAT = new Map([
  ['all', () => t('All cards shown')],
  ['spectator', () => t('Spectator')],
])

interface ViewerProps {
  recording: Recording
  /** The room that it comes from. A file has none. */
  roomId?: string
}

/** A recording at any move and from any viewpoint, with its log, result and fairness check. */
export function Viewer({ recording, roomId }: ViewerProps): VNode {
  const { room, replay, viewpoints, note, problem, hasOtherRules } = recording
  const [chosen, setChosen] = useState(viewpoints[0] ?? 'spectator')
  const [position, setPosition] = useState(0)
  const { value, error } = useLoaded(
    async () => ({ viewpoint: chosen, frames: await recording.frames(chosen) }),
    [chosen],
  )
  const { viewpoint = chosen, frames = [] } = value ?? {}
  const last = Math.max(frames.length - 1, 0)
  const at = Math.min(position, last)
  const doc = documentAt(room, viewpoint, at, frames[at]?.view ?? null)
  const events = frames.slice(0, at + 1).flatMap((frame) => frame.events)
  const phases = useMemo(() => phaseStops(frames), [value])
  const comparison = useMemo(
    () => compareWithSaved(replay, roomId ? room : undefined),
    [recording, roomId],
  )
  const difference = comparison?.difference
  const isConfirmed = !difference && !problem && (!!roomId || !!comparison?.witness.ending)
  const shownResult = doc.view || !frames[at] ? doc.view?.result : replay.result
  // Today's rules may name another winner than the game had.
  const result = hasOtherRules ? value && at === last && replay.result : shownResult

  return (
    <>
      <Problem
        text={
          difference &&
          t('This is not the game that this browser saw: {difference}.', { difference })
        }
      />
      <Problem text={problem} />
      <Problem text={error} />
      <div class="replay-layout">
        {viewpoints.length > 1 && (
          <label class="field replay-viewpoint">
            <span>{t('Watch as')}</span>
            <select value={chosen} onChange={(event) => setChosen(event.currentTarget.value)}>
              {viewpoints.map((id) => (
                <option key={id} value={id}>
                  {NO_SEAT.get(id)?.() ?? nameOf(doc, id)}
                </option>
              ))}
            </select>
          </label>
        )}
        {!value && !error && <p class="loading">{t('Loading the moves…')}</p>}
        {doc.view && (
          <div class="replay-screen">
            <PlaybackControls at={at} last={last} phases={phases} onSeek={setPosition} />
            <Stage key={viewpoint} doc={doc} events={events} />
          </div>
        )}
        <div class="replay-side">
          {note && <p class="replay-note">{note}</p>}
          <Outcome isConfirmed={isConfirmed} events={events} doc={doc} result={result} />
          <ReplayLog
            room={room}
            actions={replay.actions}
            viewpoint={viewpoint}
            frames={frames}
            at={at}
          />
          <FairnessCheck replay={replay} comparison={comparison} />
        </div>
      </div>
    </>
  )
}

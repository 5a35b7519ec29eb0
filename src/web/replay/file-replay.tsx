import type { VNode } from 'preact'
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { Replay } from '../../engine/replay/replay.ts'
import { parseReplay } from '../../engine/replay/verify-replay.ts'
import { GamePages, pageOf } from '../site/page-context.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { Heading } from './heading.tsx'
import { readJsonFile } from './json-file.ts'
import type { Recording } from './recording.ts'
import { Viewer } from './viewer.tsx'

/** Opens a replay file, picked or dropped. A bad file leaves the one before it open. */
export function FileReplay({ games }: { games: readonly GameInfo[] }): VNode {
  const pages = useContext(GamePages)
  const picker = useRef<HTMLInputElement>(null)
  const [recording, setRecording] = useState<Recording>()
  const opening = useTask()

  async function open(file: File): Promise<void> {
    const replay = await readReplay(file)
    const game = await pageOf(pages, replay.game)?.rules?.()
    if (!game)
      throw new Error(
        t('{file} is of “{game}”, a game that this page does not know.', {
          file: file.name,
          game: replay.game,
        }),
      )
    // On demand, so that watching a room never fetches the engine.
    const { fileRecording } = await import('./file-recording.ts')
    setRecording(fileRecording(game, replay))
  }
  const take = (file: File | undefined) => file && opening.run(() => open(file))

  useLayoutEffect(() => {
    const allow = (event: DragEvent) => event.preventDefault()
    const drop = (event: DragEvent) => {
      event.preventDefault()
      take(event.dataTransfer?.files[0])
    }
    addEventListener('dragover', allow)
    addEventListener('drop', drop)
    return () => {
      removeEventListener('dragover', allow)
      removeEventListener('drop', drop)
    }
  })

  const choose = (
    <button
      type="button"
      class={recording ? undefined : 'primary'}
      onClick={() => picker.current?.click()}
    >
      {t('Open a replay file')}
    </button>
  )
  return (
    <main class="replay" aria-busy={opening.isBusy}>
      <Heading gameId={recording?.room.game} games={games}>
        {recording && choose}
      </Heading>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          take(currentTarget.files?.[0])
          // Otherwise picking the same file again would fire no event.
          currentTarget.value = ''
        }}
      />
      <Problem text={opening.error} />
      {recording ? (
        <Viewer key={recording} recording={recording} />
      ) : (
        <div class="panel replay-drop">
          <h2>{t('Drop a replay here')}</h2>
          <p>{t('Your browser plays it again by the rules. The file is not sent anywhere.')}</p>
          {choose}
        </div>
      )}
    </main>
  )
}

/** Reads a replay from a file, or throws what to tell the reader. */
async function readReplay(file: File): Promise<Replay> {
  const parsed = parseReplay(await readJsonFile(file))
  if (parsed.problem === undefined) return parsed.value
  throw new Error(
    t('{file} cannot be opened: {problem}.', { file: file.name, problem: parsed.problem }),
  )
}

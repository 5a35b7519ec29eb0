import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { navigate } from '../site/router.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { detailsLink } from './address.ts'
import { codeOf } from './connect.ts'
import type { ConsoleProps } from './console-props.ts'
import { Form, Panel } from './controls.tsx'

/** Makes a room from its file. It asks before it replaces one. */
export function Restore({ admin, ask, report }: ConsoleProps): VNode {
  const [picked, setPicked] = useState<File>()
  const restoring = useTask()
  async function restore({ roomId, content }: RoomFile): Promise<void> {
    function show(): string {
      navigate(detailsLink(roomId))
      return `Restored room ${roomId}.`
    }
    const { restored } = await admin.restoreRoom(roomId, content).catch((error: unknown) => {
      if (codeOf(error) !== 'WRONG_STATUS') throw error
      return { restored: false }
    })
    if (restored) return report(show())
    // Even a room that came from this very file may have gone on since.
    ask({
      question: `Overwrite room ${roomId}?`,
      consequence: 'That room exists. Whatever has happened in it since the export is lost.',
      yes: 'Yes, overwrite',
      run: () => admin.restoreRoom(roomId, content, { overwrite: true }).then(show),
    })
  }
  return (
    <Panel title="Restore a room">
      <p class="admin-note">Bring a room back from its export, or from its file in a backup.</p>
      <Form
        class="stack"
        onSubmit={() => picked && restoring.run(() => readRoomFile(picked).then(restore))}
      >
        <label class="field">
          <span>Room’s file</span>
          <input
            type="file"
            required
            onChange={(event) => setPicked(event.currentTarget.files?.[0])}
          />
        </label>
        <Problem text={restoring.error} />
        <button type="submit" aria-busy={restoring.isBusy}>
          Restore
        </button>
      </Form>
    </Panel>
  )
}

/** More than the first line of an export can hold. */
const FIRST_LINE_BYTES = 4_000_000

/** An exported room, ready to be sent. */
interface RoomFile {
  readonly roomId: string
  readonly content: Blob
}

/** Opens an export, or a gzipped one from a backup. Whether it is whole is for the server to say. */
async function readRoomFile(file: File): Promise<RoomFile> {
  try {
    const content = await unzipped(file)
    const [firstLine = ''] = (await content.slice(0, FIRST_LINE_BYTES).text()).split('\n', 1)
    const roomId: unknown = JSON.parse(firstLine).record.id
    if (typeof roomId === 'string' && /^[\w-]+$/.test(roomId)) return { roomId, content }
  } catch {
    // Every way of failing means the same.
  }
  throw new Error(`${file.name} is not a room’s export, or is damaged.`)
}

async function unzipped(file: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer())
  if (first !== 0x1f || second !== 0x8b) return file
  return new Response(file.stream().pipeThrough(new DecompressionStream('gzip'))).blob()
}

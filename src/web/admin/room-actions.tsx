import type { VNode } from 'preact'
import type { RoomDetails } from '../../protocol/admin.ts'
import { navigate } from '../site/router.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import type { ConsoleProps } from './console-props.ts'
import { Panel } from './controls.tsx'

/** A browser may begin a download some time after the click. */
const KEEP_DOWNLOAD_MS = 60_000

/** Exports a room to a file, or deletes it. */
export function RoomActions({ admin, ask, room }: ConsoleProps & { room: RoomDetails }): VNode {
  const { roomId } = room
  const exporting = useTask()
  async function download(): Promise<void> {
    const file = await new Response(await admin.exportRoom(roomId)).blob().catch((cause) => {
      throw new Error('The export broke off, so nothing was saved. Try again.', { cause })
    })
    const href = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href, download: `${roomId}.jsonl` }).click()
    setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS)
  }
  const remove = () =>
    ask({
      question: `Delete room ${roomId}?`,
      consequence: 'Its game, chat and replay are deleted. Only an export can bring them back.',
      yes: 'Yes, delete',
      async run() {
        await admin.deleteRoom(roomId)
        navigate('/admin')
        return `Deleted room ${roomId}.`
      },
    })
  return (
    <Panel title="Export or delete">
      <p class="admin-note">
        An export holds the room’s secret and every hidden card, so keep it private.
      </p>
      <div class="admin-actions">
        <button
          type="button"
          aria-busy={exporting.isBusy}
          onClick={({ detail: taps }) => taps < 2 && exporting.run(download)}
        >
          Export
        </button>
        <button type="button" class="admin-danger" onClick={remove}>
          Delete room
        </button>
      </div>
      <Problem text={exporting.error} />
    </Panel>
  )
}

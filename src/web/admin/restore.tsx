import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { navigate } from '../site/router.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { detailsLink } from './address.ts'
import { codeOf } from './connect.ts'
import { Form, Panel } from './controls.tsx'
import type { Operator } from './operator.ts'
import { type RoomFile, readRoomFile } from './room-file.ts'

/** Makes a room from its file. It asks before it replaces one. */
export function Restore({ admin, ask, report }: Operator): VNode {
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

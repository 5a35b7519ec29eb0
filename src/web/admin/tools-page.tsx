import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { RoomStatus } from '../../protocol/seat-document.ts'
import { gameName } from '../home/room-row.tsx'
import { counted } from '../text/phrases.ts'
import type { ConsoleProps } from './console-props.ts'
import { Form, GameField, IdField, Panel, StatusField, useTitle } from './controls.tsx'
import { Restore } from './restore.tsx'
import { UserActions } from './user-actions.tsx'

const DAY_SECONDS = 86_400

/** The actions that are not about one room that exists. */
export function ToolsPage(shared: ConsoleProps): VNode {
  const [userId, setUserId] = useState('')
  useTitle('Tools')
  return (
    <main class="admin-tools">
      <h1 class="admin-unseen">Tools</h1>
      <Panel title="Remove a user">
        <p class="admin-note">
          Take an account out of its rooms. A ban also keeps it out, and erasing deletes its data.
        </p>
        <IdField label="User id" value={userId} onChange={setUserId} />
        <UserActions {...shared} userId={userId.trim()} />
      </Panel>
      <Restore {...shared} />
      <DeleteRooms {...shared} />
    </main>
  )
}

function DeleteRooms({ admin, games, ask }: ConsoleProps): VNode {
  const [status, setStatus] = useState<RoomStatus>('finished')
  const [game, setGame] = useState<string>()
  const [days, setDays] = useState('30')
  function askFirst(): void {
    const olderThanSeconds = Number(days) * DAY_SECONDS
    const age = olderThanSeconds
      ? `that has been idle for ${counted(Number(days), 'day')}`
      : 'however new'
    ask({
      question: `Delete ${status} rooms of ${game ? gameName(games, game) : 'all games'}?`,
      consequence: `Each one ${age} is deleted for good, with its chat and replay.`,
      yes: 'Yes, delete',
      async run() {
        const { rooms } = await admin.deleteRooms({ status, game, olderThanSeconds })
        return `Deleted ${counted(rooms, 'room')}.`
      },
    })
  }
  return (
    <Panel title="Delete old rooms">
      <p class="admin-note">Free the storage of rooms in which nothing has happened for a while.</p>
      <Form class="stack" onSubmit={askFirst}>
        <div class="admin-pair">
          <GameField games={games} value={game} onChange={setGame} />
          <StatusField value={status} onChange={(chosen) => chosen && setStatus(chosen)} />
        </div>
        <label class="field">
          <span>Days idle, at least</span>
          <input
            type="number"
            min="0"
            max="36500"
            required
            value={days}
            onInput={(event) => setDays(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="admin-danger">
          Delete rooms
        </button>
      </Form>
    </Panel>
  )
}

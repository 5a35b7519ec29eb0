import type { VNode } from 'preact'
import { counted, isolated } from '../text/phrases.ts'
import type { ConsoleProps } from './console-props.ts'

/** Removes or erases a user, in all their rooms. */
export function UserActions({ admin, ask, userId }: ConsoleProps & { userId: string }): VNode {
  const user = `“${isolated(userId)}”`
  const remove = () =>
    ask({
      question: `Remove ${user} from all rooms?`,
      consequence: 'They lose every seat for good. This does not stop them joining other rooms.',
      yes: 'Yes, remove',
      run: async () =>
        `Removed ${user} from ${counted((await admin.removeUser(userId)).rooms, 'room')}.`,
    })
  const erase = () =>
    ask({
      question: `Erase ${user}?`,
      consequence:
        'They lose every seat, and their name, id and chat are deleted for good. Their games still verify.',
      yes: 'Yes, erase',
      run: async () =>
        `Erased ${user} from ${counted((await admin.eraseUser(userId)).rooms, 'room')}.`,
    })
  return (
    <div class="admin-actions">
      <button type="button" class="admin-danger" disabled={!userId} onClick={remove}>
        Remove from all rooms
      </button>
      <button type="button" class="admin-danger" disabled={!userId} onClick={erase}>
        Erase
      </button>
    </div>
  )
}

import type { VNode } from 'preact'
import type { AdminClient } from '../../client/admin.ts'
import { counted, isolated } from '../text/phrases.ts'
import type { ConsoleProps, Question } from './console-props.ts'

/** The question that comes before a ban. */
export function banQuestion(admin: AdminClient, userId: string, name?: string): Question {
  const user = `“${isolated(name ?? userId)}”`
  return {
    question: `Ban ${user}?`,
    consequence:
      'They lose their seats for good, and cannot sign in or join a room until you lift the ban. A guest who clears their cookies is someone new.',
    yes: 'Yes, ban',
    run: async () =>
      `Banned ${user}, and removed them from ${counted((await admin.ban(userId, { name })).rooms, 'room')}.`,
  }
}

/** Removes, bans or erases a user, in the rooms that the directory lists. */
export function UserActions({ admin, ask, userId }: ConsoleProps & { userId: string }): VNode {
  const user = `“${isolated(userId)}”`
  const remove = () =>
    ask({
      question: `Remove ${user} from all rooms?`,
      consequence:
        'They lose their seats for good, in the rooms that the directory lists. This does not stop them joining other rooms.',
      yes: 'Yes, remove',
      run: async () =>
        `Removed ${user} from ${counted((await admin.removeUser(userId)).rooms, 'room')}. A room that the directory has yet to hear from still has them.`,
    })
  const erase = () =>
    ask({
      question: `Erase ${user}?`,
      consequence:
        'They lose every seat, and their name, id, chat, account and ratings are deleted for good. Their games still verify. Your backups are not changed.',
      yes: 'Yes, erase',
      run: async () =>
        `Erased ${user} from ${counted((await admin.eraseUser(userId)).rooms, 'room')}. A room that the directory has yet to hear from will erase them when it reports.`,
    })
  return (
    <div class="admin-actions">
      <button type="button" class="admin-danger" disabled={!userId} onClick={remove}>
        Remove from all rooms
      </button>
      <button
        type="button"
        class="admin-danger"
        disabled={!userId}
        onClick={() => ask(banQuestion(admin, userId))}
      >
        Ban
      </button>
      <button type="button" class="admin-danger" disabled={!userId} onClick={erase}>
        Erase
      </button>
    </div>
  )
}

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { PlayerReport } from '../../protocol/admin.ts'
import { gameName } from '../home/room-row.tsx'
import { isolated } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { useTask } from '../ui/use-task.ts'
import type { ConsoleProps } from './console-props.ts'
import { Panel, useTitle } from './controls.tsx'
import { formatTime } from './format.ts'
import { banQuestion } from './user-actions.tsx'

const CAUSES: Record<PlayerReport['cause'], string> = {
  chat: 'what they wrote',
  name: 'their name',
  cheating: 'cheating',
  other: 'something else',
}

/** What players have reported, and who is banned. */
export function ReportsPage(shared: ConsoleProps): VNode {
  const [cursor, setCursor] = useState<string>()
  const { value, error } = useLoaded(
    () => shared.admin.listReports({ cursor }),
    [shared.revision, cursor],
  )
  useTitle('Reports')
  return (
    <main class="admin-reports">
      <h1 class="admin-unseen">Reports</h1>
      <Panel title="Open reports">
        <Problem text={error} />
        {value?.reports.length === 0 && <p class="admin-note">No report is waiting.</p>}
        {value?.reports.map((each) => (
          <Report key={each.id} {...shared} filed={each} />
        ))}
        <Paging what="reports" cursor={cursor} next={value?.cursor} onChange={setCursor} />
      </Panel>
      <Bans {...shared} />
    </main>
  )
}

function Report({ filed, ...shared }: ConsoleProps & { filed: PlayerReport }): VNode {
  const { admin, games, ask, report } = shared
  const { id, accused, reporter, roomId, note, chat } = filed
  const { userId } = accused
  const dismissing = useTask()
  const dismiss = () => admin.dismissReport(id).then(() => report('Dismissed the report.'))
  return (
    <article class="admin-report">
      <h3>
        <bdi>{accused.name}</bdi>, for {CAUSES[filed.cause]}
      </h3>
      <small class="admin-line">
        <span>
          Reported by <bdi>{reporter.name}</bdi>
        </span>
        <span>{formatTime(filed.reportedAt)}</span>
        <a href={`/admin/rooms/${roomId}`}>
          {gameName(games, filed.game)} {roomId}
        </a>
      </small>
      {note && (
        <p>
          “<bdi>{note}</bdi>”
        </p>
      )}
      {chat.length > 0 && (
        <ul aria-label={`What ${accused.name} wrote`}>
          {chat.map(({ text }, index) => (
            <li key={index}>
              <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
      {userId === null && (
        <p class="admin-note">The site does not know this person. Remove them in their room.</p>
      )}
      <div class="admin-actions">
        <button type="button" aria-busy={dismissing.isBusy} onClick={() => dismissing.run(dismiss)}>
          Dismiss
        </button>
        {userId !== null && (
          <button
            type="button"
            class="admin-danger"
            onClick={() => ask(banQuestion(admin, userId, accused.name))}
          >
            Ban
          </button>
        )}
      </div>
      <Problem text={dismissing.error} />
    </article>
  )
}

function Bans({ admin, ask, revision }: ConsoleProps): VNode {
  const [cursor, setCursor] = useState<string>()
  const { value, error } = useLoaded(() => admin.listBans({ cursor }), [revision, cursor])
  const lift = (userId: string, name: string) =>
    ask({
      question: `Lift the ban on “${isolated(name)}”?`,
      consequence: 'They can play again, but do not get their old seats back.',
      yes: 'Yes, lift it',
      run: () => admin.unban(userId).then(() => 'Lifted the ban.'),
    })
  return (
    <Panel title="Bans">
      <Problem text={error} />
      {value?.bans.length === 0 && <p class="admin-note">Nobody is banned.</p>}
      {value?.bans.map(({ userId, name, bannedAt }) => (
        <div key={userId} class="admin-message">
          <div>
            <bdi>{name || userId}</bdi>
            <small class="admin-line">{formatTime(bannedAt)}</small>
          </div>
          <button type="button" class="link" onClick={() => lift(userId, name || userId)}>
            Lift the ban
          </button>
        </div>
      ))}
      <Paging what="bans" cursor={cursor} next={value?.cursor} onChange={setCursor} />
    </Panel>
  )
}

interface PagingProps {
  what: string
  cursor: string | undefined
  next: string | undefined
  onChange(cursor: string | undefined): void
}

function Paging({ what, cursor, next, onChange }: PagingProps): VNode | null {
  if (!cursor && !next) return null
  return (
    <div class="admin-actions">
      <button type="button" disabled={!cursor} onClick={() => onChange(undefined)}>
        Newest {what}
      </button>
      <button type="button" disabled={!next} onClick={() => onChange(next)}>
        Older {what}
      </button>
    </div>
  )
}

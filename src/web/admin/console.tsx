import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { AdminClient } from '../../client/admin.ts'
import type { GameInfo } from '../../client/index.ts'
import { onAddressChanged } from '../site/router.ts'
import { Confirm } from '../ui/confirm.tsx'
import type { ConsoleProps, Question } from './console-props.ts'
import { DetailsPage } from './details-page.tsx'
import { ListPage } from './list-page.tsx'
import { ReportsPage } from './reports-page.tsx'
import { ToolsPage } from './tools-page.tsx'

const NOTICE_MS = 8000

/** Which page of the console the address names. */
export interface PageProps {
  part: 'rooms' | 'reports' | 'tools'
  roomId?: string
  games: readonly GameInfo[]
}

/** What surrounds each page once signed in: the tabs, the questions and the notices. */
export function Console(props: PageProps & { admin: AdminClient; onSignOut(): void }): VNode {
  const { part, roomId, games, admin, onSignOut } = props
  const [revision, setRevision] = useState(0)
  const [asked, ask] = useState<Question>()
  const [notice, setNotice] = useState<{ text: string }>()
  const refresh = () => setRevision((last) => last + 1)
  function report(text: string): void {
    setNotice({ text })
    refresh()
  }
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_MS)
    return () => clearTimeout(timer)
  }, [notice])
  // A question is about the page that asked it, so Back withdraws it.
  useEffect(() => onAddressChanged(() => ask(undefined)), [])

  const shared: ConsoleProps = { admin, games, revision, ask, report }
  return (
    <div class="admin">
      <button type="button" class="link admin-sign-out" onClick={onSignOut}>
        Sign out
      </button>
      <div class="admin-bar">
        <nav aria-label="Console">
          <a href="/admin" aria-current={part === 'rooms'}>
            Rooms
          </a>
          <a href="/admin/reports" aria-current={part === 'reports'}>
            Reports
          </a>
          <a href="/admin/tools" aria-current={part === 'tools'}>
            Tools
          </a>
        </nav>
        {part !== 'tools' && (
          <button type="button" onClick={refresh}>
            Refresh
          </button>
        )}
      </div>
      {part === 'reports' && <ReportsPage {...shared} />}
      {part === 'tools' && <ToolsPage {...shared} />}
      {part === 'rooms' && !roomId && <ListPage {...shared} />}
      {roomId && <DetailsPage key={roomId} {...shared} roomId={roomId} />}
      {asked && (
        <Confirm
          {...asked}
          onConfirm={() => asked.run().then(report)}
          onClose={() => ask(undefined)}
        />
      )}
      <div class="toasts">
        <p class="notice" role="status">
          {notice?.text}
        </p>
      </div>
    </div>
  )
}

import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { TableModule } from '../site/game-page.ts'
import { t } from '../text/language.ts'
import { LanguageSwitch } from '../ui/language-switch.tsx'
import { useBackCloses } from '../ui/use-back-closes.ts'
import { useOutsideValue } from '../ui/use-outside-value.ts'
import { Chat } from './chat.tsx'
import { Invite, ScreenLink } from './invite.tsx'
import { Log, useLogLines } from './log.tsx'
import { OwnSeat } from './own-seat.tsx'
import { Rules } from './rules.tsx'
import { SeatList } from './seat-list.tsx'
import { useUnread } from './use-unread.ts'
import type { Visit } from './visit.ts'

interface SidePanelProps {
  visit: Visit
  game: GameInfo | undefined
  table: TableModule
  /** The sheet that was last opened, if any. */
  chosen: string | undefined
  onChoose(sheet: string | undefined): void
}

/** Players, log, chat and rules: beside the table, or on a phone in a sheet that a tab opens. */
export function SidePanel({ visit, game, table, chosen, onChoose }: SidePanelProps): VNode {
  const { doc } = visit
  const lines = useLogLines(visit, table)
  const isWide = useMedia('(min-width: 60rem)')
  // A result takes the list's room, and names the players itself.
  const isListAbove = useMedia('(min-height: 54rem)') || doc.room.status === 'playing'
  const isListInSheet = !isWide || !isListAbove
  const shown = chosen ?? (isWide ? 'log' : undefined)
  const isOver = doc.view?.result != null
  // A player resigns on this sheet, which would then cover the scores.
  useEffect(() => {
    if (isOver && !isWide && chosen === 'seats') onChoose(undefined)
  }, [isOver])
  useBackCloses(() => onChoose(undefined), !isWide && chosen !== undefined)
  const unread = useUnread(visit, shown === 'chat')
  const labels: Record<string, string> = {
    log: t('Log'),
    chat: t('Chat'),
    rules: t('Rules'),
    seats: t('Seats'),
  }
  const sheets = Object.entries({
    log: <Log lines={lines} />,
    chat: <Chat {...visit} />,
    rules: <Rules game={game} />,
    seats: (
      <>
        {isListInSheet && <SeatList doc={doc} />}
        {doc.you === null ? <p>{t('You are watching this game.')}</p> : <OwnSeat {...visit} />}
        {doc.room.freeLate ? (
          <Invite roomId={doc.room.id} note={t('Others can still join this game.')} />
        ) : (
          doc.room.status === 'playing' && <ScreenLink roomId={doc.room.id} />
        )}
        <LanguageSwitch />
      </>
    ),
  })

  function closeOnEscape({ key, currentTarget }: KeyboardEvent & { currentTarget: Element }): void {
    if (key !== 'Escape' || isWide) return
    currentTarget.querySelector<HTMLElement>('.room-tabs [aria-expanded="true"]')?.focus()
    onChoose(undefined)
  }

  return (
    <aside class="room-side" aria-label={t('Room')} onKeyDown={closeOnEscape}>
      {!isListInSheet && <SeatList doc={doc} />}
      <div class="room-tabs">
        {sheets.map(([name]) => (
          <button
            key={name}
            type="button"
            aria-expanded={name === shown}
            aria-label={
              name === 'chat' && unread > 0
                ? t('Chat, {count} unread', { count: unread })
                : undefined
            }
            onClick={() => onChoose(name === shown && !isWide ? undefined : name)}
          >
            {labels[name]}
            {name === 'chat' && unread > 0 && <span class="room-unread">{unread}</span>}
          </button>
        ))}
      </div>
      {/* All stay mounted, so that a draft or a place in the log outlives a look at another. */}
      {sheets.map(([name, sheet]) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <div key={name} class="room-sheet" hidden={name !== shown} tabIndex={0}>
          {sheet}
          {!isWide && (
            <button type="button" class="link room-close" onClick={() => onChoose(undefined)}>
              {t('Close')}
            </button>
          )}
        </div>
      ))}
    </aside>
  )
}

function useMedia(condition: string): boolean {
  const [query] = useState(() => matchMedia(condition))
  const [matches] = useOutsideValue(
    () => query.matches,
    (onChange) => {
      query.addEventListener('change', onChange)
      return () => query.removeEventListener('change', onChange)
    },
  )
  return matches
}

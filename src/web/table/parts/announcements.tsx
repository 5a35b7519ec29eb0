import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { RoomEvent } from '../../../client/index.ts'
import { language } from '../../text/language.ts'
import './announcements.css'

/** An event is old news after this many moves, as when a lost connection comes back. */
const FRESH_MOVES = 12

/** A banner that the whole table should notice, such as the end of a round. */
export interface Announcement {
  readonly title: string
  /** How it came about. */
  readonly detail?: string
  /** What each player won or lost by it. */
  readonly gains?: readonly { readonly name: string; readonly amount: number }[]
}

/** Shows announcements on the felt, and has screen readers read them. They take no taps and no focus. */
export function Announcements({
  announcements,
}: {
  announcements: readonly (Announcement | undefined)[]
}): VNode {
  return (
    <div class="part-moments" aria-live="polite">
      {announcements.map(
        (announcement) =>
          announcement && (
            <div key={announcement.title} class="part-moment">
              <p class="part-moment-title">{announcement.title}</p>
              {announcement.detail && <p>{announcement.detail}</p>}
              {announcement.gains && (
                <ul>
                  {announcement.gains.map(({ name, amount }, at) => (
                    <li key={at} data-gained={amount > 0}>
                      <span>{name}</span>{' '}
                      <b>{amount.toLocaleString(language(), { signDisplay: 'exceptZero' })}</b>
                    </li>
                  ))}
                </ul>
              )}
            </div>
          ),
      )}
    </div>
  )
}

/**
 * The announcement that `read` makes of the latest event, for some seconds after that event
 * arrives. Events from before the table opened make none, and a step back in a replay ends it.
 */
export function useAnnouncement<TableEvent extends RoomEvent>(
  {
    doc,
    events,
  }: { readonly doc: { readonly seq: number }; readonly events: readonly TableEvent[] },
  seconds: number,
  read: (event: TableEvent) => Announcement | undefined,
): Announcement | undefined {
  const [announcement, setAnnouncement] = useState<Announcement>()
  const lastSeq = useRef(doc.seq)
  const newest = events.at(-1)?.seq ?? 0
  useEffect(() => {
    if (doc.seq < lastSeq.current) setAnnouncement(undefined)
    const since = Math.max(lastSeq.current, doc.seq - FRESH_MOVES)
    lastSeq.current = Math.min(doc.seq, Math.max(lastSeq.current, newest))
    const latest = events
      .filter(({ seq }) => seq > since)
      .map(read)
      .findLast(Boolean)
    if (latest) setAnnouncement(latest)
  }, [doc.seq, newest])
  useEffect(() => {
    if (!announcement) return
    const timer = setTimeout(() => setAnnouncement(undefined), seconds * 1000)
    return () => clearTimeout(timer)
  }, [announcement, seconds])
  return announcement
}

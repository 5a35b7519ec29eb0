import type { VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { RoomEvent } from '../../../client/index.ts'
import { language } from '../../text/language.ts'
import './moment.css'

/** An event is old news after this many moves, as when a lost connection comes back. */
const FRESH_MOVES = 12

/** Something that the whole table should notice, such as the end of a round. */
export interface Moment {
  readonly title: string
  /** How it came about. */
  readonly detail?: string
  /** What each player won or lost by it. */
  readonly gains?: readonly { readonly name: string; readonly amount: number }[]
}

/** Shows moments on the felt, and reads them out. Taps go through it, and it takes no focus. */
export function Moments({ moments }: { moments: readonly (Moment | undefined)[] }): VNode {
  return (
    <div class="part-moments" aria-live="polite">
      {moments.map(
        (moment) =>
          moment && (
            <div key={moment.title} class="part-moment">
              <p class="part-moment-title">{moment.title}</p>
              {moment.detail && <p>{moment.detail}</p>}
              {moment.gains && (
                <ul>
                  {moment.gains.map(({ name, amount }, at) => (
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
 * The moment that `read` makes of the latest event, for some seconds after that event comes. Events
 * from before the table opened make none, and a step back in a replay ends it.
 */
export function useMoment<Told extends RoomEvent>(
  { doc, events }: { readonly doc: { readonly seq: number }; readonly events: readonly Told[] },
  seconds: number,
  read: (event: Told) => Moment | undefined,
): Moment | undefined {
  const [moment, setMoment] = useState<Moment>()
  const heard = useRef(doc.seq)
  const newest = events.at(-1)?.seq ?? 0
  useEffect(() => {
    if (doc.seq < heard.current) setMoment(undefined)
    const since = Math.max(heard.current, doc.seq - FRESH_MOVES)
    heard.current = Math.min(doc.seq, Math.max(heard.current, newest))
    const latest = events
      .filter(({ seq }) => seq > since)
      .map(read)
      .findLast(Boolean)
    if (latest) setMoment(latest)
  }, [doc.seq, newest])
  useEffect(() => {
    if (!moment) return
    const timer = setTimeout(() => setMoment(undefined), seconds * 1000)
    return () => clearTimeout(timer)
  }, [moment, seconds])
  return moment
}

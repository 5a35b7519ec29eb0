import type { EventPage } from '../protocol/http.ts'
import type { RoomEvent, SeatDocument } from '../protocol/seat-document.ts'

/** How a feed fetches the events that it missed, and its callbacks. */
export interface EventFeedOptions {
  /** A page of the events after a `seq`, or from the deal on. */
  fetchPage(after: number | undefined): Promise<EventPage>
  deliver(events: readonly RoomEvent[]): void
  /** A gap could not be filled. The next sync tries again. */
  onFailure(): void
}

/** Collects the events of each frame. `doc` is the document once that frame is applied. */
export interface EventFeed {
  sync(doc: SeatDocument, events: readonly RoomEvent[]): void
  update(doc: SeatDocument, events: readonly RoomEvent[]): void
}

const BEFORE_DEAL = -1

/** Passes each event on once and in order, whatever a reconnect repeats or leaves out. */
export function createEventFeed({ fetchPage, deliver, onFailure }: EventFeedOptions): EventFeed {
  /** The last move whose events have all been delivered. */
  let deliveredSeq: number | undefined
  /** While a gap is being filled: the events that have come since, and the last move among them. */
  let buffered: { events: RoomEvent[]; lastSeq: number } | undefined

  function deliverUpTo(events: readonly RoomEvent[], lastSeq: number): void {
    deliveredSeq = lastSeq
    if (events.length > 0) deliver(events)
  }

  async function fillGap(from: number, to: number): Promise<void> {
    const buffer: NonNullable<typeof buffered> = { events: [], lastSeq: to }
    buffered = buffer
    const missed: RoomEvent[] = []
    try {
      for (let after = from; after < to; ) {
        const page = await fetchPage(after === BEFORE_DEAL ? undefined : after)
        missed.push(...page.events.filter(({ seq }) => seq <= to))
        after = page.cursor ?? to
      }
    } catch {
      if (buffered === buffer) onFailure()
      return
    }
    if (buffered !== buffer) return
    buffered = undefined
    deliverUpTo([...missed, ...buffer.events], buffer.lastSeq)
  }

  return {
    sync(doc, events) {
      buffered = undefined
      const from = deliveredSeq
      const to = lastSeqOf(doc)
      if (from === undefined) return deliverUpTo(events, to)
      // The oldest move of a sync may be cut short, so only an overlap proves that there is no gap.
      if (to > from && !events.some(({ seq }) => seq <= from)) return void fillGap(from, to)
      const fresh = events.filter(({ seq }) => seq > from)
      deliverUpTo(fresh, to)
    },
    update(doc, events) {
      if (!buffered) return deliverUpTo(events, lastSeqOf(doc))
      buffered.events.push(...events)
      buffered.lastSeq = lastSeqOf(doc)
    },
  }
}

function lastSeqOf(doc: SeatDocument): number {
  return doc.view ? doc.seq : BEFORE_DEAL
}

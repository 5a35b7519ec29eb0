import { type Connection, EVENTS_KEPT } from '../client/connection.ts'
import { DeckletError } from '../client/error.ts'
import { createListeners } from '../client/listeners.ts'
import { eventsIn } from '../engine/state/event.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { ChatMessage } from '../protocol/messages.ts'
import type { RoomEvent } from '../protocol/seat-document.ts'
import { documents } from '../room/documents.ts'
import type { Room } from '../room/room.ts'
import { type MemoryStore, mayRead } from './memory-store.ts'

/** What a connection needs of its room. */
export interface LocalHost {
  readonly room: Room
  readonly store: MemoryStore
  /**
   * Calls the listener whenever the room changes or closes. Returns a function that unsubscribes.
   */
  watch(listener: () => void): () => void
  /** Must be called after anything that may have changed the room. */
  afterChange(): void
}

/** Connects to a local room. `nextViewer` chooses the seat to show, given the one shown last. */
export function connectLocal(
  host: LocalHost,
  nextViewer: (last: string | null) => string | null,
): Connection {
  const { room, store } = host
  const changes = createListeners<[]>()
  const eventListeners = createListeners<[RoomEvent]>()
  const chatListeners = createListeners<[ChatMessage]>()
  const unwatch = host.watch(refresh)
  let chatLinesSeen = 0
  let revision = -1
  const connection: { -readonly [Key in keyof Connection]: Connection[Key] } = {
    doc: null,
    status: 'connecting',
    error: null,
    events: [],
    chat: [],
    // A local room answers before anything could be drawn.
    pending: null,
    subscribe: changes.add,
    onEvent: eventListeners.add,
    onChat: chatListeners.add,
    async act({ type, payload }) {
      const seq = connection.doc?.seq ?? currentSeq()
      // Through JSON, as on the wire: the room must not share the caller's objects.
      const action = JSON.parse(JSON.stringify({ type, payload }))
      return submit((playerId, id) => room.act(playerId, { id, action, seq }))
    },
    async say(text, to) {
      if (text.trim() === '') throw new DeckletError('BAD_REQUEST', 'text: must not be empty')
      if (to && 'team' in to)
        return submit((from, id) => room.say(from, { id, text, team: to.team }))
      if (to?.length === 0) throw new DeckletError('BAD_REQUEST', 'to: must list a seat')
      return submit((from, id) => room.say(from, { id, text, to }))
    },
    async whyNot({ type, payload }) {
      const action = JSON.parse(JSON.stringify({ type, payload }))
      return room.whyNot(requireSeat(currentViewer()), action).denial
    },
    hint: () =>
      withClientErrors(async () => (await room.hint(requireSeat(currentViewer()))).action),
    resign: () => withClientErrors(() => submit((playerId) => room.resign(playerId))),
    close() {
      if (connection.status === 'closed') return
      connection.status = 'closed'
      unwatch()
      changes.call()
    },
  }

  const currentSeq = () => room.match?.position.seq ?? 0
  const currentViewer = () => (connection.doc ? connection.doc.you : nextViewer(null))

  async function submit<Answer>(work: (playerId: string, id: string) => Answer): Promise<Answer> {
    const viewer = currentViewer()
    // Wait a tick, so that a listener that acts cannot change the room while other listeners run.
    await undefined
    if (connection.status === 'closed') throw new DeckletError('CLOSED', 'The connection is closed')
    const answer = work(requireSeat(viewer), `${currentSeq()}-${store.chat.lines.length}`)
    host.afterChange()
    return answer
  }

  function refresh(): void {
    if (room.isClosed) connection.close()
    if (connection.status === 'closed') return
    const { doc } = connection
    const { lines } = store.chat
    const isCurrent = doc?.seq === currentSeq() && revision === room.record.revision
    if (isCurrent && chatLinesSeen === lines.length) return
    const viewer = nextViewer(doc?.you ?? null)
    const events = eventsIn(store.events(doc?.seq ?? -1), viewer)
    const messages = lines.slice(chatLinesSeen).filter((line) => mayRead(viewer, line))
    chatLinesSeen = lines.length
    revision = room.record.revision
    if (isCurrent && messages.length === 0) return
    connection.status = 'open'
    if (!isCurrent) connection.doc = documents(room)(viewer)
    // The next person to hold the device must find nothing of the last one's.
    const isNewViewer = viewer !== doc?.you
    if (isNewViewer) connection.events = eventsIn(store.events(-1), viewer).slice(-EVENTS_KEPT)
    else if (events.length > 0)
      connection.events = [...connection.events, ...events].slice(-EVENTS_KEPT)
    if (isNewViewer || messages.length > 0) {
      connection.chat = lines.filter((line) => mayRead(viewer, line))
    }
    for (const event of events) eventListeners.call(event)
    for (const message of messages) chatListeners.call(message)
    changes.call()
  }

  // As from a server, the first document comes once the caller has had time to subscribe.
  void Promise.resolve().then(refresh)
  return connection
}

function requireSeat(viewer: string | null): string {
  if (viewer === null) throw new DeckletError('BAD_TOKEN', 'A spectator has no seat')
  return viewer
}

async function withClientErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw error instanceof ApiError ? new DeckletError(error.code, error.message) : error
  }
}

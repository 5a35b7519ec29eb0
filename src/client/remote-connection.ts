import type { Hint, Verdict } from '../protocol/http.ts'
import { type ChatMessage, CLOSE_CODES, HERE, type ServerMessage } from '../protocol/messages.ts'
import { applyPatch } from '../protocol/patch.ts'
import type { RoomEvent } from '../protocol/seat-document.ts'
import { createChatFeed } from './chat-feed.ts'
import { EVENTS_KEPT, type RemoteConnection } from './connection.ts'
import { DeckletError } from './error.ts'
import { createEventFeed } from './event-feed.ts'
import { createListeners } from './listeners.ts'
import { createOutbox, type Outbox } from './outbox.ts'
import { trackPending } from './pending.ts'
import { openReconnectingSocket, type ReconnectingSocketOptions } from './reconnecting-socket.ts'

/** How one seat reaches its room, by WebSocket and by HTTP. */
export interface RoomAccess extends Pick<ReconnectingSocketOptions, 'openSocket' | 'getKey'> {
  /** Sends a GET to the room's route plus `suffix`. */
  get<Answer>(suffix: string): Promise<Answer>
  post<Answer>(suffix: string, body: object): Promise<Answer>
}

/** The close codes after which reconnecting would fail, or push out another of the seat's sockets. */
const FINAL_CLOSES: Record<number, ConstructorParameters<typeof DeckletError>> = {
  [CLOSE_CODES.replaced]: ['REPLACED', 'The seat is open in too many other places'],
  [CLOSE_CODES.left]: ['LEFT', 'The seat was given up'],
  [CLOSE_CODES.removed]: ['REMOVED', 'The host has removed you from the room'],
  [CLOSE_CODES.kicked]: ['KICKED', 'The site has removed you from the room'],
  [CLOSE_CODES.expired]: ['ROOM_NOT_FOUND', 'The room has expired or been deleted'],
}

/** The failures after which reconnecting would fail too. */
const FINAL_ERRORS = ['BAD_TOKEN', 'ROOM_NOT_FOUND', 'FORBIDDEN', 'UNAUTHENTICATED']

/** Connects to a room on a server, and stays connected. */
export function connectRemote({ openSocket, getKey, get, post }: RoomAccess): RemoteConnection {
  const changeListeners = createListeners<[]>()
  const eventListeners = createListeners<[RoomEvent]>()
  const chatListeners = createListeners<[ChatMessage]>()
  const outbox = createOutbox((frame) => socket.send(frame))
  const eventFeed = createEventFeed({
    fetchPage: (after) => get(after === undefined ? '/events' : `/events?after=${after}`),
    deliver(events) {
      if (connection.status === 'closed') return
      connection.events = [...connection.events, ...events].slice(-EVENTS_KEPT)
      for (const event of events) eventListeners.call(event)
      notifyIfChanged()
    },
    onFailure: () => socket.reconnect(),
  })
  const chatFeed = createChatFeed({
    fetchPage: (before) => get(`/chat?before=${before}`),
    deliver(all, added) {
      if (connection.status === 'closed') return
      connection.chat = all
      for (const message of added) chatListeners.call(message)
      notifyIfChanged()
    },
    onFailure: () => socket.reconnect(),
  })
  const submit: Outbox['add'] = (message) =>
    connection.status === 'closed' ? Promise.reject(closedError()) : outbox.add(message)
  const socket = openReconnectingSocket({ openSocket, getKey, onMessage, onDisconnect })
  const connection: { -readonly [Key in keyof RemoteConnection]: RemoteConnection[Key] } = {
    doc: null,
    status: 'connecting',
    error: null,
    events: [],
    chat: [],
    subscribe: changeListeners.add,
    onEvent: eventListeners.add,
    onChat: chatListeners.add,
    pending: null,
    act: trackPending(
      (action) => submit({ type: 'action', action, seq: connection.doc?.seq }),
      (pending) => {
        connection.pending = pending
        notifyIfChanged()
      },
    ),
    say(text, to) {
      if (to && 'team' in to) return submit({ type: 'chat', text, team: to.team })
      const seats = to && connection.doc?.room.seats
      const asOf = seats && Math.max(0, ...seats.map(({ since = 0 }) => since))
      return submit({ type: 'chat', text, to, asOf })
    },
    hasEarlierChat: false,
    async loadEarlierChat() {
      connection.hasEarlierChat = await chatFeed.loadEarlier()
      notifyIfChanged()
      return connection.hasEarlierChat
    },
    async leave() {
      await post('/leave', {})
      if (connection.doc?.view) return
      // The socket's close can take seconds to arrive, but a freed seat's token fails at once.
      await get('').catch((error: DeckletError) => {
        if (error.code === 'BAD_TOKEN') onDisconnect(true, CLOSE_CODES.left)
      })
    },
    whyNot: async (action) => (await post<Verdict>('/why-not', { action })).denial,
    hint: async () => (await get<Hint>('/hint')).action,
    comeBack: async () => void (await post('/return', {})),
    start: async (request = {}) => void (await post('/start', request)),
    remove: async (playerId) => void (await post('/remove', { playerId })),
    choosePlace: async (place) => void (await post('/place', place)),
    shuffle: async () => void (await post('/shuffle', {})),
    rename: async (name) => void (await post('/name', { name })),
    replace: async (playerId) => void (await post('/replace', { playerId })),
    claim: async () => void (await post('/claim', {})),
    resign: async () => void (await post('/resign', {})),
    close: () => stop(null),
  }
  let lastNotified = { ...connection }

  function notifyIfChanged(): void {
    const watched = ['doc', 'status', 'events', 'chat', 'hasEarlierChat', 'pending'] as const
    if (watched.every((key) => connection[key] === lastNotified[key])) return
    lastNotified = { ...connection }
    changeListeners.call()
  }

  function onMessage(message: ServerMessage): void {
    if (message.type === 'sync') {
      // After a later sync the feed fetches whatever it missed.
      if (!connection.doc) connection.hasEarlierChat = message.hasEarlierChat === true
      connection.doc = message.doc
      connection.status = 'open'
      outbox.resend(message.doc.seq)
      eventFeed.sync(message.doc, message.events)
      dropChatOfFormerPlayers()
      chatFeed.sync(message.chat)
    } else if (message.type === 'update' && connection.doc) {
      const { seq, patch, events } = message
      // A patch that does not fit throws, and the next socket's sync replaces the document.
      connection.doc = { ...applyPatch(connection.doc, patch), seq }
      eventFeed.update(connection.doc, events)
      if (!connection.doc.view) dropChatOfFormerPlayers()
    } else if (message.type === 'ack' || message.type === 'denied') {
      outbox.answer(message)
    } else if (message.type === 'chat') {
      chatFeed.add(message)
    } else if (message.type === 'chatDeleted') {
      chatFeed.keepOnly(({ from, id }) => from !== message.from || id !== (message.id ?? id))
    } else if (message.type === 'rollCall') {
      socket.send(HERE)
    } else if (message.type === 'error') {
      if (message.code === 'UNAVAILABLE') socket.reconnect()
      else outbox.refuse(message.id, new DeckletError(message.code, message.message))
    }
    notifyIfChanged()
  }

  /** The room deletes the lines of someone who leaves before the start, and another may take their seat. */
  function dropChatOfFormerPlayers(): void {
    const seats = connection.doc?.room.seats
    if (!seats) return
    chatFeed.keepOnly(({ from, at }) =>
      seats.some(({ playerId, since = 0 }) => playerId === from && at >= since),
    )
  }

  function onDisconnect(hadMessage: boolean, code = 0): void {
    const final = FINAL_CLOSES[code]
    if (final) {
      stop(new DeckletError(...final))
      return
    }
    connection.status = 'reconnecting'
    notifyIfChanged()
    if (hadMessage) return
    // Browsers hide why an upgrade failed, but the same request over HTTP returns the reason.
    get('').catch((error: DeckletError) => {
      if (FINAL_ERRORS.includes(error.code)) stop(error)
    })
  }

  function stop(error: DeckletError | null): void {
    if (connection.status === 'closed') return
    connection.status = 'closed'
    connection.error = error
    socket.close()
    outbox.refuseAll(closedError())
    notifyIfChanged()
  }

  function closedError(): DeckletError {
    return connection.error ?? new DeckletError('CLOSED', 'The connection is closed')
  }

  return connection
}

import type { ServerMessage } from '../protocol/messages.ts'
import { backoffMs } from './backoff.ts'

/** The part of a WebSocket that the client uses. Browsers, React Native, Node and `ws` all have it. */
export interface Socket {
  send(data: string): void
  close(): void
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void
  addEventListener(type: 'close', listener: (event: { code?: number }) => void): void
  addEventListener(type: 'error', listener: () => void): void
}

/** What a line needs, and whom it tells. */
export interface LineOptions {
  dial(key?: string): Socket
  /** Fetches what a seat must offer to open one socket. */
  readonly getKey: (() => Promise<string | undefined>) | undefined
  /** If this throws, the socket is replaced. */
  onMessage(message: ServerMessage): void
  /** `wasHeard` is false if the server never spoke on that socket. `code` is its close code. */
  onDrop(wasHeard: boolean, code?: number): void
}

/** A socket that replaces itself until it is closed. */
export interface Line {
  /** Sends a frame if the server has spoken on this socket, and otherwise does nothing. */
  send(frame: string): void
  /** Gives this socket up, and dials again after a pause. */
  drop(): void
  close(): void
}

const IDLE_MS = 20_000
/** The server closes a socket that says nothing for minutes, however much it hears. */
const QUIET_MS = 45_000
const ANSWER_MS = 8_000

/** Dials, and dials again whenever the socket closes or stops answering. */
export function openLine({ dial, getKey, onMessage, onDrop }: LineOptions): Line {
  let socket: Socket | undefined
  /** The attempt that is under way or has succeeded. There is none during a pause. */
  let attempt: object | undefined
  let sentAt = 0
  let isHeard = false
  let isAwaited = false
  let failures = 0
  // One timer serves the pause, the ping and the wait for an answer: only one is ever due.
  let timer: ReturnType<typeof setTimeout> | undefined

  function schedule(task: () => void, ms: number): void {
    clearTimeout(timer)
    timer = setTimeout(() => task(), Math.max(0, ms))
  }

  function open(): void {
    const own = {}
    attempt = own
    schedule(drop, ANSWER_MS)
    if (!getKey) listen(dial())
    else {
      getKey()
        .then((key) => attempt === own && listen(dial(key)))
        .catch(() => attempt === own && drop())
    }
  }

  function listen(opened: Socket): void {
    socket = opened
    sentAt = Date.now()
    schedule(drop, ANSWER_MS)
    opened.addEventListener('message', ({ data }) => socket === opened && receive(data))
    opened.addEventListener('close', ({ code }) => socket === opened && drop(code))
    opened.addEventListener('error', () => socket === opened && drop())
  }

  function receive(data: unknown): void {
    // A sync alone does not end the backoff, or a room that fails just after it would be hammered.
    const isFirst = !isHeard
    isHeard = true
    isAwaited = false
    schedule(() => send('ping'), Math.min(IDLE_MS, sentAt + QUIET_MS - Date.now()))
    try {
      if (data !== 'pong') onMessage(JSON.parse(String(data)))
      if (socket && !isFirst) failures = 0
    } catch {
      drop()
    }
  }

  function send(frame: string): void {
    if (!isHeard) return
    if (!isAwaited) schedule(drop, ANSWER_MS)
    isAwaited = true
    sentAt = Date.now()
    socket?.send(frame)
  }

  function drop(code?: number): void {
    if (!attempt) return
    const wasHeard = isHeard
    close()
    schedule(open, backoffMs(failures++))
    onDrop(wasHeard, code)
  }

  function close(): void {
    const old = socket
    socket = undefined
    attempt = undefined
    isHeard = false
    clearTimeout(timer)
    old?.close()
  }

  open()
  return { send, drop, close }
}

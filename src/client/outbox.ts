import type { Ack, ActionMessage, Denial, SayMessage } from '../protocol/messages.ts'
import { backoffMs } from './backoff.ts'
import type { DeckletError } from './error.ts'

/** The moves and chat that have not been answered yet. */
export interface Outbox {
  add(message: Omit<ActionMessage, 'id'> | Omit<SayMessage, 'id'>): Promise<Ack | Denial>
  /** Starts again on a new socket. A move that was made before any document takes this `seq`. */
  resend(seq: number): void
  answer(answer: Ack | Denial): void
  /** Fails the frame in flight or, if it was rate limited, sends it again after a pause. */
  refuse(id: string | undefined, error: DeckletError): void
  refuseAll(error: DeckletError): void
}

interface Entry {
  message: ActionMessage | SayMessage
  resolve(answer: Ack | Denial): void
  reject(error: DeckletError): void
}

/**
 * Keeps each frame under one id until it is answered, so that sending it twice plays it once.
 * Only one is in flight, or a later one could overtake one that was rate limited.
 */
export function createOutbox(send: (frame: string) => void): Outbox {
  const queue: Entry[] = []
  // Ids must differ between a seat's tabs and reloads, but need not be secret.
  const prefix = Date.now().toString(36) + Math.random().toString(36).slice(2)
  let count = 0
  let rateLimitedCount = 0
  let retryTimer: ReturnType<typeof setTimeout> | undefined

  function sendFirst(): void {
    clearTimeout(retryTimer)
    if (queue[0]) send(JSON.stringify(queue[0].message))
  }

  function take(id: string | undefined): Entry | undefined {
    if (id !== undefined && id !== queue[0]?.message.id) return undefined
    const entry = queue.shift()
    rateLimitedCount = 0
    sendFirst()
    return entry
  }

  return {
    add: (given) =>
      new Promise((resolve, reject) => {
        // A copy, so that a repeat is the same move even if the caller reuses its payload.
        const message = JSON.parse(JSON.stringify({ ...given, id: `${prefix}-${++count}` }))
        if (queue.push({ message, resolve, reject }) === 1) sendFirst()
      }),
    resend(seq) {
      for (const entry of queue) {
        if (entry.message.type === 'action') entry.message = { seq, ...entry.message }
      }
      sendFirst()
    },
    answer: (answer) => take(answer.id)?.resolve(answer),
    refuse(id, error) {
      if (error.code !== 'RATE_LIMITED') return take(id)?.reject(error)
      clearTimeout(retryTimer)
      if (queue[0]) retryTimer = setTimeout(sendFirst, backoffMs(rateLimitedCount++))
    },
    refuseAll(error) {
      clearTimeout(retryTimer)
      for (const { reject } of queue.splice(0)) reject(error)
    },
  }
}

import { vi } from 'vitest'
import { createClient } from '../../src/client/index.ts'

export const docAt = (seq, view = { turn: 1 }) => ({
  seq,
  you: 'p1',
  room: { id: 'room', fairness: { commitment: 'promise' } },
  view,
  legal: [],
})

export const event = (seq, type = `E${seq}`) => ({ seq, type, payload: {} })

export const failure = (status, code) =>
  Response.json({ error: { code, message: `because ${code}` } }, { status })

/** A client whose sockets and HTTP answers the test plays. */
export function fakeServer(answer = () => docAt(0), options = {}) {
  const sockets = []
  const requests = []
  let onDial = () => {}
  class FakeSocket extends EventTarget {
    sent = []
    isClosed = false
    constructor(url, protocols) {
      super()
      Object.assign(this, { url, protocols })
      sockets.push(this)
      onDial(this)
    }
    send(frame) {
      this.sent.push(frame === 'ping' ? frame : JSON.parse(frame))
    }
    close() {
      this.isClosed = true
    }
    say(message) {
      const data = typeof message === 'string' ? message : JSON.stringify(message)
      this.dispatchEvent(new MessageEvent('message', { data }))
    }
    sync(doc, events = []) {
      this.say({ type: 'sync', doc, events, chat: [] })
    }
    update(seq, events = [], patch = []) {
      this.say({ type: 'update', seq, patch, events })
    }
    fail() {
      this.dispatchEvent(new Event('error'))
      this.dispatchEvent(new Event('close'))
    }
  }
  const client = createClient({
    url: 'https://decklet.test/',
    WebSocket: FakeSocket,
    async fetch(url, { headers, body }) {
      const path = url.replace('https://decklet.test/api', '')
      if (path.endsWith('/ws-key') && !options.hasNoKeys) {
        return Response.json({ protocol: `key.${sockets.length}` })
      }
      const request = { path, headers, body: body && JSON.parse(body) }
      requests.push(request)
      const result = await answer(request)
      return result instanceof Response ? result : Response.json(result)
    },
    ...options,
  })
  /** The next socket, once its key has been fetched. No time passes. */
  const dialed = () => new Promise((resolve) => (onDial = resolve))
  /** The socket that is dialled after the pause. */
  async function afterPause() {
    const socket = dialed()
    await vi.advanceTimersToNextTimerAsync()
    return socket
  }
  function redial() {
    sockets.at(-1).fail()
    return afterPause()
  }
  return { client, sockets, requests, dialed, afterPause, redial }
}

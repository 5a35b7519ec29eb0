import type { ClientOptions } from '../../src/client/index.ts'
import type { SeededRandomProvider } from '../../src/index.ts'
import { count, type Run } from './run.ts'

/** Each fault, and its chance in percent. */
export const FAULTS = {
  'moves lost': 3,
  'acks lost': 4,
  'updates lost': 1,
  'frames repeated': 15,
  'old frames repeated': 10,
  'requests lost': 8,
  'responses lost': 8,
}

/** Options for `createClient` whose `fetch` and `WebSocket` have faults. */
export interface Network extends ClientOptions {
  /** Ends the faults. */
  calm(): void
}

/** Loses and repeats messages. As over TCP, a socket that loses a frame closes. */
export function badNetwork(run: Run, random: SeededRandomProvider): Network {
  let isCalm = false
  function faultOccurs(fault: keyof typeof FAULTS): boolean {
    if (isCalm || random.next() * 100 >= FAULTS[fault]) return false
    count(run, fault)
    return true
  }

  class BadSocket extends EventTarget {
    readonly #real: InstanceType<Run['WebSocket']>
    readonly #sent = new Map<string, string>()
    #lastAcknowledged: string | undefined
    #isCut = false

    constructor(url: string, protocols: string[]) {
      super()
      this.#real = new run.WebSocket(url, protocols)
      this.#real.addEventListener('message', ({ data }) => this.#receive(String(data)))
      this.#real.addEventListener('close', () => this.close())
      this.#real.addEventListener('error', () => this.close())
    }

    send(frame: string): void {
      if (this.#isCut) return
      if (frame === 'ping') this.#real.send(frame)
      else if (faultOccurs('moves lost')) this.close()
      else {
        this.#sent.set(JSON.parse(frame).id, frame)
        this.#real.send(frame)
        if (faultOccurs('frames repeated')) this.#real.send(frame)
        const old = this.#lastAcknowledged
        if (old && faultOccurs('old frames repeated')) this.#real.send(old)
      }
    }

    close(): void {
      if (this.#isCut) return
      this.#isCut = true
      this.#real.close()
      setTimeout(() => this.dispatchEvent(new Event('close')))
    }

    #receive(data: string): void {
      if (this.#isCut) return
      const { type, id } = data === 'pong' ? { type: data, id: '' } : JSON.parse(data)
      if (type === 'ack') this.#lastAcknowledged = this.#sent.get(id)
      const fault = type === 'ack' ? 'acks lost' : type === 'update' && 'updates lost'
      if (fault && faultOccurs(fault)) this.close()
      else this.dispatchEvent(new MessageEvent('message', { data }))
    }
  }

  return {
    url: run.url,
    // EventTarget does not know that a `message` event has data.
    WebSocket: BadSocket as unknown as Run['WebSocket'],
    async fetch(url, init) {
      if (faultOccurs('requests lost')) throw new Error('the request was lost')
      const response = await run.fetch(url, init)
      if (!faultOccurs('responses lost')) return response
      await response.text()
      throw new Error('the response was lost')
    },
    calm() {
      isCalm = true
    },
  }
}

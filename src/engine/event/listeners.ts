import { EventBus, type EventListener } from './event-bus.ts'
import type { GameEvent } from './game-event.ts'

declare const console: { error(...parts: unknown[]): void }

/** The listeners of `engine.on`. They are called only once a move is complete. */
export class Listeners {
  readonly #bus = new EventBus()
  readonly #outbox: GameEvent[] = []
  readonly #onError: (error: unknown) => void

  constructor(onError = (error: unknown) => console.error('An event listener threw:', error)) {
    this.#onError = onError
  }

  add(type: string, listener: EventListener): () => void {
    return this.#bus.on(type, (event) => {
      try {
        listener(event)
      } catch (error) {
        this.#onError(error)
      }
    })
  }

  /** If a listener dispatches, the events of that move wait behind those not yet told. */
  notify(events: readonly GameEvent[]): void {
    if (this.#bus.isEmpty) return
    const isNotifying = this.#outbox.length > 0
    this.#outbox.push(...events)
    if (isNotifying) return
    try {
      for (const event of this.#outbox) this.#bus.emit(event)
    } finally {
      this.#outbox.length = 0
    }
  }

  clear(): void {
    this.#bus.clear()
  }
}

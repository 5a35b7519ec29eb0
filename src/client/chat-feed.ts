import type { ChatPage } from '../protocol/http.ts'
import type { ChatMessage } from '../protocol/messages.ts'

type Messages = readonly ChatMessage[]

/** How a feed fetches earlier chat, and its callbacks. */
export interface ChatFeedOptions {
  fetchPage(before: number): Promise<ChatPage>
  /** `all` is every message held, and `added` those that have just been added at its end. */
  deliver(all: Messages, added: Messages): void
  /** A gap could not be filled. The next sync tries again. */
  onFailure(): void
}

/** Collects the chat that arrives on the socket. */
export interface ChatFeed {
  sync(latest: Messages): void
  add(message: ChatMessage): void
  /** Drops the messages that fail a test. */
  keepOnly(test: (message: ChatMessage) => boolean): void
  /** Adds the page before the oldest message held, and returns whether there is more. */
  loadEarlier(): Promise<boolean>
}

/** Passes each message on once and in order, whatever a reconnect repeats or leaves out. */
export function createChatFeed({ fetchPage, deliver, onFailure }: ChatFeedOptions): ChatFeed {
  const known = new Set<string>()
  let all: Messages = []
  let hasSynced = false
  /** While a gap is being filled: the messages that follow it. */
  let buffered: ChatMessage[] | undefined

  const keyOf = ({ from, id }: ChatMessage) => `${from} ${id}`
  const isKnown = (message: ChatMessage) => known.has(keyOf(message))
  const rememberNew = (messages: Messages) =>
    messages.filter((m) => !isKnown(m) && known.add(keyOf(m)))

  function deliverNew(messages: Messages): void {
    const added = rememberNew(messages)
    if (added.length === 0) return
    all = [...all, ...added]
    deliver(all, added)
  }

  async function fillGap(messages: ChatMessage[]): Promise<void> {
    buffered = messages
    const lastDeliveredAt = all.at(-1)?.at ?? 0
    try {
      // Pages never split a millisecond, so reaching the last message delivered leaves no gap.
      for (
        let before = messages[0]?.at;
        before && before > lastDeliveredAt && buffered === messages;
      ) {
        const page = await fetchPage(before)
        messages.unshift(...page.messages)
        before = page.cursor
      }
    } catch {
      if (buffered === messages) onFailure()
      return
    }
    if (buffered !== messages) return
    buffered = undefined
    deliverNew(messages.filter(({ at }) => at >= lastDeliveredAt))
  }

  function keepOnly(test: (message: ChatMessage) => boolean): void {
    buffered?.splice(0, buffered.length, ...buffered.filter(test))
    const dropped = all.filter((message) => !test(message))
    if (dropped.length === 0) return
    for (const message of dropped) known.delete(keyOf(message))
    all = all.filter(test)
    deliver(all, [])
  }

  return {
    sync(latest) {
      // What the latest page covers but lacks was deleted while the socket was down.
      const listed = new Set(latest.map(keyOf))
      keepOnly((message) => message.at < (latest[0]?.at ?? 0) || listed.has(keyOf(message)))
      if (hasSynced) void fillGap([...latest])
      else deliverNew(latest)
      hasSynced = true
    },
    add: (message) => void (buffered ? buffered.push(message) : deliverNew([message])),
    keepOnly,
    async loadEarlier() {
      if (!all[0]) return !hasSynced
      const { messages, cursor } = await fetchPage(all[0].at)
      const earlier = rememberNew(messages)
      if (earlier.length > 0) {
        all = [...earlier, ...all]
        deliver(all, [])
      }
      return cursor !== undefined
    },
  }
}

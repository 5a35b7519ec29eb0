import type { ChatPage } from '../protocol/http.ts'
import type { ChatMessage } from '../protocol/messages.ts'

type Messages = readonly ChatMessage[]

/** Where a feed gets earlier chat, and whom it tells. */
export interface ChatFeedOptions {
  fetchPage(before: number): Promise<ChatPage>
  /** `all` is every message held, and `news` those that have just been added at its end. */
  deliver(all: Messages, news: Messages): void
  /** A gap could not be filled. The next sync tries again. */
  onFailure(): void
}

/** Takes the chat of each frame. */
export interface ChatFeed {
  sync(latest: Messages): void
  add(message: ChatMessage): void
  /** Drops the messages that fail a test. */
  keepOnly(test: (message: ChatMessage) => boolean): void
  /** Adds the page before the oldest message held, and says whether there is more. */
  loadEarlier(): Promise<boolean>
}

/** Passes each message on once and in order, whatever a reconnect repeats or leaves out. */
export function createChatFeed({ fetchPage, deliver, onFailure }: ChatFeedOptions): ChatFeed {
  const known = new Set<string>()
  let all: Messages = []
  let hasSynced = false
  /** While a gap is being filled: the messages that follow it. */
  let held: ChatMessage[] | undefined

  const keyOf = ({ from, id }: ChatMessage) => `${from} ${id}`
  const isKnown = (message: ChatMessage) => known.has(keyOf(message))
  const learn = (messages: Messages) => messages.filter((m) => !isKnown(m) && known.add(keyOf(m)))

  function pass(messages: Messages): void {
    const news = learn(messages)
    if (news.length === 0) return
    all = [...all, ...news]
    deliver(all, news)
  }

  async function fill(messages: ChatMessage[]): Promise<void> {
    held = messages
    const reached = all.at(-1)?.at ?? 0
    try {
      // Pages never split a millisecond, so reaching the last one heard leaves no gap.
      for (let before = messages[0]?.at; before && before > reached && held === messages; ) {
        const page = await fetchPage(before)
        messages.unshift(...page.messages)
        before = page.cursor
      }
    } catch {
      if (held === messages) onFailure()
      return
    }
    if (held !== messages) return
    held = undefined
    pass(messages.filter(({ at }) => at >= reached))
  }

  function keepOnly(test: (message: ChatMessage) => boolean): void {
    held?.splice(0, held.length, ...held.filter(test))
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
      if (hasSynced) void fill([...latest])
      else pass(latest)
      hasSynced = true
    },
    add: (message) => void (held ? held.push(message) : pass([message])),
    keepOnly,
    async loadEarlier() {
      if (!all[0]) return !hasSynced
      const { messages, cursor } = await fetchPage(all[0].at)
      const earlier = learn(messages)
      if (earlier.length > 0) {
        all = [...earlier, ...all]
        deliver(all, [])
      }
      return cursor !== undefined
    },
  }
}

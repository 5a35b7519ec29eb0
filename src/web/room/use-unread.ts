import { useEffect } from 'preact/hooks'
import { load, save } from '../session/storage.ts'
import { useMuted } from './use-muted.ts'
import type { Visit } from './visit.ts'

/** How many messages others have sent since the chat was last in sight, in this browser. */
export function useUnread({ doc, connection: { chat } }: Visit, isInSight: boolean): number {
  const key = `chat-read:${doc.room.id}`
  const latest = chat.at(-1)?.at
  const { isMuted } = useMuted(doc)
  useEffect(() => {
    // The last line may have been deleted, and what was read stays read.
    if (isInSight && latest) save(key, Math.max(latest, load<number>(key) ?? 0))
  }, [key, isInSight, latest])
  if (isInSight) return 0
  const read = load<number>(key) ?? 0
  return chat.filter(({ from, at }) => at > read && from !== doc.you && !isMuted(from)).length
}

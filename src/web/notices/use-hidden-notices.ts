import { useLayoutEffect, useRef } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import { onTabReturn } from '../ui/on-tab-return.ts'
import { clearNotice, noticeTexts, showNotice } from './subscription.ts'

/** Shows a room's notices while its tab is open but hidden, and clears them when it is looked at. */
export function useHiddenNotices(
  doc: SeatDocument | null | undefined,
  isAwaited: boolean,
  gameName: string,
): void {
  const { id, status, rematch } = doc?.room ?? {}
  const before = useRef({ status, isAwaited, rematch })
  // A hidden tab draws no frames, and a plain effect waits for one.
  useLayoutEffect(() => {
    const was = before.current
    before.current = { status, isAwaited, rematch }
    if (!id || !was.status || !doc?.you || !document.hidden) return
    const texts = noticeTexts()
    const title =
      (isAwaited && !was.isAwaited && texts.turn) ||
      (status === 'playing' && was.status === 'waiting' && texts.start) ||
      (rematch && !was.rematch && texts.rematch)
    if (title) showNotice(id, title, gameName).catch(reportError)
  }, [status, isAwaited, rematch])
  useLayoutEffect(() => {
    if (!id) return
    const clear = () => void (document.hidden || clearNotice(id).catch(reportError))
    clear()
    return onTabReturn(clear)
  }, [id])
}

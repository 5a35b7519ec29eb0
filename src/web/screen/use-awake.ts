import { useEffect } from 'preact/hooks'
import { onTabReturn } from '../ui/on-tab-return.ts'

/** Keeps the display on, where the browser allows it. A hidden tab loses the lock, so it asks again. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    const request = () => {
      lock = navigator.wakeLock?.request().catch(() => undefined)
    }
    request()
    const stop = onTabReturn(request)
    return () => {
      stop()
      void lock?.then((held) => held?.release())
    }
  }, [])
}

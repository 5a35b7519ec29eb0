import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { serverNow } from '../session/server-time.ts'
import { t } from '../text/language.ts'
import { timeLeft } from './time-left.ts'

/** A clock with no more than this left turns red. */
export const URGENT_MS = 10_000

/** The milliseconds until a moment on the server's clock. The component is drawn as they run down. */
export function useTimeLeft(moment: number | undefined): number | undefined {
  const [, setTick] = useState(0)
  const isRunning = moment !== undefined
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTick(Date.now()), 500) : undefined
    return () => clearInterval(timer)
  }, [isRunning])
  return isRunning ? moment - serverNow() : undefined
}

/** Counts down to a moment on the server's clock, given in epoch milliseconds. */
export function Clock({ deadline }: { deadline: number }): VNode {
  const left = useTimeLeft(deadline) ?? 0
  return (
    <span
      class="room-clock"
      role="timer"
      aria-label={t('Time left')}
      data-urgent={left <= URGENT_MS}
    >
      {timeLeft(left)}
    </span>
  )
}

/** Whether a moment on the server's clock has come. The component is drawn again when it does. */
export function useHasPassed(moment: number): boolean {
  const [, setTick] = useState(0)
  const hasPassed = moment <= serverNow()
  useEffect(() => {
    if (hasPassed || !Number.isFinite(moment)) return
    // Not one long timer, which a sleeping device would hold back.
    const timer = setInterval(() => moment <= serverNow() && setTick(Date.now()), 500)
    return () => clearInterval(timer)
  }, [moment, hasPassed])
  return hasPassed
}

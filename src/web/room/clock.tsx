import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { serverNow } from '../server-time.ts'
import { timeLeft } from './time-left.ts'

const URGENT_MS = 10_000

/** Counts down to a moment on the server's clock, given in epoch milliseconds. */
export function Clock({ deadline }: { deadline: number }): VNode {
  const [, setTick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 500)
    return () => clearInterval(timer)
  }, [])
  const left = deadline - serverNow()
  return (
    <span class="room-clock" role="timer" aria-label="Time left" data-urgent={left <= URGENT_MS}>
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

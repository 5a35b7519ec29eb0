import type { VNode } from 'preact'
import type { SeatInfo } from '../../../client/index.ts'
import { URGENT_MS, useTimeLeft } from '../../room/clock.tsx'
import { timeLeft } from '../../room/time-left.ts'
import { t } from '../../text/language.ts'
import './bank.css'

/** What is left in a person's time bank, counting down while it runs. Nothing, if they have none. */
export function Bank({ seat }: { seat: SeatInfo | undefined }): VNode | null {
  const running = useTimeLeft(seat?.bankEndsAt)
  const left = running ?? seat?.bankMs
  if (!seat || seat.resigned || left === undefined) return null
  return (
    <span
      class="bank"
      role="timer"
      aria-label={t('Time bank of {name}', { name: seat.name })}
      data-running={running !== undefined}
      data-urgent={running !== undefined && left <= URGENT_MS}
    >
      {timeLeft(left)}
    </span>
  )
}

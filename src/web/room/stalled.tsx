// What the others can do about a player who holds up a game that has no clock.

import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import { serverNow } from '../session/server-time.ts'
import { load, save } from '../session/storage.ts'
import { t } from '../text/language.ts'
import { isolatedName } from '../text/names.ts'
import { listed } from '../text/phrases.ts'
import { isEliminated } from '../text/resigning.ts'
import { Confirm } from '../ui/confirm.tsx'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { Clock, useHasPassed } from './clock.tsx'
import type { Visit } from './visit.ts'

/** How long a room waits for a connected player before the others may go on without them. */
const IDLE_MS = 10 * 60 * 1000

/** Who holds the game up, and what this seat can do about it. */
export interface Stall {
  readonly note: string
  /** Until when they may still come back. */
  readonly graceEndsAt?: number
  /** The players whom the game may go on without. */
  readonly overdue: readonly string[]
  readonly mayClaim: boolean
}

/** What holds the game up for this seat, if anything does. */
export function useStall(doc: SeatDocument): Stall | undefined {
  const { room, view, you } = doc
  const inPlay = room.seats.filter(({ bot, resigned }) => !bot && !resigned)
  const isInPlay =
    !isEliminated(view, you) && inPlay.some(({ playerId, away }) => playerId === you && !away)
  const others = isInPlay ? inPlay.filter(({ playerId }) => playerId !== you) : []
  const awaited = others.filter(
    ({ playerId, away }) => !away && view?.waitingFor.includes(playerId),
  )
  const graces = others.flatMap(({ graceEndsAt }) => graceEndsAt ?? [])
  const graceEndsAt = Math.min(...graces.filter((time) => time > serverNow()))
  useHasPassed(graceEndsAt)
  const hasClock = Boolean(room.deadline || room.timeBank)
  const isIdle = useHasPassed(useLastMove(doc, awaited.length > 0 && !hasClock) + IDLE_MS)

  const isPastGrace = (seat: SeatInfo) => (seat.graceEndsAt ?? Infinity) <= serverNow()
  const overdue = awaited.filter((seat) => (seat.connected ? isIdle : isPastGrace(seat)))
  const mayClaim =
    room.standIns === false &&
    others.length > 0 &&
    others.every((seat) => !seat.connected && (seat.away || isPastGrace(seat)))
  const named = (seats: readonly SeatInfo[]) => ({
    names: listed(seats.map(({ playerId }) => isolatedName(doc, playerId))),
    count: seats.length,
  })
  const haveGone = (seats: readonly SeatInfo[]) =>
    t('{names} {count, plural, one {has} other {have}} gone', named(seats))

  if (mayClaim) return { note: haveGone(others), overdue: [], mayClaim }
  if (overdue.length > 0) {
    const note = overdue.some(({ connected }) => connected)
      ? t('No move from {names} for ten minutes', named(overdue))
      : haveGone(overdue)
    return { note, overdue: overdue.map(({ playerId }) => playerId), mayClaim }
  }
  const offline = others.filter((seat) => seat.graceEndsAt !== undefined && !isPastGrace(seat))
  if (offline.length === 0) return undefined
  const note = t(
    '{names} {count, plural, one {is} other {are}} offline. You can play on without them in',
    named(offline),
  )
  return { note, graceEndsAt, overdue: [], mayClaim }
}

/** When this browser first saw the current position. The room's own count began no later. */
function useLastMove({ room, seq }: SeatDocument, isNeeded: boolean): number {
  return useMemo(() => {
    if (!isNeeded) return Infinity
    const key = `last-move:${room.id}`
    const seen = load<{ seq: number; at: number }>(key)
    if (seen?.seq === seq) return seen.at
    const at = serverNow()
    save(key, { seq, at })
    return at
  }, [room.id, seq, isNeeded])
}

/** The countdown of a stall, and then the button that ends it. */
export function StallActions({ stall, visit }: { stall: Stall; visit: Visit }): VNode {
  const { doc, connection } = visit
  const [isClaiming, setClaiming] = useState(false)
  const replacing = useTask()
  async function replace(): Promise<void> {
    for (const playerId of stall.overdue) await connection.replace(playerId)
  }
  if (stall.graceEndsAt) return <Clock deadline={stall.graceEndsAt} />
  if (!stall.mayClaim) {
    return (
      <>
        <button type="button" onClick={() => replacing.run(replace)}>
          {doc.room.bots === false
            ? t('Go on without them')
            : doc.room.standIns === false
              ? t('Skip their turns')
              : t('Let a bot play')}
        </button>
        <Problem text={replacing.error} />
      </>
    )
  }
  return (
    <>
      <button type="button" onClick={() => setClaiming(true)}>
        {t('Claim the game')}
      </button>
      {isClaiming && (
        <Confirm
          question={t('Claim the game?')}
          consequence={t('Whoever has gone forfeits, and cannot come back to it.')}
          yes={t('Claim it')}
          onConfirm={() => connection.claim()}
          onClose={() => setClaiming(false)}
        />
      )}
    </>
  )
}

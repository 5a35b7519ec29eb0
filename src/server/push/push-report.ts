// Sends a room's push notices. No move waits for it.
import { wordsIn } from '../../engine/rules/words.ts'
import { hashText } from '../../engine/utils/hash.ts'
import { nextTimeout } from '../../room/clock.ts'
import { type DueNotice, dueNotices } from '../../room/due-notices.ts'
import { errorEntry } from '../../room/log.ts'
import type { Report, RoomState } from '../../room/ports.ts'
import { type NoticeRecord, peopleIn, personOf } from '../../room/record.ts'
import { nextAttempt } from '../../room/reports.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Database } from '../database/database.ts'
import type { ServerEnv } from '../env.ts'
import { type PushNotice, sendPush } from './send.ts'
import { pushKeys, type Subscriber, subscribersOf, unsubscribe } from './subscriptions.ts'

const MAX_ATTEMPTS = 10
const NAMES_SHOWN = 3
/** How long a service keeps a notice for a device that is off, if no clock runs out sooner. */
const KEPT_SECONDS = 3 * 24 * 60 * 60

/** Sends each notice that is due, once to each of its person's browsers. */
export function pushReport(config: Config, env: ServerEnv): Report {
  let isSending = false
  return {
    retryField: 'noticeRetry',
    pendingSince(room) {
      const times = findDatabase(config, env) ? dueNotices(room).map(({ dueAt }) => dueAt) : []
      return times.length > 0 ? Math.min(...times) : undefined
    },
    async send(room) {
      // A slow service outlasts the first pause before a retry.
      if (isSending) return undefined
      isSending = true
      try {
        const database = new Database(config, env)
        const due = dueNotices(room).filter(({ dueAt }) => dueAt <= room.host.now())
        const sent = await Promise.all(
          due.map(async (notice) => [notice.to.playerId, await deliver(database, room, notice)]),
        )
        return { notices: { ...room.record.notices, ...Object.fromEntries(sent) } }
      } finally {
        isSending = false
      }
    },
  }
}

async function deliver(
  database: Database,
  room: RoomState,
  notice: DueNotice,
): Promise<NoticeRecord> {
  const { record, host } = room
  const { to, seq } = notice
  const last = record.notices?.[to.playerId]
  const earlier = last?.seq === seq ? last.pending : undefined
  const reached = [...(earlier?.reached ?? [])]
  const retryTimes: number[] = []
  const secondsLeft = ((nextTimeout(room)?.at ?? Number.POSITIVE_INFINITY) - host.now()) / 1000
  const ttl =
    notice.kind === 'turn'
      ? Math.ceil(Math.min(KEPT_SECONDS, Math.max(1, secondsLeft)))
      : KEPT_SECONDS
  // The service reads the topic, and a room's id opens the room.
  const options = { ttl, topic: hashText(`topic ${record.id}`).slice(0, 32) }

  async function sendTo(browser: Subscriber): Promise<void> {
    const id = hashText(browser.endpoint).slice(0, 12)
    if (reached.includes(id)) return
    const delivery = await sendPush(
      browser,
      await pushKeys(database),
      wordNotice(room, notice, browser),
      options,
    )
    const { outcome, status } = delivery
    if (outcome === 'later' || outcome === 'refused')
      host.log({ level: 'error', event: 'push.failed', status })
    if (delivery.outcome === 'later') retryTimes.push(delivery.notBefore)
    else reached.push(id)
    if (outcome === 'gone') await unsubscribe(database, browser.endpoint)
  }
  function failed(error: unknown): void {
    host.log(errorEntry('push.failed', error))
    retryTimes.push(0)
  }

  const browsers = await subscribersOf(database, personOf(to) ?? '').catch(failed)
  await Promise.all((browsers ?? []).map((browser) => sendTo(browser).catch(failed)))
  const { attempts, at } = nextAttempt(earlier, host.now())
  if (retryTimes.length === 0 || attempts >= MAX_ATTEMPTS) return { seq }
  return { seq, pending: { attempts, at: Math.max(at, ...retryTimes), reached } }
}

/** The game's name, the news and who else plays. It holds nothing of the game itself. */
function wordNotice(
  { record, host }: RoomState,
  { to, kind }: DueNotice,
  browser: Subscriber,
): PushNotice {
  const others = peopleIn(record).filter(({ playerId }) => playerId !== to.playerId)
  const names = others.slice(0, NAMES_SHOWN).map(({ name }) => `\u2068${name}\u2069`)
  const game = wordsIn(host.game?.words, browser.language).name ?? host.game?.name ?? record.game
  return { title: browser.texts[kind], body: [game, ...names].join(' · '), roomId: record.id }
}

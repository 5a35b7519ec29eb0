import { isRecord } from '../../engine/utils/json.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { Ack, Denial, SayMessage } from '../../protocol/messages.ts'
import { addresseesOf, chatRefusal } from '../../room/chat.ts'
import { errorEntry } from '../../room/log.ts'
import { findSeat } from '../../room/record.ts'
import type { Room } from '../../room/room.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import type { ChatNotice } from '../hooks.ts'

type Said = Omit<SayMessage, 'type'>

const REFUSED = 'that cannot be said here'
const FAILED = 'that could not be checked just now; try again'

/** Passes each line through the app's `onChat`, if it has one. Moves go on meanwhile. */
export class ChatFilter {
  readonly #room: Room
  readonly #hooks: Config['hooks']
  readonly #env: ServerEnv
  /** Each seat's last line, so that a slow check does not let the next one overtake it. */
  readonly #lastLines = new Map<string, Promise<unknown>>()

  constructor(room: Room, { hooks }: Config, env: ServerEnv) {
    this.#room = room
    this.#hooks = hooks
    this.#env = env
  }

  say(from: string, said: Said): Ack | Denial | Promise<Ack | Denial> {
    if (!this.#hooks.onChat) return this.#room.say(from, said)
    const since = this.#room.record.vacatedAt?.[from]
    const check = () => this.#check(from, said, since)
    const answer = Promise.resolve(this.#lastLines.get(from)).then(check, check)
    this.#lastLines.set(from, answer)
    return answer
  }

  async #check(from: string, said: Said, since: number | undefined): Promise<Ack | Denial> {
    const room = this.#room
    const { chat } = room.host.store
    const { userId, name } = this.#requireSameSender(from, since)
    const isRepeat = chat.acknowledged(from, said.id) !== undefined
    if (isRepeat || chatRefusal(room, chat, from, said)) return room.say(from, said)
    const verdict = await this.#callOnChat({
      roomId: room.record.id,
      game: room.record.game,
      playerId: from,
      user: userId === undefined ? null : { id: userId, name },
      text: said.text,
      to: addresseesOf(room, from, said) ?? null,
    })
    this.#requireSameSender(from, since)
    if (typeof verdict === 'string') return room.say(from, { ...said, text: verdict })
    return { type: 'denied', id: said.id, code: 'CHAT_REFUSED', reason: verdict.refuse }
  }

  /** The text to store, or why there is none. */
  async #callOnChat(line: ChatNotice): Promise<string | { refuse: string }> {
    try {
      const verdict: unknown = (await this.#hooks.onChat?.(line, this.#env)) ?? true
      if (verdict === true) return line.text
      if (typeof verdict === 'string' && verdict.trim() !== '') return verdict
      if (typeof verdict === 'string' || verdict === false) return { refuse: REFUSED }
      if (isRecord(verdict) && typeof verdict.refuse === 'string') return { refuse: verdict.refuse }
      throw new TypeError('onChat must return a text, a boolean, { refuse } or nothing')
    } catch (error) {
      this.#room.host.log(errorEntry('hook.failed', error, { hook: 'onChat' }))
      return { refuse: FAILED }
    }
  }

  /** The seat, if it is still the sender's. */
  #requireSameSender(
    from: string,
    since: number | undefined,
  ): { userId?: string | undefined; name: string } {
    const { record, isClosed } = this.#room
    const seat = findSeat(record, from)
    if (seat && !seat.removed && !isClosed && record.vacatedAt?.[from] === since) return seat
    throw new ApiError('BAD_TOKEN', 'this seat is no longer yours')
  }
}

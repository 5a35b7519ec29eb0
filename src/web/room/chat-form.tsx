import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatInfo } from '../../client/index.ts'
import { capitalize } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { SeatName } from './seat-list.tsx'
import type { Visit } from './visit.ts'

/** A message that is being written. `to` holds the seats as they were when they were chosen. */
interface Draft {
  readonly text: string
  readonly to: readonly SeatInfo[]
}

// By connection, which outlives the waiting room's form when the game starts.
const drafts = new WeakMap<Visit['connection'], Draft>()

const RECIPIENT_LEFT = 'Someone you were writing to has left. Choose who should read this.'

/** Writes to everyone, or to chosen seats. A message that is refused stays, to be mended. */
export function ChatForm({ doc, connection }: Visit): VNode {
  const [, setDrawn] = useState<Draft>()
  const draft = () => drafts.get(connection) ?? { text: '', to: [] }
  const change = (changes: Partial<Draft>) => {
    drafts.set(connection, { ...draft(), ...changes })
    setDrawn(draft())
  }
  const { text, to } = draft()
  const sending = useTask()
  const isPrivate = to.length > 0
  const present = to.filter((chosen) => doc.room.seats.some((seat) => isSamePerson(seat, chosen)))
  const hasLostRecipient = present.length < to.length
  const ids = present.map(({ playerId }) => playerId)
  const toggle = (seat: SeatInfo) => {
    const others = present.filter(({ playerId }) => playerId !== seat.playerId)
    change({ to: ids.includes(seat.playerId) ? others : [...others, seat] })
  }

  async function send(): Promise<void> {
    const answer = await connection.say(text, isPrivate ? ids : undefined)
    if (answer.type === 'denied') {
      throw new Error(answer.code === 'UNKNOWN_PLAYER' ? RECIPIENT_LEFT : answer.reason)
    }
    const typed = draft().text
    if (typed.startsWith(text)) change({ text: typed.slice(text.length) })
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (text.trim() && !hasLostRecipient) sending.run(send)
      }}
    >
      <Problem
        text={
          hasLostRecipient
            ? RECIPIENT_LEFT
            : sending.error && `Not sent. ${capitalize(sending.error)}`
        }
      />
      <fieldset aria-label="Send to">
        <button type="button" aria-pressed={!isPrivate} onClick={() => change({ to: [] })}>
          Everyone
        </button>
        {doc.room.seats
          .filter(({ playerId }) => playerId !== doc.you)
          .map((seat) => (
            <button
              key={seat.playerId}
              type="button"
              aria-pressed={ids.includes(seat.playerId)}
              onClick={() => toggle(seat)}
            >
              <SeatName doc={doc} playerId={seat.playerId} />
            </button>
          ))}
      </fieldset>
      <input
        aria-label="Message"
        placeholder={isPrivate ? 'Write privately' : 'Write to everyone'}
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <button type="submit" class="primary" disabled={hasLostRecipient}>
        Send
      </button>
    </form>
  )
}

function isSamePerson(a: SeatInfo, b: SeatInfo): boolean {
  return a.playerId === b.playerId && a.since === b.since && a.bot === b.bot
}

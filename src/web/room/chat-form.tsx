import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import { describeDenial } from '../text/denials.ts'
import { t } from '../text/language.ts'
import { capitalize } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { SeatName } from './seat-list.tsx'
import type { Visit } from './visit.ts'

/** A message that is being written. `to` holds the seats as they were when they were chosen. */
interface Draft {
  readonly text: string
  readonly to: readonly SeatInfo[]
  /** In place of `to`. */
  readonly team?: string | undefined
}

// By connection, which outlives the waiting room's form when the game starts.
const drafts = new WeakMap<Visit['connection'], Draft>()

const recipientLeft = () => t('Someone you were writing to has left. Choose who should read this.')

/** Writes to everyone, to a team or to chosen seats. A refused message stays in the box. */
export function ChatForm({ doc, connection }: Visit): VNode {
  const [, setDrawn] = useState<Draft>()
  const draft = (): Draft => drafts.get(connection) ?? { text: '', to: [] }
  const change = (changes: Partial<Draft>) => {
    drafts.set(connection, { ...draft(), ...changes })
    setDrawn(draft())
  }
  const { text, to, team } = draft()
  const wording = wordingOf(doc)
  const teams = teamsOf(doc)
  const sending = useTask()
  const isPrivate = to.length > 0
  const present = to.filter((chosen) => doc.room.seats.some((seat) => isSamePerson(seat, chosen)))
  // A line that was meant for a few must never go to everyone instead.
  const lostReaders =
    present.length < to.length
      ? recipientLeft()
      : team !== undefined && !teams.includes(team)
        ? t('You are no longer in that team. Choose who should read this.')
        : undefined
  const ids = present.map(({ playerId }) => playerId)
  const toggle = (seat: SeatInfo) => {
    const others = present.filter(({ playerId }) => playerId !== seat.playerId)
    change({ to: ids.includes(seat.playerId) ? others : [...others, seat], team: undefined })
  }

  async function send(): Promise<void> {
    const answer = await connection.say(
      text,
      team !== undefined ? { team } : isPrivate ? ids : undefined,
    )
    if (answer.type === 'denied') {
      throw new Error(
        answer.code === 'UNKNOWN_PLAYER' ? recipientLeft() : describeDenial(answer, wording),
      )
    }
    const typed = draft().text
    if (typed.startsWith(text)) change({ text: typed.slice(text.length) })
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (text.trim() && !lostReaders) sending.run(send)
      }}
    >
      <Problem
        text={
          lostReaders ??
          (sending.error && t('Not sent. {reason}', { reason: capitalize(sending.error) }))
        }
      />
      <fieldset aria-label={t('Send to')}>
        <button
          type="button"
          aria-pressed={!isPrivate && team === undefined}
          onClick={() => change({ to: [], team: undefined })}
        >
          {t('Everyone')}
        </button>
        {teams.map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === team}
            onClick={() => change({ to: [], team: name })}
          >
            {t('Team: {team}', { team: wording.value(name) })}
          </button>
        ))}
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
        aria-label={t('Message')}
        placeholder={
          team !== undefined
            ? t('Write to your team')
            : isPrivate
              ? t('Write privately')
              : t('Write to everyone')
        }
        autocomplete="off"
        enterkeyhint="send"
        value={text}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <button type="submit" class="primary" disabled={lostReaders !== undefined}>
        {t('Send')}
      </button>
    </form>
  )
}

/** The teams in which this seat knows of someone to write to. */
function teamsOf({ view, you }: SeatDocument): string[] {
  return Object.entries(view?.teams ?? {})
    .filter(([, members]) => members.length > 1 && members.some((id) => id === you))
    .map(([name]) => name)
}

function isSamePerson(a: SeatInfo, b: SeatInfo): boolean {
  return a.playerId === b.playerId && a.since === b.since && a.bot === b.bot
}

import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { roomPath } from '../../client/http.ts'
import type { SeatInfo } from '../../client/index.ts'
import type { PlayerReport } from '../../protocol/admin.ts'
import { http } from '../session/api.ts'
import { useMe } from '../session/me.ts'
import { charactersOf } from '../text/characters.ts'
import { t } from '../text/language.ts'
import { isolatedName } from '../text/names.ts'
import { Problem } from '../ui/fields.tsx'
import { LimitedField } from '../ui/limited-field.tsx'
import { useModal } from '../ui/use-modal.ts'
import { useTask } from '../ui/use-task.ts'
import { useMuted } from './use-muted.ts'
import type { Visit } from './visit.ts'
import '../ui/confirm.css'
import './person-actions.css'

const NOTE_LENGTH = 500

/** The button beside another person's name, which opens the ways to mute and to report them. */
export function PersonActions({
  visit,
  playerId,
}: {
  visit: Visit
  playerId: string
}): VNode | null {
  const { doc } = visit
  const [opened, setOpened] = useState<SeatInfo>()
  const { isMuted } = useMuted(doc)
  const seat = doc.room.seats.find((each) => each.playerId === playerId)
  if (!seat || seat.bot || playerId === doc.you) return null
  return (
    <>
      <button
        type="button"
        class="person-actions"
        aria-label={t('Mute or report {name}', { name: seat.name })}
        onClick={() => setOpened(seat)}
      >
        {isMuted(playerId) ? t('Muted') : '⋯'}
      </button>
      {opened && opened.since === seat.since && (
        <PersonDialog visit={visit} seat={seat} onClose={() => setOpened(undefined)} />
      )}
    </>
  )
}

interface PersonProps {
  visit: Visit
  seat: SeatInfo
}

function PersonDialog({ visit, seat, onClose }: PersonProps & { onClose(): void }): VNode {
  const { dialog, close } = useModal()
  const heading = useId()
  const { isMuted, setMuted } = useMuted(visit.doc)
  const mayReport = useMe()?.hasDatabase && visit.ticket !== undefined
  return (
    <dialog class="confirm person" ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="panel">
        <h2 id={heading}>{isolatedName(visit.doc, seat.playerId)}</h2>
        <label>
          <input
            type="checkbox"
            checked={isMuted(seat.playerId)}
            onChange={({ currentTarget }) => setMuted(seat.playerId, currentTarget.checked)}
          />
          {t('Mute: hide their messages from me')}
        </label>
        {mayReport && <ReportForm visit={visit} seat={seat} />}
        <button type="button" onClick={close}>
          {t('Close')}
        </button>
      </div>
    </dialog>
  )
}

function ReportForm({ visit: { doc, ticket }, seat }: PersonProps): VNode {
  const [cause, setCause] = useState<PlayerReport['cause']>('chat')
  const [note, setNote] = useState('')
  const [isSent, setIsSent] = useState(false)
  const sending = useTask()
  const causes: [PlayerReport['cause'], string][] = [
    ['chat', t('What they wrote')],
    ['name', t('Their name')],
    ['cheating', t('Cheating, or spoiling the game')],
    ['other', t('Something else')],
  ]
  async function send(): Promise<void> {
    const { playerId, since = 0 } = seat
    const body = { playerId, since, cause, ...(note.trim() && { note }) }
    await http(`${roomPath(doc.room.id)}/report`, { token: ticket?.token, body })
    setIsSent(true)
  }
  if (isSent) return <p role="status">{t('Your report has been sent. They are not told.')}</p>
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        sending.run(send)
      }}
    >
      <fieldset>
        <legend>{t('Report them to those who run this site')}</legend>
        {causes.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name="cause"
              checked={value === cause}
              onChange={() => setCause(value)}
            />
            {label}
          </label>
        ))}
      </fieldset>
      <LimitedField
        class="field"
        label={t('What happened? (optional)')}
        value={note}
        fits={(text) => charactersOf(text).length <= NOTE_LENGTH}
        onChange={setNote}
      />
      <small>{t('Their latest messages go with the report.')}</small>
      <Problem text={sending.error} />
      <button type="submit" class="primary" aria-busy={sending.isBusy}>
        {t('Send report')}
      </button>
    </form>
  )
}

import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { NotifySwitch } from '../notices/notify-switch.tsx'
import { useMe } from '../session/me.ts'
import { forgetSeat, nameOrGuest } from '../session/seats.ts'
import { useName } from '../session/use-name.ts'
import { navigate } from '../site/router.ts'
import { t } from '../text/language.ts'
import { isEliminated } from '../text/resigning.ts'
import { Confirm } from '../ui/confirm.tsx'
import { NameField, Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { CopyField } from './copy-field.tsx'
import { seatLink } from './seat-link.ts'
import type { Visit } from './visit.ts'

/** What a player can do with their seat: rename it, take it to another device, leave or resign. */
export function OwnSeat({ doc: { room, you, view }, connection, ticket }: Visit): VNode | null {
  const [isRenaming, setRenaming] = useState(false)
  const [isResigning, setResigning] = useState(false)
  const [isLinkShown, setLinkShown] = useState(false)
  const leaving = useTask()
  const hasAccountName = useMe()?.name !== undefined
  if (!ticket) return null
  const isWaiting = room.status === 'waiting'
  const hasResigned = room.seats.some(({ playerId, resigned }) => playerId === you && resigned)
  const isInPlay = room.status === 'playing' && !hasResigned && !isEliminated(view, you)
  const isLastPerson = room.seats.filter(({ bot, resigned }) => !bot && !resigned).length === 1
  async function leave(): Promise<void> {
    await connection.leave()
    // The game may have started meanwhile, and then the seat is still this player's.
    if (connection.status === 'closed') forgetSeat(room.id)
    navigate('/')
  }
  return (
    <div class="stack room-own">
      <div class="buttons">
        {isWaiting && !hasAccountName && (
          <button type="button" aria-expanded={isRenaming} onClick={() => setRenaming(!isRenaming)}>
            {t('Change name')}
          </button>
        )}
        <button
          type="button"
          aria-expanded={isLinkShown}
          onClick={() => setLinkShown(!isLinkShown)}
        >
          {t('Move to another device')}
        </button>
        {(isWaiting || isInPlay) && (
          <button type="button" onClick={() => leaving.run(leave)}>
            {t('Leave')}
          </button>
        )}
        {isInPlay && (
          <button type="button" onClick={() => setResigning(true)}>
            {t('Resign')}
          </button>
        )}
      </div>
      {isWaiting && isRenaming && (
        <RenameForm onRename={(name) => connection.rename(name).then(() => setRenaming(false))} />
      )}
      {isInPlay && isResigning && (
        <Confirm
          question={t('Resign this game?')}
          consequence={
            isLastPerson
              ? t('You will not win it, and it ends here, since no other person is playing.')
              : t('You will not win it, and cannot take that back. You can still watch and chat.')
          }
          yes={t('Yes, resign')}
          onConfirm={() => connection.resign()}
          onClose={() => setResigning(false)}
        />
      )}
      {isLinkShown && (
        <CopyField
          label={t('Private link')}
          value={seatLink(ticket)}
          note={t('Keep it to yourself: whoever opens it plays as you.')}
        />
      )}
      {isInPlay && (
        <small>
          {t('If you leave, the seat stays yours: open this room again to take it back.')}
        </small>
      )}
      <Problem text={leaving.error} />
      {(isWaiting || (isInPlay && !isLastPerson)) && <NotifySwitch />}
    </div>
  )
}

function RenameForm({ onRename }: { onRename(name: string): Promise<void> }): VNode {
  const [name, setName] = useName()
  const renaming = useTask()
  return (
    <form
      class="room-copy field-row"
      onSubmit={(event) => {
        event.preventDefault()
        renaming.run(() => onRename(nameOrGuest(name)))
      }}
    >
      <NameField name={name} onChange={setName} />
      <button type="submit" class="primary">
        {t('Save')}
      </button>
      <Problem text={renaming.error} />
    </form>
  )
}

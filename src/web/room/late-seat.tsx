import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { RoomInfo, Ticket } from '../../client/index.ts'
import { takeSeat } from '../session/seats.ts'
import { t } from '../text/language.ts'
import { useModal } from '../ui/use-modal.ts'
import { SeatForm } from './seat-form.tsx'
import '../ui/confirm.css'

interface LateSeatProps {
  room: RoomInfo
  onSeated(ticket: Ticket): void
}

/** The button with which a spectator joins a game that is under way. */
export function LateSeat(props: LateSeatProps): VNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        class="primary"
        aria-label={t('Join the game')}
        onClick={() => setOpen(true)}
      >
        {t('Join')}
      </button>
      {isOpen && <LateSeatDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}

function LateSeatDialog({ room, onSeated, onClose }: LateSeatProps & { onClose(): void }): VNode {
  const { dialog, close } = useModal()
  const heading = useId()
  // The deal is done, so this browser's entropy is not in it.
  const join = (name: string) => takeSeat(room.id, name, { wasTaken: () => true }).then(onSeated)
  return (
    <dialog class="confirm" ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="panel">
        <h2 id={heading}>{t('Join the game')}</h2>
        <SeatForm onJoin={join} />
        <button type="button" onClick={close}>
          {t('Keep watching')}
        </button>
      </div>
    </dialog>
  )
}

import type { VNode } from 'preact'
import { roomLink } from '../site/router.ts'
import { t } from '../text/language.ts'
import { QrCode } from '../ui/qr-code.tsx'
import { fillSlots, slot } from '../ui/slots.tsx'
import { CopyField } from './copy-field.tsx'

/** The ways to bring others to a room: its link, its code, the device's share sheet and a TV. */
export function Invite({ roomId, note }: { roomId: string; note: string }): VNode {
  const url = location.origin + roomLink(roomId)
  // Closing the sheet rejects, and is no failure.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {})
  return (
    <>
      <CopyField label={t('Invitation link')} value={url} note={note} />
      <div class="room-invite">
        <QrCode text={url} label={t('QR code of the invitation link')} />
        <div class="stack">
          <RoomCode roomId={roomId} />
          {'share' in navigator && (
            <button type="button" onClick={share}>
              {t('Share')}
            </button>
          )}
          <ScreenLink roomId={roomId} />
        </div>
      </div>
    </>
  )
}

/** The code that can be typed on the home page. */
export function RoomCode({ roomId }: { roomId: string }): VNode {
  const code = <code>{roomId}</code>
  return <p class="room-code">{fillSlots(t('Room code {code}', { code: slot(0) }), [code])}</p>
}

/** Opens the shared screen in a window of its own, so that the seat stays connected in this one. */
export function ScreenLink({ roomId }: { roomId: string }): VNode {
  return (
    <a class="text-link" href={`${roomLink(roomId)}/screen`} target="_blank" rel="noopener">
      {t('Show on a TV')}
    </a>
  )
}

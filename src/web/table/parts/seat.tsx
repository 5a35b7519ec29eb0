import type { ComponentChildren, VNode } from 'preact'
import type { SeatDocument, SeatInfo } from '../../../client/index.ts'
import { t } from '../../text/language.ts'
import { resignedBadge } from '../../text/resigning.ts'
import { Avatar } from './avatar.tsx'
import { Bank } from './bank.tsx'
import { useMotion } from './use-motion.ts'
import './parts.css'

/** What seats need of a document, whatever its game. */
interface Seating {
  readonly you: string | null
  readonly room: Pick<SeatDocument['room'], 'seats' | 'paused'>
  readonly view: { readonly waitingFor: readonly string[] }
}

/** What `Felt` takes. */
export interface FeltProps {
  readonly class?: string
  readonly children: ComponentChildren
}

/** What `Seat` takes. */
export interface SeatProps {
  readonly doc: Seating
  readonly playerId: string
  readonly children?: ComponentChildren
}

/** The green surface that fills the stage. Whatever has `data-moves` on it glides. */
export function Felt({ class: extra = '', children }: FeltProps): VNode {
  return (
    <div class={`part-felt ${extra}`} ref={useMotion<HTMLDivElement>()}>
      {children}
    </div>
  )
}

/** A player's place, lit while they are awaited. Cards can come from it, as `seat:<id>`. */
export function Seat({ doc, playerId, children }: SeatProps): VNode {
  const seat = doc.room.seats.find((taken) => taken.playerId === playerId)
  const name = seat?.name ?? playerId
  const mark = seat && markOf(doc, seat)
  const isAwaited = doc.view.waitingFor.includes(playerId)
  return (
    <div
      class="part-seat"
      data-moves={`seat:${playerId}`}
      data-resigned={seat?.resigned}
      aria-current={isAwaited || undefined}
    >
      <p class="part-seat-name">
        <Avatar playerId={playerId} name={name} />
        <bdi title={name}>{name}</bdi>
        {isAwaited && <span class="part-spoken">{t(', to move')}</span>}
      </p>
      <span class="part-seat-marks">
        {mark && <span class="part-seat-mark">{mark}</span>}
        <Bank seat={seat} />
      </span>
      {children}
    </div>
  )
}

function markOf({ room, you }: Seating, seat: SeatInfo): string | undefined {
  if (seat.resigned || seat.removed) return resignedBadge(seat)
  if (seat.standIn) return room.paused ? t('away') : t('stand-in')
  return seat.bot || seat.connected || seat.playerId === you ? undefined : t('offline')
}

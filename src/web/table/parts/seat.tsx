import type { ComponentChildren, VNode } from 'preact'
import type { SeatDocument, SeatInfo } from '../../../client/index.ts'
import { t } from '../../text/language.ts'
import { isEliminated, outBadge } from '../../text/resigning.ts'
import { Avatar } from './avatar.tsx'
import { Bank } from './bank.tsx'
import { useMotion } from './use-motion.ts'
import './parts.css'

/** What seats need of a document, whatever its game. */
interface Seating {
  readonly you: string | null
  readonly room: Pick<SeatDocument['room'], 'seats' | 'paused'>
  readonly view: {
    readonly waitingFor: readonly string[]
    readonly eliminated?: readonly string[] | undefined
  }
}

/** The props of `Felt`. */
export interface FeltProps {
  /** A CSS class to add to the surface. */
  readonly class?: string
  readonly children: ComponentChildren
}

/** The props of `Seat`. */
export interface SeatProps {
  /** The table's `doc` prop. */
  readonly doc: Seating
  /** The player to draw. */
  readonly playerId: string
  /** What to show with the name, such as a score. */
  readonly children?: ComponentChildren
}

/**
 * The green surface to wrap a table in. An element inside it with `data-moves="<id>"` is animated
 * whenever a render moves it. A new one flies in from the element that its `data-from` names.
 */
export function Felt({ class: extra = '', children }: FeltProps): VNode {
  return (
    <div class={`part-felt ${extra}`} ref={useMotion<HTMLDivElement>()}>
      {children}
    </div>
  )
}

/**
 * Draws a player's name, avatar, presence and time bank, highlighted while they are to move and
 * marked once they are out. Cards can fly in from it with `data-from="seat:<playerId>"`.
 */
export function Seat({ doc, playerId, children }: SeatProps): VNode {
  const seat = doc.room.seats.find((taken) => taken.playerId === playerId)
  const name = seat?.name ?? playerId
  const mark = seat && markOf(doc, seat)
  const isAwaited = doc.view.waitingFor.includes(playerId)
  const isOut = isEliminated(doc.view, playerId)
  return (
    <div
      class="part-seat"
      data-moves={`seat:${playerId}`}
      data-resigned={seat?.resigned}
      data-eliminated={isOut || undefined}
      aria-current={isAwaited || undefined}
    >
      <p class="part-seat-name">
        <Avatar playerId={playerId} name={name} />
        <bdi title={name}>{playerId === doc.you ? t('You') : name}</bdi>
        {isAwaited && <span class="part-spoken">{t(', to move')}</span>}
      </p>
      <span class="part-seat-marks">
        {mark && <span class="part-seat-mark">{mark}</span>}
        {!isOut && <Bank seat={seat} />}
      </span>
      {children}
    </div>
  )
}

function markOf({ room, you, view }: Seating, seat: SeatInfo): string | undefined {
  const out = outBadge(view, seat)
  if (out) return out
  if (seat.standIn) return room.paused ? t('away') : t('stand-in')
  return seat.bot || seat.connected || seat.playerId === you ? undefined : t('offline')
}

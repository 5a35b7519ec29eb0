import type { VNode } from 'preact'
import type { RoomDetails, SeatDetails } from '../../protocol/admin.ts'
import { Avatar } from '../table/parts/avatar.tsx'
import { isolated } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { listLink } from './address.ts'
import type { ConsoleProps } from './console-props.ts'
import { Badge, Panel } from './controls.tsx'

type SeatsProps = ConsoleProps & { room: RoomDetails }

/** Who sits in a room, with a way to mute or kick each person. */
export function Seats(props: SeatsProps): VNode {
  const { seats, capacity } = props.room
  return (
    <Panel title="Seats">
      {seats.length < capacity && (
        <p class="admin-note">
          {seats.length} of {capacity} taken.
        </p>
      )}
      <ul class="admin-rows">
        {seats.map((seat) => (
          <SeatRow key={seat.playerId} {...props} seat={seat} />
        ))}
      </ul>
    </Panel>
  )
}

function SeatRow({ admin, ask, report, room, seat }: SeatsProps & { seat: SeatDetails }): VNode {
  const { playerId, since } = seat
  const userId = seat.userId ?? seat.guestId ?? null
  const muting = useTask()
  const name = isolated(seat.name)
  const score = room.result?.scores?.[playerId]
  const muteLabel = seat.muted ? 'Unmute' : 'Mute'
  function toggleMute({ detail: taps }: MouseEvent): void {
    // The second half of a double tap would undo the first.
    if (taps > 1) return
    muting.run(async () => {
      await admin.mute(room.roomId, { playerId, muted: !seat.muted })
      report(`${muteLabel}d ${name}.`)
    })
  }
  const kick = () =>
    ask({
      question: `Kick ${name}?`,
      consequence: 'They lose this seat for good, and the room goes on without them.',
      yes: 'Yes, kick',
      run: () => admin.kick(room.roomId, { playerId, since }).then(() => `Kicked ${name}.`),
    })
  return (
    <li class="admin-seat">
      <Avatar playerId={playerId} name={seat.name} />
      <div>
        <p class="admin-line">
          <strong>
            <bdi>{seat.name}</bdi>
          </strong>
          {statesOf(room, seat).map((word) => (
            <Badge key={word} word={word} />
          ))}
        </p>
        <small>
          {playerId}
          {score !== undefined && ` · Score ${score}`}
          {userId !== null && (
            <>
              {seat.userId === null ? ' · Guest ' : ' · User '}
              <a href={listLink({ user: userId })}>
                <bdi>{userId}</bdi>
              </a>
            </>
          )}
        </small>
      </div>
      {!seat.bot && !seat.removed && (
        <div class="admin-actions">
          <button
            type="button"
            aria-label={`${muteLabel} ${seat.name}`}
            aria-busy={muting.isBusy}
            onClick={toggleMute}
          >
            {muteLabel}
          </button>
          <button
            type="button"
            class="admin-danger"
            aria-label={`Kick ${seat.name}`}
            onClick={kick}
          >
            Kick
          </button>
        </div>
      )}
      <Problem text={muting.error} />
    </li>
  )
}

function statesOf({ result, status }: RoomDetails, seat: SeatDetails): string[] {
  const states = {
    winner: result?.winners.includes(seat.playerId),
    'to move': seat.awaited && status === 'playing',
    bot: seat.bot,
    online: seat.connected && !seat.bot,
    away: seat.away && !seat.removed,
    resigned: seat.resigned,
    muted: seat.muted,
    removed: seat.removed,
  }
  return Object.entries(states).flatMap(([word, isSo]) => (isSo ? word : []))
}

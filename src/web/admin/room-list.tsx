import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import type { RoomSummary } from '../../protocol/admin.ts'
import { GameArt } from '../home/game-art.tsx'
import { gameName } from '../home/room-row.tsx'
import { counted, isolated } from '../text/phrases.ts'
import { detailsLink } from './address.ts'
import { Badge } from './controls.tsx'
import { formatTime } from './format.ts'

/** Links to rooms, each with who is in it. */
export function RoomList(props: {
  rooms: readonly RoomSummary[]
  games: readonly GameInfo[]
}): VNode {
  return (
    <ul class="admin-rows">
      {props.rooms.map((room) => (
        <li key={room.roomId}>
          <a class="admin-room" href={detailsLink(room.roomId)}>
            <GameArt gameId={room.game} />
            <div>
              <p class="admin-line">
                <strong>{gameName(props.games, room.game)}</strong>
                <Badge word={room.status} />
              </p>
              <p>{describeSeats(room)}</p>
              <Reason room={room} />
            </div>
            <small>
              <code>{room.roomId}</code>
              <span>{formatTime(room.createdAt)}</span>
            </small>
          </a>
        </li>
      ))}
    </ul>
  )
}

/** Why a room stopped, or why the operator ended it. */
export function Reason({ room }: { room: RoomSummary }): VNode | null {
  const reason = room.endReason ?? room.stopReason
  if (reason === undefined) return null
  return (
    <p class="admin-reason" data-status={room.status}>
      {room.endReason !== undefined && 'Ended by the operator: '}
      <bdi>{reason}</bdi>
    </p>
  )
}

function describeSeats({ seats, capacity, status }: RoomSummary): string {
  const names = seats.filter(({ bot }) => !bot).map(({ name }) => isolated(name))
  const bots = seats.length - names.length
  const free = status === 'waiting' ? capacity - seats.length : 0
  return [
    names.join(', '),
    bots > 0 && counted(bots, 'bot'),
    free > 0 && counted(free, 'free seat'),
  ]
    .filter(Boolean)
    .join(' · ')
}

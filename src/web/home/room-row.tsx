import type { ComponentChildren, VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { roomLink } from '../site/router.ts'
import { title } from '../text/phrases.ts'
import { GameArt } from './game-art.tsx'

interface RoomRowProps {
  roomId: string
  gameId: string
  games: readonly GameInfo[]
  isUrgent?: boolean
  children: ComponentChildren
  /** A second, quieter line. */
  details: string
  /** A button beside the link. */
  action?: VNode | false
}

/** A link to a room, with a line about it. */
export function RoomRow(props: RoomRowProps): VNode {
  const { roomId, gameId, games, isUrgent, children, details, action } = props
  return (
    <li>
      <a class={isUrgent ? 'home-room urgent' : 'home-room'} href={roomLink(roomId)}>
        <GameArt gameId={gameId} />
        <strong>{gameName(games, gameId)}</strong>
        <small>{children}</small>
        <small class="home-room-details">{details}</small>
      </a>
      {action}
    </li>
  )
}

/** What a game is called, even if the server has not said. */
export function gameName(games: readonly GameInfo[], gameId: string): string {
  return games.find(({ id }) => id === gameId)?.name ?? title(gameId)
}

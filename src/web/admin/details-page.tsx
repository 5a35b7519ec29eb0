import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import type { RoomDetails } from '../../protocol/admin.ts'
import { GameArt } from '../home/game-art.tsx'
import { gameName } from '../home/room-row.tsx'
import { duration } from '../home/settings.ts'
import { roomLink } from '../site/router.ts'
import { title } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { ChatLog } from './chat-log.tsx'
import type { ConsoleProps } from './console-props.ts'
import { Badge, Panel, useTitle } from './controls.tsx'
import { EndGame } from './end-game.tsx'
import { formatBytes, formatTime } from './format.ts'
import { RoomActions } from './room-actions.tsx'
import { Reason } from './room-list.tsx'
import { Seats } from './seats.tsx'
import { useRoom } from './use-room.ts'

/** One room: its seats, chat and terms, and what can be done to it. */
export function DetailsPage({ roomId, ...shared }: ConsoleProps & { roomId: string }): VNode {
  const { room, error, loadEarlierChat } = useRoom(shared, roomId)
  useTitle(`Room ${roomId}`)
  if (error) {
    return (
      <main class="panel dead-end">
        <h1>This room did not open</h1>
        <Problem text={error} />
        <a class="button primary" href="/admin">
          See the rooms
        </a>
      </main>
    )
  }
  if (!room) return <main aria-busy="true" />
  const props = { ...shared, room }
  return (
    <main class="stack">
      <Heading room={room} games={shared.games} />
      <Reason room={room} />
      <div class="admin-columns">
        <div class="stack">
          <Seats {...props} />
          <ChatLog {...props} onEarlier={loadEarlierChat} />
        </div>
        <div class="stack">
          <Facts room={room} />
          {(room.status === 'playing' || room.status === 'stopped') && <EndGame {...props} />}
          <RoomActions {...props} />
        </div>
      </div>
    </main>
  )
}

function Heading({ room, games }: { room: RoomDetails; games: readonly GameInfo[] }): VNode {
  return (
    <header class="admin-heading">
      <GameArt gameId={room.game} />
      <div>
        <h1>{gameName(games, room.game)}</h1>
        <p class="admin-line">
          <code>{room.roomId}</code>
          <Badge word={room.status} />
          <a href={roomLink(room.roomId)}>Players’ page</a>
        </p>
      </div>
    </header>
  )
}

function Facts({ room }: { room: RoomDetails }): VNode {
  const { startedAt, finishedAt, turnSeconds, timeBank } = room
  const increment = timeBank?.incrementSeconds
  const perTurn = increment ? `, and ${duration(increment)} a turn` : ''
  const facts = Object.entries({
    Made: formatTime(room.createdAt),
    Started: startedAt !== null && formatTime(startedAt),
    Finished: finishedAt !== null && formatTime(finishedAt),
    'Last active': formatTime(room.activeAt),
    Moves: room.moves.toLocaleString(),
    Storage: formatBytes(room.bytes),
  })
  const terms = Object.entries<string | false>({
    Clock: turnSeconds ? `${duration(turnSeconds)} a turn` : timeBank ? false : 'None',
    'Time bank': timeBank ? duration(timeBank.seconds) + perTurn : false,
  })
  const options = Object.entries(room.options).map(
    ([key, value]) => [title(key), describeValue(value)] as const,
  )
  return (
    <Panel title="Details">
      <FactList facts={facts} />
      <FactList facts={[...terms, ...options]} />
    </Panel>
  )
}

function FactList({ facts }: { facts: readonly (readonly [string, string | false])[] }): VNode {
  return (
    <dl class="admin-facts">
      {facts.map(
        ([name, value]) =>
          value !== false && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <bdi>{value}</bdi>
              </dd>
            </div>
          ),
      )}
    </dl>
  )
}

function describeValue(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'On' : 'Off'
  return typeof value === 'string' ? value : JSON.stringify(value)
}

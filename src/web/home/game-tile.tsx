import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { GameActions, type Starts } from './game-actions.tsx'
import { GameArt } from './game-art.tsx'
import { playerCount } from './settings.ts'

interface GameTileProps {
  game: GameInfo
  starts: Starts
  /** Of its heading. */
  level: 3 | 4
}

/** One game, and the ways to start it. */
export function GameTile({ game, starts, level }: GameTileProps): VNode {
  const Heading = `h${level}` as const
  return (
    <li class="home-tile">
      <GameArt gameId={game.id} />
      <div class="home-tile-words">
        <Heading>{game.name}</Heading>
        <small>{playerCount(game)}</small>
        {game.summary && <p>{game.summary}</p>}
      </div>
      <GameActions game={game} starts={starts} />
    </li>
  )
}

import type { VNode } from 'preact'
import type { GameInfo } from '../../client/index.ts'
import { counted } from '../text/phrases.ts'
import { GameArt } from './game-art.tsx'

interface GameTileProps {
  game: GameInfo
  onPlay(): void
  onSetUp(): void
  onMatch(): void
}

/** One game, and the ways to start it. */
export function GameTile({ game, onPlay, onSetUp, onMatch }: GameTileProps): VNode {
  const { min, max } = game.seats
  const isSolo = max === 1
  const action = (label: string, onClick: () => void, look?: string) => (
    <button type="button" class={look} aria-label={`${label}: ${game.name}`} onClick={onClick}>
      {label}
    </button>
  )
  return (
    <li class="home-tile">
      <GameArt gameId={game.id} />
      <div class="home-tile-words">
        <h3>{game.name}</h3>
        <small>{min === max ? counted(min, 'player') : `${min}–${max} players`}</small>
        {game.summary && <p>{game.summary}</p>}
      </div>
      <div class="home-tile-actions">
        {action(isSolo ? 'Play' : 'Play against bots', onPlay, 'primary')}
        {action(isSolo ? 'Choose options' : 'Set up a room', onSetUp)}
        {!isSolo && action('Quick match', onMatch)}
      </div>
    </li>
  )
}

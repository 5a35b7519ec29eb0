import type { VNode } from 'preact'
import { useGamePage } from '../site/page-context.ts'
import anyGame from './any-game.svg?url'

/** A game's picture. It stands beside the game's name, so it needs no words. */
export function GameArt({ gameId }: { gameId: string }): VNode {
  return (
    <img
      class="home-art"
      src={useGamePage(gameId)?.art ?? anyGame}
      alt=""
      width="420"
      height="160"
    />
  )
}

import type { TableProps } from '../../site/game-page.ts'
import type { Game } from './game.ts'

/** What Diplomacy's table is given. */
export type Props = TableProps<Game>

/** A seat's document in a game of Diplomacy. */
export type Doc = Props['doc']

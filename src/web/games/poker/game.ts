import type { RoomEventOf } from '../../../client/index.ts'
import type { poker } from '../../../games/poker/index.ts'
import type { StrictPoker } from '../../../games/poker/state.ts'
import type { StrictGame } from '../../table/parts/strict-game.ts'

/** Hold'em, with its events typed. */
export type Game = StrictGame<typeof poker, StrictPoker>

/** Any of its events. */
export type PokerEvent = RoomEventOf<Game>

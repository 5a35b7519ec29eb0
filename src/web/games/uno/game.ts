import type { RoomEventOf } from '../../../client/index.ts'
import type { uno } from '../../../games/uno/index.ts'
import type { StrictUno } from '../../../games/uno/state.ts'
import type { StrictGame } from '../../table/parts/strict-game.ts'

/** UNO, with its events typed. */
export type Game = StrictGame<typeof uno, StrictUno>

/** Any of its events. */
export type UnoEvent = RoomEventOf<Game>

import type { RoomEventOf } from '../../../client/index.ts'
import type { doudizhu } from '../../../games/doudizhu/index.ts'
import type { StrictDoudizhu } from '../../../games/doudizhu/state.ts'
import type { StrictGame } from '../../table/parts/strict-game.ts'

/** Dou Dizhu, with its events typed. */
export type Game = StrictGame<typeof doudizhu, StrictDoudizhu>

/** Any of its events. */
export type DoudizhuEvent = RoomEventOf<Game>

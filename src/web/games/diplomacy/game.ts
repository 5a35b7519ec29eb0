import type { RoomEventOf } from '../../../client/index.ts'
import type { StrictDiplomacy } from '../../../games/diplomacy/game/state.ts'
import type { diplomacy } from '../../../games/diplomacy/index.ts'
import type { StrictGame } from '../../table/parts/strict-game.ts'

/** Diplomacy, with its events typed. */
export type Game = StrictGame<typeof diplomacy, StrictDiplomacy>

/** Any of its events. */
export type DiplomacyEvent = RoomEventOf<Game>

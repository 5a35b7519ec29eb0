import type { RoomEventOf } from '../../../client/index.ts'
import type { StrictDiplomacy } from '../../../games/diplomacy/game/state.ts'
import type { diplomacy } from '../../../games/diplomacy/index.ts'
import type { TableProps } from '../../site/game-page.ts'
import type { StrictGame } from '../../table/parts/strict-game.ts'

/** Diplomacy, with its events typed. */
export type Game = StrictGame<typeof diplomacy, StrictDiplomacy>

/** Any of its events. */
export type DiplomacyEvent = RoomEventOf<Game>

/** What Diplomacy's table is given. */
export type Props = TableProps<Game>

/** A seat's document in a game of Diplomacy. */
export type Doc = Props['doc']

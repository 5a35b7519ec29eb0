import type { LegalAction } from '../action/legal-action.ts'
import type { GameState } from '../core/game-state.ts'
import type { GameTypes } from '../core/game-types.ts'
import { eventsFor, type GameEvent, type SeenEvent } from '../event/game-event.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { SeededRandomProvider } from '../random/seeded-random-provider.ts'
import { withoutUndo } from '../undo/stack.ts'
import { viewOf } from '../view/view.ts'
import type { BotInput } from './bot.ts'

/** How many moves back a bot is told of, wherever it plays. */
export const RECENT_MOVES = 40

/** A game as whoever runs it holds it, secrets and all. */
interface GameSoFar {
  readonly state: GameState<GameTypes>
  /** The latest moves, oldest first. */
  readonly moves: readonly { readonly events: readonly GameEvent[] }[]
  readonly legal: readonly LegalAction[]
  readonly random: RandomProvider
}

/** What the bot in one seat is given. Few bots read the events, so they wait until one does. */
export function botInput(
  playerId: string,
  { state, moves, legal, random }: GameSoFar,
): BotInput<GameTypes> {
  let told: SeenEvent[] | undefined
  return {
    playerId,
    options: state.options,
    view: viewOf(state as GameState, playerId),
    legal: withoutUndo(state, legal),
    random,
    get events() {
      told ??= moves.slice(-RECENT_MOVES).flatMap(({ events }) => eventsFor(events, playerId))
      return told
    },
  }
}

/** A room's bot draws on this for the move after `seq`, so that thinking again gives the same move. */
export function botRandom(secret: string, playerId: string, seq: number): RandomProvider {
  return new SeededRandomProvider(`bot:${secret}:${playerId}:${seq}`)
}

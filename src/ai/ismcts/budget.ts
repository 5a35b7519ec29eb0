// Budgets count moves and not time, so that the same input gives the same move. A move costs more on a
// larger table, and more again when a bot chooses it, so the defaults go by those. Both are public.
import type { GameDefinition, GameTypes, View } from '../../engine/index.ts'

const MOST_MOVES = 40_000
/** About how long a search may take on a small server. */
const MICROSECONDS = 150_000

/** What the search does where neither its caller nor the game says. */
export function defaultsFor(
  { bots, search }: GameDefinition,
  view: View<GameTypes>,
): { iterations: number; moveBudget: number; exploration: number; flat: boolean } {
  const asksBot = bots?.basic !== undefined && !search?.rollout
  const cost = asksBot ? microsecondsWithBot(view) : microsecondsPerMove(view)
  const affordable = Math.min(MOST_MOVES, Math.ceil(MICROSECONDS / cost))
  const moveBudget = search?.rollout ? MOST_MOVES : affordable
  return { iterations: 2000, moveBudget, exploration: 0.7, flat: asksBot }
}

/** How many positions alpha-beta visits by default. */
export function defaultNodes(view: View<GameTypes>): number {
  return MICROSECONDS / microsecondsPerMove(view)
}

const zonesIn = ({ zones }: View<GameTypes>) => Object.keys(zones).length
const microsecondsPerMove = (view: View<GameTypes>) => 4 + 0.6 * zonesIn(view)
const microsecondsWithBot = (view: View<GameTypes>) =>
  14 + 1.6 * zonesIn(view) + 8 * view.players.length

// For a policy that plans its turns, in a game with chance: its best plans are each set against the
// same luck, and judged by what the next player can make of that.
import type { Move } from '../../engine/index.ts'
import type { Work } from '../../engine/run/work.ts'
import type { Planner } from '../learn/planner.ts'
import type { ImaginedGame } from './imagined-game.ts'

const PLANS_TRIED = 4
/** A plan that the policy puts further behind its best is not tried. */
const MOST_BEHIND = 0.06
const REPLY_BEAM = 4
/** The policy's own value of a plan counts as much as so many tries. */
const TRUST = 8

/** The first move of the plan that fares best, within a budget. */
export function* planSearch(
  game: ImaginedGame,
  planner: Planner,
  first: readonly Move[],
  budget: number,
): Work<Move | undefined> {
  const { playerId, random, state } = game
  let billed = planner.tried
  const bill = () => {
    game.charge((planner.tried - billed) * Math.round(game.prices.move))
    billed = planner.tried
    return game.bill()
  }
  const all = planner.plans(state, playerId, { first })
  yield bill()
  const plans = all
    .slice(0, PLANS_TRIED)
    .filter(({ value }) => value >= (all[0]?.value ?? 0) - MOST_BEHIND)
  const isChoice = plans.some(({ moves }) => moves[0] !== plans[0]?.moves[0])
  // Only between two rivals is what one gains the other's loss.
  if (!isChoice || state.players.length !== 2 || planner.isCooperative) return plans[0]?.moves[0]
  const totals = plans.map(({ value }) => TRUST * value)
  while (game.spent < budget) {
    const { position } = random
    for (const [index, { moves }] of plans.entries()) {
      game.goTo(state)
      random.position = position
      for (const move of moves) game.play(move, playerId)
      const mover = game.turn()?.playerId ?? playerId
      const [reply] = game.state.result
        ? []
        : planner.plans(game.state, mover, { beam: REPLY_BEAM })
      const value = reply?.value ?? planner.valueOf(game.state, mover)
      totals[index] = (totals[index] ?? 0) + (mover === playerId ? value : 1 - value)
      yield bill()
    }
    random.nextUint32()
  }
  return plans[totals.indexOf(Math.max(...totals))]?.moves[0]
}

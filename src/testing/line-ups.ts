import type { GameDefinition, PlayerInput, RandomProvider } from '../engine/index.ts'
import { fillLineUp, lineUpProblem, type Place } from '../engine/run/line-up.ts'

/** `p1`, `p2` and so on, in any teams and roles that a room would start with, uneven ones too. */
export function randomLineUp(
  game: GameDefinition,
  count: number,
  random: RandomProvider,
): PlayerInput[] {
  const ids = Array.from({ length: count }, (_, seat) => `p${seat + 1}`)
  const { teams, roles } = game
  if (!teams && !roles) return ids
  const chosen: Place[] = ids.map(() => ({}))
  for (const seat of random.shuffle([...ids.keys()])) {
    chosen[seat] = {
      team: teams && random.pick(teams),
      role: roles && random.pick(Object.keys(roles)),
    }
    if (lineUpProblem(game, chosen)) chosen[seat] = {}
  }
  const places = fillLineUp(game, chosen)
  return ids.map((id, seat) => ({ id, ...places[seat] }))
}

// How a game of the sampler's own is seated, so that it is like the one that a view shows.
import type { View } from '../../knowledge/view.ts'
import type { TeamsAndRoles } from '../../rules/teams-and-roles.ts'
import { lineUpProblem } from '../../run/line-up.ts'
import type { Place } from '../../state/game-state.ts'

interface Named {
  readonly id: string
  readonly name: string
}

/** Those who are dealt in, and those who then join. */
export interface Seating {
  readonly starters: readonly (Named & Place)[]
  readonly late: readonly Named[]
}

/** A view's players, in the teams and roles that they have now if a game could start so. */
export function seatingOf(game: TeamsAndRoles, { players, joinedLate, teams }: View): Seating {
  const isLate = ({ id }: Named) => joinedLate?.includes(id) ?? false
  const named = ({ id, name }: Named) => ({ id, name })
  const first = players.filter((player) => !isLate(player))
  const placed = first.map(({ id, name, role }) => {
    const team = game.teams?.find((each) => teams?.[each]?.includes(id))
    return { id, name, team, role }
  })
  return {
    starters: lineUpProblem(game, placed) ? first.map(named) : placed,
    late: players.filter(isLate).map(named),
  }
}

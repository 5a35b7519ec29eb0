// The teams and roles that a game declares, which players choose before it starts.

/** How many players may have a role: in each team, or at the table if there are no teams. */
export interface RoleLimits {
  /** 0 by default. */
  readonly min?: number
  /** Any number by default. */
  readonly max?: number
}

/** A game's public teams and roles. A game, or its `GameInfo`, is one. */
export interface TeamsAndRoles {
  readonly teams?: readonly string[] | undefined
  readonly roles?: Readonly<Record<string, RoleLimits>> | undefined
}

const isName = (name: unknown) =>
  typeof name === 'string' && name !== '' && !(name in Object.prototype)

/** What is wrong with a game's teams and roles, if anything. Every number of players must fit them. */
export function teamsAndRolesProblem(
  { teams, roles }: TeamsAndRoles,
  seats: { readonly min: number; readonly max: number },
): string | undefined {
  const areTeamsSound =
    Array.isArray(teams) && teams.every(isName) && new Set(teams).size === teams.length
  if (teams !== undefined && !(areTeamsSound && teams.length >= 2))
    return "needs teams to be two or more different names, such as ['red', 'blue']"
  if (roles !== undefined && (Array.isArray(roles) || Object.keys(roles).length === 0))
    return 'needs roles to be limits by name, such as { giver: { min: 1, max: 1 }, guesser: {} }'
  let [fewest, most] = [0, roles ? 0 : Number.POSITIVE_INFINITY]
  for (const [role, { min = 0, max }] of Object.entries(roles ?? {})) {
    if (!isName(role)) return `cannot have a role named '${role}'`
    const isMaxSound = max === undefined || (Number.isInteger(max) && max >= Math.max(1, min))
    if (!Number.isInteger(min) || min < 0 || !isMaxSound)
      return `needs whole numbers for the role '${role}', with 0 ≤ min ≤ max and 1 ≤ max`
    fewest += min
    most += max ?? Number.POSITIVE_INFINITY
  }
  const groups = teams?.length ?? 1
  const [needed, allowed] = [groups * Math.max(1, fewest), groups * most]
  if (seats.min < needed)
    return `needs ${needed} players to fill its teams and roles, but seats.min is ${seats.min}`
  if (seats.max > allowed) return `has roles for ${allowed} players, but seats.max is ${seats.max}`
  return undefined
}

/** What is wrong with a name that should be one of a game's teams or roles, if anything. */
export function unknownNameProblem(
  kind: 'team' | 'role',
  name: string,
  { teams = [], roles = {} }: TeamsAndRoles,
): string | undefined {
  const known = kind === 'team' ? teams : Object.keys(roles)
  if (known.includes(name)) return undefined
  return `There is no ${kind} '${name}'; the ${kind}s are ${known.join(', ') || 'none'}`
}

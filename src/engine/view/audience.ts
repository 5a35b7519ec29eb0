/** Who may see something: everyone (spectators too), nobody, the listed players, or a team's members. */
export type Audience = 'public' | 'secret' | readonly string[] | `team:${string}`

/** A team's members, and who knows them. */
export interface Team {
  readonly members: readonly string[]
  /** Who knows which players are its members. */
  readonly seenBy: Exclude<Audience, `team:${string}`>
}

/** A game's teams, by name. */
export type Teams = Readonly<Record<string, Team>>

const TEAM_PREFIX = 'team:'

/** Whether a player, or a spectator (`null`), is in an audience. */
export function isInAudience(
  audience: Audience | undefined,
  playerId: string | null,
  teams?: Teams,
): boolean {
  if (audience === 'public') return true
  if (playerId === null || audience === 'secret' || audience === undefined) return false
  if (typeof audience === 'object') return audience.includes(playerId)
  return teams?.[audience.slice(TEAM_PREFIX.length)]?.members.includes(playerId) ?? false
}

/** The same audience, with a team as those who are in it now. It throws if there is no such team. */
export function withoutTeam(audience: Audience, teams: Teams | undefined): Team['seenBy'] {
  if (typeof audience === 'object' || audience === 'public' || audience === 'secret')
    return audience
  return getTeam(teams, audience.slice(TEAM_PREFIX.length)).members
}

/** The team with this name. It throws if there is none. */
export function getTeam(teams: Teams | undefined, name: string): Team {
  const team = teams && Object.hasOwn(teams, name) ? teams[name] : undefined
  if (team) return team
  const known = Object.keys(teams ?? {}).join(', ') || 'none; make one with setTeam'
  throw new Error(`There is no team '${name}'; the teams are ${known}`)
}

/** Everyone who is in either audience. */
export function joinAudiences(first: Audience, second: Audience, teams?: Teams): Audience {
  const [a, b] = [withoutTeam(first, teams), withoutTeam(second, teams)]
  if (a === 'public' || b === 'secret') return a
  if (b === 'public' || a === 'secret') return b
  return [...new Set([...a, ...b])]
}

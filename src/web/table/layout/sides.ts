// The teams and roles that a game declares, as the table shows them.
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { Scene } from '../scene.ts'

/** The declared team that a player is in now. */
export function teamOf({ doc, teams = [] }: Scene, playerId: string): string | undefined {
  return teams.find((team) => own(doc.view.teams ?? {}, team)?.includes(playerId))
}

/** A player's public role. */
export function roleOf({ doc }: Scene, playerId: string): string | undefined {
  return doc.view.players.find(({ id }) => id === playerId)?.role
}

/** The role of everyone who has no special one: the only one without a `max`. */
export function usualRole({ roles = {} }: Scene): string | undefined {
  const [first, second] = Object.keys(roles).filter((role) => roles[role]?.max === undefined)
  return second === undefined ? first : undefined
}

/** Players by team and then by role, as the game lists those, and otherwise in the order given. */
export function byTeam(scene: Scene, playerIds: readonly string[]): string[] {
  const { teams = [], roles = {} } = scene
  if (teams.length === 0) return [...playerIds]
  const teamAt = (id: string) => teams.indexOf(teamOf(scene, id) ?? '')
  const roleAt = (id: string) => Object.keys(roles).indexOf(roleOf(scene, id) ?? '')
  return playerIds.toSorted((a, b) => teamAt(a) - teamAt(b) || roleAt(a) - roleAt(b))
}

/** Whether a value has a number or a list for each team, and nothing else. */
export function isByTeam(
  { teams = [] }: Scene,
  value: unknown,
): value is Record<string, number | unknown[]> {
  return (
    isRecord(value) &&
    teams.length > 0 &&
    Object.keys(value).length === teams.length &&
    teams.every((team) => typeof own(value, team) === 'number' || Array.isArray(own(value, team)))
  )
}

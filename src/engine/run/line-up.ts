// Who is in which team and role as a game starts.
import { type TeamsAndRoles, unknownNameProblem } from '../rules/teams-and-roles.ts'
import type { Place } from '../state/game-state.ts'
import type { RandomProvider } from '../utils/random.ts'

export type { Place }

/** Why a game cannot start with a line-up. */
export interface LineUpProblem extends Place {
  readonly code: 'TOO_FEW' | 'TOO_MANY' | 'UNKNOWN'
  /** The fewest or the most that the team or role may have. */
  readonly count?: number
  readonly message: string
}

/** One role in one team, and how many players may have it. */
interface Post {
  readonly place: Place
  readonly min: number
  readonly max: number
}

/** What is wrong with the places that players chose, unless filling the empty ones can mend it. */
export function lineUpProblem(
  game: TeamsAndRoles,
  places: readonly Place[],
): LineUpProblem | undefined {
  for (const place of places) {
    for (const kind of ['team', 'role'] as const) {
      const name = place[kind]
      const message = name === undefined ? undefined : unknownNameProblem(kind, name, game)
      if (message) return { code: 'UNKNOWN', [kind]: name, message }
    }
  }
  if (!game.teams && !game.roles) return undefined
  // If everyone can be placed, and every need can be met, then both can be done at once.
  const posts = postsOf(game)
  return tooMany(posts, places) ?? tooFew(game, posts, places)
}

/**
 * Gives a team and a role to those who have none, evenly and in seat order. What a player chose is
 * kept, and the result is valid if `lineUpProblem` finds nothing.
 */
export function fillLineUp(game: TeamsAndRoles, places: readonly Place[]): Place[] {
  const posts = postsOf(game)
  const filled = places.map(({ team, role }) => placeOf(team, role))
  const holders = (place: Place) => filled.filter((other) => isIn(other, place)).length
  const teamSize = ({ place }: Post) => holders(placeOf(place.team, undefined))
  const surplus = ({ place, min }: Post) => (holders(place) < min ? -1 : holders(place))
  for (const [seat, chosen] of filled.entries()) {
    const open = posts
      .filter(({ place }) => mayTake(chosen, place))
      .sort((a, b) => teamSize(a) - teamSize(b) || surplus(a) - surplus(b))
    const keepsValid = ({ place }: Post) =>
      !lineUpProblem(
        game,
        filled.map((other, at) => (at === seat ? place : other)),
      )
    const best = (open.length > 1 ? open.find(keepsValid) : undefined) ?? open[0]
    if (best) filled[seat] = { ...best.place }
  }
  return filled
}

/** An even line-up for so many players, in which chance decides who is where. */
export function shuffleLineUp(
  { teams, roles }: TeamsAndRoles,
  count: number,
  random: RandomProvider,
): Place[] {
  const empty = Array.from({ length: count }, () => ({}))
  // The first teams get the odd players.
  return random.shuffle(fillLineUp({ teams: teams && random.shuffle(teams), roles }, empty))
}

function tooMany(posts: readonly Post[], places: readonly Place[]): LineUpProblem | undefined {
  const room = posts.flatMap(({ place, max }) => copies(place, Math.min(max, places.length)))
  // Those who chose most come first, so that the problem names a choice where one is to blame.
  const choices = ({ team, role }: Place) => Number(team !== undefined) + 2 * Number(!!role)
  const inOrder = [...places].sort((a, b) => choices(b) - choices(a))
  const extra = firstUnmatched(inOrder, room, mayTake)
  if (!extra) return undefined
  const count = room.filter((place) => mayTake(extra, place)).length
  const message = `At most ${playersIn(extra, count)}`
  return { code: 'TOO_MANY', ...placeOf(extra.team, extra.role), count, message }
}

function tooFew(
  { teams = [] }: TeamsAndRoles,
  posts: readonly Post[],
  places: readonly Place[],
): LineUpProblem | undefined {
  const byRole = posts.flatMap(({ place, min }) => copies(place, min))
  const needs = byRole.length > 0 ? byRole : teams.map((team) => ({ team }))
  const unmet = firstUnmatched<Place>(needs, places, mayTake)
  if (!unmet) return undefined
  const count = needs.filter((need) => need === unmet).length
  return {
    code: 'TOO_FEW',
    ...unmet,
    count,
    message: `At least ${playersIn(unmet, count, 'must')}`,
  }
}

function playersIn({ team, role }: Place, count: number, verb = 'can'): string {
  const what = role === undefined ? 'play' : `have the role '${role}'`
  const where = team === undefined ? '' : ` in the team '${team}'`
  return `${count} ${count === 1 ? 'player' : 'players'} ${verb} ${what}${where}`
}

/** The first item that is left without a partner, however the earlier ones are paired. */
function firstUnmatched<Item>(
  items: readonly Item[],
  partners: readonly Item[],
  fits: (item: Item, partner: Item) => boolean,
): Item | undefined {
  const taken = new Map<number, Item>()
  const pair = (item: Item, tried: Set<number>): boolean =>
    partners.some((partner, at) => {
      if (tried.has(at) || !fits(item, partner)) return false
      tried.add(at)
      const rival = taken.get(at)
      if (rival !== undefined && !pair(rival, tried)) return false
      taken.set(at, item)
      return true
    })
  return items.find((item) => !pair(item, new Set()))
}

function postsOf({ teams, roles }: TeamsAndRoles): Post[] {
  return (teams ?? [undefined]).flatMap((team) =>
    (roles ? Object.keys(roles) : [undefined]).map((role) => {
      const { min = 0, max = Number.POSITIVE_INFINITY } = roles?.[role ?? ''] ?? {}
      return { place: placeOf(team, role), min, max }
    }),
  )
}

/** Whether two places agree, where both say anything. */
function mayTake(a: Place, b: Place): boolean {
  const agree = (x?: string, y?: string) => x === undefined || y === undefined || x === y
  return agree(a.team, b.team) && agree(a.role, b.role)
}

function isIn(place: Place, { team, role }: Place): boolean {
  return (team ?? place.team) === place.team && (role ?? place.role) === place.role
}

function placeOf(team: string | undefined, role: string | undefined): Place {
  return { ...(team !== undefined && { team }), ...(role !== undefined && { role }) }
}

function copies(place: Place, count: number): Place[] {
  return Array.from({ length: count }, () => place)
}

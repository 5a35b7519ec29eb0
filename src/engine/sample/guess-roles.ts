// Secrets that set-up deals from a list, such as roles. Every deal is one fresh deal with the players
// changing places, so a guess is a seating that agrees with the view. Who knows what moves with them.

import { type View, viewOf } from '../knowledge/view.ts'
import { DEAL_PRICE, surchargesOf, type Work } from '../run/work.ts'
import { isInAudience } from '../state/audience.ts'
import type { GameState } from '../state/game-state.ts'
import { indexOfHolder } from '../state/goods.ts'
import { revise } from '../state/revise.ts'
import { isRecord, jsonEqual } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'
import { Matching } from './matching.ts'
import type { Slot } from './values/slots.ts'

const DEALS_COMPARED = 12

/** The names of what a deal hides. */
interface DealtSecrets {
  readonly keys: readonly string[]
  readonly variables: readonly string[]
  readonly teams: readonly string[]
}

/** Whether chance gives the players their secrets from one list. `deal` returns another fresh game. */
export function* isDealtFromList(fresh: GameState, deal: () => GameState): Work<boolean> {
  const dealt = dealtSecretsIn(fresh)
  const hands = (state: GameState) => state.players.map(({ id }) => secretsOf(state, dealt, id))
  const first = hands(fresh)
  if (new Set(first).size < 2) return false
  const price = DEAL_PRICE + surchargesOf(fresh).deal
  for (let deals = 0; deals < DEALS_COMPARED; deals++) {
    const other = hands(deal())
    yield price
    if (!jsonEqual([...other].sort(), [...first].sort())) return false
    if (!jsonEqual(other, first) && deals > 0) return true
  }
  return false
}

/** Returns the function that makes the fresh game with its secrets dealt afresh, if any deal agrees with the view. */
export function roleGuesser(
  fresh: GameState,
  view: View,
  playerId: string,
  random: RandomProvider,
): (() => GameState) | undefined {
  const dealt = dealtSecretsIn(fresh)
  const ids = fresh.players.map(({ id }) => id)
  const matchings = ids.flatMap((ownId) => {
    const then = viewOf(fresh, ownId)
    const agrees = (seat: number, other: number) =>
      (ids[seat] === playerId) === (ids[other] === ownId) &&
      looksAlike(dealt, { view, seat }, { view: then, seat: other, state: fresh })
    const matching = new Matching(ids.length, agrees, random)
    return matching.isComplete ? [matching] : []
  })
  if (matchings.length === 0) return undefined
  return () => reseated(fresh, dealt, random.pick(matchings).next())
}

/** Returns the function that says whether a slot is one of those that `roleGuesser` fills. */
export function roleTester(fresh: GameState): (slot: Slot) => boolean {
  const { keys, variables, teams } = dealtSecretsIn(fresh)
  const dealt = { data: keys, variable: variables, team: teams }
  return ({ kind, key }) => dealt[kind].includes(key)
}

function dealtSecretsIn(state: GameState): DealtSecrets {
  const { players, variables, visibility } = state
  const isHidden = (key: string) =>
    players.some(
      ({ id }) =>
        visibility.playerData[id]?.[key] !== 'public' && indexOfHolder(state, [id, key]) < 0,
    )
  const differs = (key: string) =>
    players.some(({ data }) => !jsonEqual(data[key], players[0]?.data[key]))
  const namesPlayers = (value: unknown) => players.some(({ id }) => mentions(value, id))
  return {
    keys: [...new Set(players.flatMap(({ data }) => Object.keys(data)))].filter(
      (key) => isHidden(key) && differs(key),
    ),
    variables: Object.keys(variables).filter(
      (name) => visibility.variables[name] !== 'public' && namesPlayers(variables[name]),
    ),
    teams: Object.entries(visibility.teams ?? {}).flatMap(([name, { seenBy }]) =>
      seenBy === 'public' ? [] : name,
    ),
  }
}

/** What a player was dealt, in a form that does not depend on where anyone sits. */
function secretsOf(
  state: GameState,
  { keys, variables, teams }: DealtSecrets,
  playerId: string,
): string {
  const { data = {} } = state.players.find(({ id }) => id === playerId) ?? {}
  const anonymous = new Map(state.players.map(({ id }) => [id, '']))
  return JSON.stringify([
    keys.map((key) => renamed(data[key], anonymous)),
    variables.map((name) => mentions(state.variables[name], playerId)),
    teams.map((name) => state.visibility.teams?.[name]?.members.includes(playerId)),
  ])
}

/** Whether a seat of the view could be a seat of the fresh game. Play may have shown more than the deal did. */
function looksAlike(
  { keys, variables, teams }: DealtSecrets,
  now: { view: View; seat: number },
  then: { view: View; seat: number; state: GameState },
): boolean {
  const [player, dealt] = [now.view.players[now.seat], then.state.players[then.seat]]
  if (!player || !dealt) return false
  const anonymous = new Map(now.view.players.map(({ id }) => [id, '']))
  const namesAlike = (seen: unknown, wasSeen: unknown, truth: unknown) =>
    seen === undefined
      ? wasSeen === undefined
      : mentions(seen, player.id) === mentions(truth, dealt.id)
  const hasOwnValue = (key: string) =>
    player.data[key] === undefined
      ? then.view.players[then.seat]?.data[key] === undefined
      : jsonEqual(renamed(player.data[key], anonymous), renamed(dealt.data[key], anonymous))
  return (
    keys.every(hasOwnValue) &&
    mentions(
      keys.map((key) => ownData(now.view, key)),
      player.id,
    ) ===
      mentions(
        keys.map((key) => ownData(then.view, key)),
        dealt.id,
      ) &&
    variables.every((name) =>
      namesAlike(now.view.variables[name], then.view.variables[name], then.state.variables[name]),
    ) &&
    teams.every((name) =>
      namesAlike(
        now.view.teams?.[name],
        then.view.teams?.[name],
        then.state.visibility.teams?.[name]?.members,
      ),
    )
  )
}

/** Each value of a key that a view shows, such as a list of those whom the viewer knows. */
function ownData({ players }: View, key: string): unknown[] {
  return players.map(({ data }) => data[key])
}

/** The fresh game, where the player in each seat has the secrets that were dealt to the seat `sources` names. */
function reseated(
  fresh: GameState,
  { keys, variables, teams }: DealtSecrets,
  sources: readonly number[],
): GameState {
  const { players, visibility } = fresh
  const sourceOf = (seat: number) => players[sources[seat] ?? seat] ?? players[seat]
  const names = new Map(players.map(({ id }, seat) => [sourceOf(seat)?.id ?? id, id]))
  const moved = <Value>(from: Readonly<Record<string, Value>> = {}, which: readonly string[]) =>
    Object.fromEntries(
      which.filter((key) => key in from).map((key) => [key, renamed(from[key] as Value, names)]),
    )
  const next = revise(fresh)
  next.players = players.map((player, seat) => ({
    ...player,
    data: { ...player.data, ...moved(sourceOf(seat)?.data, keys) },
  }))
  next.variables = { ...fresh.variables, ...moved(fresh.variables, variables) }
  const listed = Object.keys(visibility.variables).filter(
    (name) => !isInAudience(visibility.variables[name], null),
  )
  next.visibility = {
    ...visibility,
    variables: { ...visibility.variables, ...moved(visibility.variables, listed) },
    playerData: Object.fromEntries(
      players.map(({ id }, seat) => [
        id,
        {
          ...visibility.playerData[id],
          ...moved(visibility.playerData[sourceOf(seat)?.id ?? id], keys),
        },
      ]),
    ),
    ...(visibility.teams && { teams: { ...visibility.teams, ...moved(visibility.teams, teams) } }),
  }
  return next
}

function mentions(value: unknown, playerId: string): boolean {
  if (typeof value !== 'object' || value === null) return value === playerId
  return Object.entries(value).some(([key, child]) => key === playerId || mentions(child, playerId))
}

/** A value with each player's id replaced. A list of nothing but ids is put back in seat order. */
function renamed<Value>(value: Value, names: ReadonlyMap<string, string>): Value
function renamed(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (typeof value === 'string') return names.get(value) ?? value
  if (isRecord(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, child]) => [renamed(key, names), renamed(child, names)]),
    )
  if (!Array.isArray(value)) return value
  const items = value.map((item) => renamed(item, names))
  const order = [...names.values()]
  return value.every((item) => names.has(item))
    ? items.sort((a, b) => order.indexOf(a) - order.indexOf(b))
    : items
}

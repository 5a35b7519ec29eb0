import { assertOwnName } from '../utils/json.ts'
import type { Audience } from './audience.ts'
import type { GameState, Player, PlayerInput } from './game-state.ts'
import { isPlayerId } from './player-id.ts'
import { revise, withKey } from './revise.ts'

/** The player with this id. It throws if there is none. */
export function getPlayer(state: GameState, playerId: string): Player {
  for (const player of state.players) if (player.id === playerId) return player
  const known = state.players.map(({ id }) => id).join(', ')
  throw new Error(`There is no player '${playerId}'; the players are ${known}`)
}

/** Seats a player after the others. */
export function addPlayer(state: GameState, input: PlayerInput): GameState {
  const { id, name = id } = typeof input === 'string' ? { id: input } : input
  if (!isPlayerId(id)) throw new Error(`${JSON.stringify(id)} cannot be a player's id`)
  if (state.players.some((player) => player.id === id)) {
    throw new Error(`Two players have the id '${id}'`)
  }
  const next = revise(state)
  next.players = [...state.players, { id, name, data: {} }]
  return next
}

/** Sets one key of a player's data. Its visibility stays as it was, unless one is given. */
export function setPlayerData(
  state: GameState,
  playerId: string,
  key: string,
  value: unknown,
  visibility?: Audience | 'owner',
): GameState {
  assertOwnName(key, "a key of a player's data")
  const player = getPlayer(state, playerId)
  const data = withKey(player.data, key, value)
  const next = revise(state)
  const { id, name, role } = player
  const changed = role === undefined ? { id, name, data } : { id, name, role, data }
  next.players = state.players.map((other) => (other === player ? changed : other))
  if (visibility) {
    const { playerData } = state.visibility
    const audience = visibility === 'owner' ? [playerId] : visibility
    const audiences = { ...playerData[playerId], [key]: audience }
    next.visibility = { ...state.visibility, playerData: { ...playerData, [playerId]: audiences } }
  }
  return next
}

/** Gives a player a role, or with `undefined` none. */
export function setRole(state: GameState, playerId: string, role: string | undefined): GameState {
  const { id, name, data } = getPlayer(state, playerId)
  const changed = role === undefined ? { id, name, data } : { id, name, role, data }
  const next = revise(state)
  next.players = state.players.map((other) => (other.id === id ? changed : other))
  return next
}

/** Puts a player out of the game. */
export function eliminate(state: GameState, playerId: string): GameState {
  const { id } = getPlayer(state, playerId)
  const next = revise(state)
  const { eliminated = [], resigned } = state
  // Someone who had resigned earns no place by how long their stand-in lasted.
  if (!eliminated.includes(id))
    next.eliminated = resigned?.includes(id) ? [id, ...eliminated] : [...eliminated, id]
  return next
}

/** Whether the rules have put a player out. */
export function isEliminated({ eliminated }: GameState, playerId: string): boolean {
  return eliminated?.includes(playerId) ?? false
}

/** The players who have neither resigned nor been eliminated, and so can still win. */
export function remainingPlayers(state: GameState): string[] {
  const ids = state.players.map(({ id }) => id)
  return ids.filter((id) => !state.resigned?.includes(id) && !isEliminated(state, id))
}

import { assertOwnName } from '../utils/json.ts'
import { type Audience, expandTeams } from './audience.ts'
import type { GameResult, GameState } from './game-state.ts'
import type { GameTypes, InternalActionOf, PhaseOf } from './game-types.ts'
import { getPlayer } from './player-changes.ts'
import { amongRemaining } from './results.ts'
import { revise, withKey } from './revise.ts'

/** What `beginTurn` may set for the new turn: its phase, its time limit and its timeout. */
export interface TurnSettings<T extends GameTypes = GameTypes> {
  readonly phase?: PhaseOf<T>
  /** How long the turn lasts, whether or not the room has a clock. */
  readonly seconds?: number
  /** The internal action that a timeout plays, in place of the awaited players' moves. */
  readonly onTimeout?: InternalActionOf<T>
}

const QUESTION_IS_OPEN = 'No turn can begin while a question is open: call ctx.stopScripts() first'

/** A game with no players, zones or cards, at version 0. */
export function createInitialState(options: Record<string, unknown> = {}): GameState {
  return {
    version: 0,
    status: 'waiting',
    phase: 'play',
    turn: 0,
    currentPlayerId: null,
    waitingFor: [],
    result: null,
    options,
    players: [],
    variables: {},
    zones: {},
    cards: {},
    visibility: { variables: {}, playerData: {}, cards: {} },
    clock: null,
  }
}

/** Sets a variable. Its visibility stays as it was, unless one is given. */
export function setVariable(
  state: GameState,
  name: string,
  value: unknown,
  visibility?: Audience,
): GameState {
  assertOwnName(name, "a variable's name")
  const next = revise(state)
  next.variables = withKey(state.variables, name, value)
  if (visibility) {
    const audiences = { ...state.visibility.variables, [name]: visibility }
    next.visibility = { ...state.visibility, variables: audiences }
  }
  return next
}

/** Notes whether a declared secret is public only until it is next set. */
export function setShown(state: GameState, key: string, isShown: boolean): GameState {
  const { shown = [], ...visibility } = state.visibility
  const keys = isShown ? [...shown, key] : shown.filter((other) => other !== key)
  const next = revise(state)
  next.visibility = keys.length > 0 ? { ...visibility, shown: keys } : visibility
  return next
}

/** Names some of the players. By default only they know who they are. */
export function setTeam(
  state: GameState,
  name: string,
  members: readonly string[],
  seenBy: Audience = members,
): GameState {
  assertOwnName(name, "a team's name")
  for (const playerId of members) getPlayer(state, playerId)
  // In seat order, since the order in which they were named may be a secret.
  const inOrder = (ids: readonly string[]) =>
    state.players.map(({ id }) => id).filter((id) => ids.includes(id))
  const teams = {
    ...state.visibility.teams,
    [name]: { members: inOrder(members), seenBy: 'secret' as const },
  }
  const knowers = expandTeams(seenBy, { players: state.players, visibility: { teams } })
  const team = {
    members: inOrder(members),
    seenBy: typeof knowers === 'object' ? inOrder(knowers) : knowers,
  }
  const next = revise(state)
  next.visibility = { ...state.visibility, teams: { ...teams, [name]: team } }
  return next
}

/** Changes who is awaited, within the same turn. With `anyOne`, a move by one of them will do. */
export function setWaitingFor(
  state: GameState,
  playerIds: readonly string[],
  anyOne?: boolean,
): GameState {
  const next = withAwaited(state, playerIds)
  if (anyOne && playerIds.length > 0) next.anyOne = true
  return next
}

/** Changes the phase, within the same turn. */
export function setPhase(state: GameState, phase: string): GameState {
  const next = revise(state)
  next.phase = phase
  return next
}

/** Begins a new decision for one player, for several at once, or for nobody (a pause). */
export function beginTurn(
  state: GameState,
  players: string | readonly string[],
  settings?: TurnSettings,
): GameState {
  if (state.script?.question) throw new Error(QUESTION_IS_OPEN)
  const next = withAwaited(state, typeof players === 'string' ? [players] : players)
  next.turn = state.turn + 1
  next.clock = null
  if (settings) {
    const { phase = state.phase, ...clock } = settings
    next.phase = phase
    if (clock.seconds !== undefined || clock.onTimeout) next.clock = clock
  }
  return next
}

/** Sets the status to `playing`. */
export function start(state: GameState): GameState {
  const next = revise(state)
  next.status = 'playing'
  return next
}

/** Ends the game. Whoever has resigned or been eliminated cannot win, and gives way to the next best. */
export function finish(state: GameState, result: GameResult): GameState {
  for (const playerId of result.winners) getPlayer(state, playerId)
  const next = withAwaited(state, [])
  next.status = 'finished'
  next.result = state.resigned || state.eliminated ? amongRemaining(state, result) : result
  next.clock = null
  next.script = undefined
  return next
}

function withAwaited(state: GameState, playerIds: readonly string[]) {
  if (state.status === 'finished') throw new Error('The game is finished: return after finish()')
  for (const playerId of playerIds) getPlayer(state, playerId)
  const next = revise(state)
  next.waitingFor = playerIds
  next.anyOne = undefined
  next.currentPlayerId = playerIds.length === 1 ? (playerIds[0] ?? null) : null
  return next
}

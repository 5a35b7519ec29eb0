// What a host records of the people in the seats. No player can send these, and none is ever a legal action.
import type { Action, ActionInput } from '../state/action.ts'
import type { GameEvent } from '../state/event.ts'
import { finish } from '../state/game-changes.ts'
import type { GameResult, GameState } from '../state/game-state.ts'
import { isEliminated } from '../state/player-changes.ts'
import { isPlayerId } from '../state/player-id.ts'
import { revise } from '../state/revise.ts'
import { isRecord } from '../utils/json.ts'
import { deny, ok, type RuleResult } from './rule.ts'

/** The type of the move that records a resignation. */
export const RESIGN = '@resign'

/** The type of the move that records that a player has gone away, or come back. */
export const AWAY = '@away'

/** The type of the move that records that a player has come late, or taken over a seat. */
export const JOIN = '@join'

const REASONS = ['resigned', 'absent', 'removed', 'time'] as const

/**
 * A player gives the game up: by choice, because the others claimed it in their absence, because
 * the operator removed them, or because their time bank is empty.
 *
 * The reasons are `resigned`, `absent`, `removed` and `time`. The player joins `state.resigned`,
 * and it is recorded as the move `@resign`, which is never a legal action, so no bot or clock plays
 * it.
 */
export interface Resignation {
  readonly playerId: string
  readonly reason: (typeof REASONS)[number]
}

/**
 * A player has gone away, or come back.
 *
 * A room records each change as the move `@away`.
 */
export interface Absence {
  readonly playerId: string
  readonly isAway: boolean
}

/** Someone sits down in a game under way. An id that is new adds a player, and a resigned one is taken over. */
export interface Arrival {
  readonly playerId: string
  /** A new player's name. By default it is their id. */
  readonly name?: string
}

/** Whom a game lets in after its start. */
export interface Admission {
  readonly takesLatePlayers: boolean
  readonly allowsTakeOver: boolean
  readonly maxPlayers: number
}

/** One of these moves. With `endsGame`, nobody who is left wants to play on. */
export type SeatAction =
  | { readonly type: typeof RESIGN; readonly payload: Resignation & { readonly endsGame?: true } }
  | { readonly type: typeof AWAY; readonly payload: Absence }
  | { readonly type: typeof JOIN; readonly payload: Arrival }

/** Whether an action claims to be one of these. Only `judgeSeatAction` vouches for its payload. */
export function isSeatAction<Input extends ActionInput>(
  action: Input,
): action is Input & SeatAction {
  const { playerId, type } = action
  return playerId === undefined && (type === RESIGN || type === AWAY || type === JOIN)
}

/** Judges one. The game's own rules have no say, since anyone may leave any game. */
export function judgeSeatAction(
  state: GameState,
  { type, payload }: Action,
  admission: Admission,
): RuleResult {
  if (state.status === 'waiting') return deny('the game has not started', 'NOT_STARTED')
  if (state.status === 'finished') return deny('the game is over', 'GAME_OVER')
  if (type === JOIN) return judgeArrival(state, isRecord(payload) ? payload : {}, admission)
  const { playerId, reason, isAway } = isRecord(payload) ? payload : ({} as Record<string, unknown>)
  const player = state.players.find(({ id }) => id === playerId)
  if (!player) return deny('there is no such player in this game', 'UNKNOWN_PLAYER')
  if (type === AWAY) {
    return typeof isAway === 'boolean' ? ok() : deny('isAway: must be true or false', 'BAD_PAYLOAD')
  }
  if (state.resigned?.includes(player.id)) return deny('this player has resigned', 'RESIGNED')
  const isKnown = REASONS.some((known) => known === reason)
  return isKnown ? ok() : deny(`reason: must be one of ${REASONS.join(', ')}`, 'BAD_PAYLOAD')
}

function judgeArrival(
  state: GameState,
  { playerId, name = '' }: Record<string, unknown>,
  { takesLatePlayers, allowsTakeOver, maxPlayers }: Admission,
): RuleResult {
  if (!isPlayerId(playerId)) return deny("playerId: this cannot be a player's id", 'BAD_PAYLOAD')
  if (typeof name !== 'string') return deny('name: must be a text', 'BAD_PAYLOAD')
  if (!state.players.some(({ id }) => id === playerId)) {
    if (!takesLatePlayers) return deny('this game takes nobody after its start', 'NO_LATE_PLAYERS')
    const isFull = state.players.length >= maxPlayers
    return isFull ? deny(`this game takes at most ${maxPlayers} players`, 'GAME_FULL') : ok()
  }
  if (!state.resigned?.includes(playerId)) return deny('this seat is taken', 'SEAT_TAKEN')
  if (!allowsTakeOver) return deny('no seat of this game can be taken over', 'NO_TAKE_OVER')
  return isEliminated(state, playerId) ? deny('this seat is out of the game', 'ELIMINATED') : ok()
}

/** The state with the move's player marked. A newcomer must have been added first. */
export function markSeat(state: GameState, { type, payload }: SeatAction): GameState {
  const next = revise(state)
  if (type === RESIGN) next.resigned = [...(state.resigned ?? []), payload.playerId]
  else if (type === JOIN && state.resigned?.includes(payload.playerId)) {
    const others = state.resigned.filter((id) => id !== payload.playerId)
    next.resigned = others.length > 0 ? others : undefined
  } else if (type === JOIN) next.joinedLate = [...(state.joinedLate ?? []), payload.playerId]
  else {
    const others = state.away?.filter((id) => id !== payload.playerId) ?? []
    next.away = payload.isAway ? [...others, payload.playerId] : others
  }
  return next
}

// An operator's end to a game. It runs none of the game's code, which may be what is broken.

/** The type of the move that records it. No player can send it. */
export const END = '@end'

/** Why the game was ended, and how it comes out. */
export interface Ending {
  readonly reason: string
  readonly result: GameResult
}

/** Whether an action claims to be that move. Only `endingProblem` vouches for its payload. */
export function isEnd<Input extends ActionInput>(
  action: Input,
): action is Input & { readonly payload: Ending } {
  return action.playerId === undefined && action.type === END
}

/** What is wrong with an ending for this game, if anything. */
export function endingProblem(state: GameState, ending: unknown): string | undefined {
  if (state.status !== 'playing') return 'no game is under way'
  if (!isRecord(ending) || typeof ending.reason !== 'string') return 'reason: must be a text'
  const { winners, scores = {} } = isRecord(ending.result) ? ending.result : { winners: null }
  const playerIds = state.players.map(({ id }) => id)
  const known = `may name only ${playerIds.join(', ')}`
  if (!Array.isArray(winners) || winners.some((id) => !playerIds.includes(id))) {
    return `result.winners: ${known}`
  }
  if (new Set(winners).size < winners.length) return 'result.winners: names a player twice'
  const resigned = winners.find((id) => state.resigned?.includes(id))
  if (resigned) return `result.winners: ${resigned} has resigned, and cannot win`
  const eliminated = winners.find((id) => state.eliminated?.includes(id))
  if (eliminated) return `result.winners: ${eliminated} is eliminated, and cannot win`
  if (!isRecord(scores) || Object.keys(scores).some((id) => !playerIds.includes(id))) {
    return `result.scores: ${known}`
  }
  return Object.values(scores).every(Number.isFinite) ? undefined : 'result.scores: must be numbers'
}

/** The finished state, and what the table is told. */
export function endGame(
  before: GameState,
  { reason, result }: Ending,
): { state: GameState; events: GameEvent[] } {
  const stateVersion = before.version + 1
  const state = { ...finish(before, result), version: stateVersion, undo: undefined }
  const events: GameEvent[] = [
    { type: 'GAME_ENDED', payload: { reason }, audience: 'public', stateVersion },
    { type: 'GAME_FINISHED', payload: { ...state.result }, audience: 'public', stateVersion },
  ]
  return { state, events }
}

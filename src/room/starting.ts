// Teams, roles and the start of a game. Changes are returned as a new record.
import { type GameDefinition, SeededRandomProvider } from '../engine/index.ts'
import { lineUpProblem, shuffleLineUp } from '../engine/run/line-up.ts'
import { seatCountProblem } from '../engine/run/start-game.ts'
import { randomSecret } from '../engine/utils/hash.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { PlaceRequest } from '../protocol/http.ts'
import { findSeat, placeOf, type RoomRecord, type SeatRecord } from './record.ts'
import { awaitedGuests, freeSeats, seatBots } from './seating.ts'

/** Whether a game takes new players after its start. */
export function takesLatePlayers(game: GameDefinition | undefined): boolean {
  return game?.plugins.some(({ onJoin }) => onJoin) ?? false
}

/** Throws if a game is for people only. */
export function checkBotsAllowed(game: GameDefinition): void {
  if (game.bots === false) throw new ApiError('BAD_REQUEST', `bots: ${game.id} is for people only`)
}

/** Whether a full room waits for its host, so that the last to come can choose a place too. */
export function hostStarts(game: GameDefinition | undefined, record: RoomRecord): boolean {
  if (!(game?.teams || game?.roles) || record.quickMatch) return false
  return record.capacity - record.seats.filter(({ bot }) => bot).length > 1
}

/** Whether a room that has yet to deal should do so now. */
export function isReadyToDeal(game: GameDefinition | undefined, record: RoomRecord): boolean {
  return record.isStartAsked ?? (freeSeats(record).length === 0 && !hostStarts(game, record))
}

/**
 * Gets a room ready to start: bots take the free seats, or it shrinks, or it keeps them for those who
 * come late. Player ids do not change.
 */
export function closeSeats(
  record: RoomRecord,
  game: GameDefinition,
  withBots: boolean,
  now: number,
): RoomRecord {
  const absent = awaitedGuests(record).find(({ firm }) => firm)
  if (absent) throw new ApiError('FORBIDDEN', `seat ${absent.playerId} is reserved`)
  if (withBots) checkBotsAllowed(game)
  const filled = withBots ? seatBots(record, freeSeats(record), now) : record
  const tooFew = seatCountProblem(game, filled.seats.length)
  const advice = game.bots === false ? 'more must join' : 'bots: must be true'
  if (tooFew) throw new ApiError('BAD_REQUEST', `${advice}, since ${tooFew}`)
  const problem = lineUpProblem(game, filled.seats)
  if (problem) throw new ApiError('BAD_REQUEST', problem.message)
  const closed = takesLatePlayers(game) ? filled : { ...filled, capacity: filled.seats.length }
  return isReadyToDeal(game, closed) ? closed : { ...closed, isStartAsked: true }
}

/** Gives a seat a team and a role. A choice that could never be kept is refused. */
export function choosePlace(
  record: RoomRecord,
  game: GameDefinition,
  askerId: string,
  { playerId = askerId, ...place }: PlaceRequest,
): RoomRecord {
  checkMayChoose(record, game)
  if (playerId !== askerId && askerId !== record.host) {
    throw new ApiError('FORBIDDEN', 'only the host may place someone else')
  }
  if (!findSeat(record, playerId)) throw new ApiError('BAD_REQUEST', 'playerId: nobody sits there')
  const seats = record.seats.map((seat) =>
    seat.playerId === playerId ? placed(seat, place) : seat,
  )
  const problem = lineUpProblem(game, seats)
  if (problem && problem.code !== 'TOO_FEW') throw new ApiError('BAD_REQUEST', problem.message)
  return { ...record, seats, isStartAsked: undefined }
}

/** Deals out the teams and roles, with chance that has nothing to do with the game's. */
export function shufflePlaces(
  record: RoomRecord,
  game: GameDefinition,
  askerId: string,
): RoomRecord {
  checkMayChoose(record, game)
  if (askerId !== record.host) throw new ApiError('FORBIDDEN', 'only the host may shuffle')
  const places = shuffleLineUp(game, record.seats.length, new SeededRandomProvider(randomSecret()))
  const seats = record.seats.map((seat, at) => placed(seat, places[at] ?? {}))
  return { ...record, seats, isStartAsked: undefined }
}

function checkMayChoose(record: RoomRecord, game: GameDefinition): void {
  if (!hostStarts(game, record)) {
    throw new ApiError('FORBIDDEN', 'this room has no teams or roles to choose')
  }
}

function placed(
  { team: _team, role: _role, ...seat }: SeatRecord,
  place: PlaceRequest,
): SeatRecord {
  return { ...seat, ...placeOf(place) }
}

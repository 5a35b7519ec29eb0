import { parseOptions, seatCountProblem } from '../engine/game/start-game.ts'
import type { GameDefinition } from '../engine/index.ts'
import { commitTo } from '../engine/random/fair-shuffle.ts'
import { randomSecret } from '../engine/utils/hash.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { CreateRoomRequest } from '../protocol/http.ts'
import type { RoomState } from './ports.ts'
import { type Reservation, type RoomRecord, STORAGE_FORMAT } from './record.ts'
import { freeSeats, playerIdAt, seatBots } from './seating.ts'

/** A request for a room, whose options the game has yet to check. */
export type RoomRequest = Omit<CreateRoomRequest, 'options'> & { readonly options?: unknown }

/** What is needed to make a rematch's room, or the id of the one that has been made. */
export type RematchPlan =
  | { readonly roomId: string }
  | {
      readonly request: RoomRequest
      readonly reservations: readonly Reservation[]
      readonly userId: string | undefined
    }

/** A new room's record, with a fresh secret. It throws if the request does not fit the game. */
export function makeRecord(
  game: GameDefinition,
  request: RoomRequest,
  { id, now }: { id: string; now: number },
): RoomRecord {
  const { seats: capacity = game.seats.min, bots = 0, seed } = request
  const wrongCount = seatCountProblem(game, capacity)
  if (wrongCount) throw new ApiError('BAD_REQUEST', `seats: ${wrongCount}`)
  if (bots > capacity) {
    throw new ApiError('BAD_REQUEST', `bots: at most ${capacity}, since seats counts them too`)
  }
  const seeded = seed !== undefined
  const secret = seeded ? String(seed) : randomSecret()
  const record: RoomRecord = {
    format: STORAGE_FORMAT,
    revision: 0,
    id,
    game: game.id,
    ...optionsOf(game, request.options),
    capacity,
    botLevel: request.botLevel ?? 'basic',
    botDelayMs: request.botDelayMs ?? 700,
    turnSeconds: request.turnSeconds ?? null,
    listed: request.listed ?? false,
    reveal: request.reveal ?? game.reveal ?? true,
    secret,
    seeded,
    commitment: commitTo(secret, seeded),
    seats: [],
    host: null,
    reservations: [],
    createdAt: now,
    seatedAt: now,
  }
  return seatBots(record, freeSeats(record).slice(capacity - bots), now)
}

/** What the game's schema must be given, to return this room's options. */
export function optionsInput({ givenOptions, options }: RoomRecord): object {
  return givenOptions ?? options
}

/** The same game and settings, with a fresh secret, and a seat kept for each person. */
export function planRematch({ record, status }: RoomState, playerId: string): RematchPlan {
  if (record.rematch) return { roomId: record.rematch }
  if (status !== 'finished' && status !== 'stopped') {
    throw new ApiError('WRONG_STATUS', 'a rematch can be asked for once the game is over')
  }
  const { game, seats, botLevel, botDelayMs, reveal } = record
  const people = seats.filter(({ bot }) => !bot)
  return {
    request: {
      game,
      seats: seats.length,
      bots: seats.length - people.length,
      botLevel,
      botDelayMs,
      options: optionsInput(record),
      reveal,
      turnSeconds: record.turnSeconds ?? undefined,
    },
    reservations: people.map(({ name, tokenHashes, userId }, index) => {
      return { playerId: playerIdAt(index), name, tokenHashes, userId, firm: false }
    }),
    userId: people.find((seat) => seat.playerId === playerId)?.userId,
  }
}

function optionsOf(
  game: GameDefinition,
  given: unknown = {},
): Pick<RoomRecord, 'options' | 'givenOptions'> {
  const parsed = parseOptions(game, given)
  if (parsed.problem !== undefined) throw new ApiError('BAD_REQUEST', `options: ${parsed.problem}`)
  const options = { ...parsed.value }
  const hasTransform = !jsonEqual(parseOptions(game, options), { value: options })
  return hasTransform ? { options, givenOptions: Object.assign({}, given) } : { options }
}
